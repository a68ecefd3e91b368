import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showOverlay } from '../components/parts/overlay-frame.ts';
import { reopenOverlay } from '../lib/platform/extension/view.ts';

export default defineUnlistedScript(() => {
  let close: (() => void) | undefined;
  // It is injected at each request, and the first copy is the one that knows whether the overlay is open.
  globalThis.windfallOverlay ??= (address, shown, words) => {
    const isWanted = shown === 'toggle' ? !close : shown;
    close?.();
    if (!isWanted) return;
    close = showOverlay(address, words, {
      closed() {
        close = undefined;
      },
      lost: reopenOverlay,
    });
  };
});
