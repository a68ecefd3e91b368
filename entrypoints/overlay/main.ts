import { mount } from '../../components/mount.tsx';
import { extensionView, redeemOverlayPass } from '../../lib/platform/extension/view.ts';

void redeemOverlayPass().then((valid) => (valid ? mount(extensionView('overlay')) : undefined));
