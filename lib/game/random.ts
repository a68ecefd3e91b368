import { hashBytes } from '../core/hash.ts';

/** A hash of a secret seed and a counter: no number of cards seen tells anything about the next one. */
export interface Random {
  seed: string;
  blocks: number;
}

/** Numbers in [0, 1). Each stream starts on a fresh block, so none repeats another. */
export function stream(random: Random): () => number {
  let block: DataView = new DataView(new ArrayBuffer(0));
  let offset = 0;
  return () => {
    if (offset === block.byteLength) {
      block = new DataView(hashBytes(`${random.seed}:${random.blocks++}`).buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const next = stream(random);
  const result: T[] = [];
  for (const item of items) {
    const place = Math.floor(next() * (result.length + 1));
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}
