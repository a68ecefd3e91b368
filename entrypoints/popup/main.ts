import { startExtension } from '../../components/wiring/start-extension.ts';
import { extensionView } from '../../lib/platform/extension/view.ts';

void startExtension(extensionView('popup'));
