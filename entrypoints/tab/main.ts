import { startExtension } from '../../components/wiring/start-extension.ts';
import { extensionView } from '../../lib/platform/extension/view.ts';

const page = new URLSearchParams(location.search).get('page');

void startExtension(extensionView(page === 'window' ? page : 'tab'), page);
