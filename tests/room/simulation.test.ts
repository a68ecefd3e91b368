import { expect, it } from 'vitest';
import { simulate } from '../support/simulation.ts';
import { range } from '../support/table.ts';

const BATCH = 20;

it.each(range(200 / BATCH).map((batch) => [batch * BATCH, batch * BATCH + BATCH - 1]))(
  'rooms come whole through crashes, partitions and outages (seeds %i to %i)',
  async (first) => {
    const terms = [];
    for (const seed of range(BATCH, first)) {
      const result = await simulate(seed).catch((cause) => expect.fail(`Seed ${seed}: ${cause.stack}`));
      terms.push(result.terms);
    }
    expect(Math.max(...terms), 'the faults must bite').toBeGreaterThan(2);
  },
);
