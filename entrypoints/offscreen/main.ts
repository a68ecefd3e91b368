import { takeStoredLanguage } from '../../lib/client/choose-language.ts';
import { Client } from '../../lib/client/client.ts';
import { offscreenClient } from '../../lib/platform/extension/client.ts';

void takeStoredLanguage(true);
new Client(offscreenClient());
