import { Client } from '../../lib/client/client.ts';
import { offscreenClient } from '../../lib/platform/extension/client.ts';

new Client(offscreenClient());
