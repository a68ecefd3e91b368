import { importDeck } from '../../../lib/decks/import/index.ts';
import type { ImportOptions } from '../../../lib/decks/import/result.ts';

// Off the page's thread, which it shares with the panel and the room.
addEventListener(
  'message',
  ({ data }: MessageEvent<{ input: Uint8Array | string; options: ImportOptions }>) => {
    postMessage(importDeck(data.input, data.options));
  },
);
