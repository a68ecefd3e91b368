import { mount } from '../../components/mount.tsx';
import { extensionView } from '../../lib/platform/extension/view.ts';

void mount(extensionView('panel'));
