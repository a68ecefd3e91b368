import { reviewDeck } from '../../../lib/decks/import/index.ts';
import type { ImportOptions } from '../../../lib/decks/import/result.ts';
import { paged } from './pages.ts';

// Off the page's thread, which it shares with the panel and the room.
addEventListener(
  'message',
  ({ data }: MessageEvent<{ input: Uint8Array | string; options: ImportOptions }>) => {
    // A rejection would not reach the page as an error does.
    reviewDeck(data.input, data.options).then(
      (review) => postMessage(paged(review)),
      () => postMessage('unreadable'),
    );
  },
);
