import type { Pile } from '../../../lib/decks/card.ts';
import type { Imported } from '../../../lib/decks/import/result.ts';
import { OPENING_BYTES, sizeLimit } from '../../../lib/decks/import/size.ts';
import ImportWorker from './import.worker.ts?worker';

/** Rejects if the file cannot be opened. The parsers are fetched only now, in a worker that ends with the job. */
export async function readDeck(source: File | string, pile?: Pile): Promise<Imported> {
  const isFile = typeof source !== 'string';
  if (isFile) {
    const limit = sizeLimit(new Uint8Array(await source.slice(0, OPENING_BYTES).arrayBuffer()));
    if (source.size > limit) return { ok: false, refusal: { kind: 'too-big', limit } };
  }
  const input = isFile ? new Uint8Array(await source.arrayBuffer()) : source;
  const worker = new ImportWorker();
  return new Promise<Imported>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage({ input, options: { fileName: isFile ? source.name : undefined, pile } });
  }).finally(() => worker.terminate());
}
