import { expect, it } from 'vitest';
import { simulate } from '../support/simulation.ts';
import { range } from '../support/table.ts';

const BATCH = 20;
const everyWish = new Set();

it.each(range(200 / BATCH).map((batch) => [batch * BATCH, batch * BATCH + BATCH - 1]))(
  'rooms come whole through crashes, partitions and outages (seeds %i to %i)',
  async (first) => {
    const results = [];
    for (const seed of range(BATCH, first)) {
      results.push(await simulate(seed).catch((cause) => expect.fail(`Seed ${seed}: ${cause.stack}`)));
    }
    expect(Math.max(...results.map(({ terms }) => terms)), 'the faults must bite').toBeGreaterThan(2);
    expect(
      results.some(({ relayed }) => relayed),
      'the relay must be used',
    ).toBe(true);
    for (const type of results.flatMap(({ wished }) => wished)) everyWish.add(type);
  },
);

it('those evenings have drawn every courtesy and every change in mid-game', () => {
  const wishes = `anotherPrompt swapCard guess favour unskip sitOut undoRemoval
    setRules setDecks setPolicy addMinutes keepPlaying`.split(/\s+/);
  expect([...everyWish]).toEqual(expect.arrayContaining(wishes));
});
