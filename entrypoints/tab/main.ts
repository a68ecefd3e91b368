import { mount } from '../../components/mount.tsx';
import { extensionView } from '../../lib/platform/extension/view.ts';

const page = new URLSearchParams(location.search).get('page');

void mount(extensionView(page === 'window' ? page : 'tab'), page);
