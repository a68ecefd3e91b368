import { startExtension } from '../../components/wiring/start-extension.ts';
import { overlayView, redeemOverlayPass } from '../../lib/platform/extension/view.ts';

void redeemOverlayPass().then((valid) => (valid ? startExtension(overlayView()) : undefined));
