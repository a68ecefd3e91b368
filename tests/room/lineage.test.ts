import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  headOf,
  MOST_STINTS,
  partingOf,
  rewound,
  withStep,
  withStint,
} from '../../lib/room/lineage/lineage.ts';
import { range } from '../support/table.ts';

/** Each event is a new host (0), or a step with that many people there. */
const events = fc.array(fc.integer({ min: 0, max: 4 }), { maxLength: 12 });
const after = (lineage, name, happenings) =>
  happenings.reduce(
    (sofar, people, index) => (people ? withStep(sofar, people) : withStint(sofar, name + index)),
    withStint(lineage, name),
  );
const progressOf = (happenings) => ({
  steps: happenings.filter(Boolean).length,
  plays: happenings.reduce((sum, people) => sum + (people > 1 ? people : 0), 0),
});
const tableWith = (lineage) => ({ room: { lineage } });

it('two tables tell where they parted, and what each has done since', () => {
  const parts = fc.property(events, events, events, (shared, ours, theirs) => {
    const root = after([], 'root', shared);
    expect(partingOf(tableWith(after(root, 'a', ours)), tableWith(after(root, 'b', theirs)))).toEqual({
      ours: progressOf(ours),
      theirs: progressOf(theirs),
      at: progressOf(shared).steps,
    });
  });
  fc.assert(parts, { seed: 29 });
});

it('a lineage that has been rewound is behind the one that it came from by just that much', () => {
  const isBehind = fc.property(events, fc.nat(12), (happenings, by) => {
    const old = after([], 'root', happenings);
    const { ours, theirs } = partingOf(tableWith(rewound(withStint(old, 'heir'), by)), tableWith(old));
    expect([ours, theirs.steps]).toEqual([{ steps: 0, plays: 0 }, Math.min(by, headOf(old).steps)]);
  });
  fc.assert(isBehind, { seed: 36 });
});

it('a lineage never outgrows a view, whatever it started from', () => {
  const longest = range(MOST_STINTS + 1).map((steps) => ({ id: `${steps}`, steps, plays: 0, alone: true }));
  expect(withStint(longest, 'heir')).toHaveLength(MOST_STINTS + 1);
  expect(withStep(longest, 2)).toHaveLength(MOST_STINTS);
});

it('without a lineage, the points of a later joiner are news, and those of somebody removed are not', () => {
  const table = (seats, won, member) => ({
    room: { lineage: [], members: seats.map((id) => ({ id })), bots: [], last: { member, match: 0 } },
    game: {
      match: { number: 1 },
      round: { id: 4 },
      stage: { phase: 'playing' },
      seats: seats.map((id) => ({ id })),
      won,
    },
  });
  const { ours, theirs } = partingOf(table([1, 2], [[], [7]], 2), table([1, 3], [[], [8, 9]], 3));
  expect([ours.steps, theirs.steps]).toEqual([0, 2]);
});
