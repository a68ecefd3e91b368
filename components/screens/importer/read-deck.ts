import type { Answers } from '../../../lib/decks/import/result.ts';
import { OPENING_BYTES, sizeLimit } from '../../../lib/decks/import/size.ts';
import { t } from '../../../lib/text/language.ts';
import ImportWorker from './import.worker.ts?worker';
import { type PagedReview, paged } from './pages.ts';

/** Rejects if the file cannot be opened. The parsers are fetched only now, in a worker that ends with the job. */
export async function readDeck(source: File | string, answers: Answers): Promise<PagedReview | 'unreadable'> {
  const isFile = typeof source !== 'string';
  if (isFile) {
    const limit = sizeLimit(new Uint8Array(await source.slice(0, OPENING_BYTES).arrayBuffer()));
    const imported = { ok: false, refusal: { kind: 'too-big', limit } } as const;
    if (source.size > limit) return paged({ imported, columns: [], values: [], lines: [] });
  }
  const input = isFile ? new Uint8Array(await source.arrayBuffer()) : source;
  const fileName = isFile ? source.name : t('importer.untitled');
  const worker = new ImportWorker();
  return new Promise<PagedReview | 'unreadable'>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage({ input, options: { ...answers, fileName } });
  }).finally(() => worker.terminate());
}
