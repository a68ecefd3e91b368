import { defineBackground } from 'wxt/utils/define-background';
import { takeStoredLanguage } from '../lib/client/choose-language.ts';
import { Client } from '../lib/client/client.ts';
import { overlayWords } from '../lib/client/overlay-words.ts';
import {
  holdUpdatesWhile,
  openOffscreen,
  runBackground,
  showTurn,
} from '../lib/platform/extension/background.ts';
import { extensionClient } from '../lib/platform/extension/client.ts';

export default defineBackground({
  persistent: true,
  main() {
    if (import.meta.env.BROWSER !== 'firefox') {
      runBackground(openOffscreen, overlayWords);
      return;
    }
    // Firefox has no offscreen documents, but its background page has WebRTC and stays up.
    void takeStoredLanguage(true);
    const retire = holdUpdatesWhile(() => client.isBusy);
    const client = new Client(extensionClient({ showTurn, retire }));
    runBackground(async () => client.rejoin(), overlayWords);
  },
});
