import { expect, it } from 'vitest';
import { aimOf } from '../../components/screens/game/aim.ts';
import { instructionFor } from '../../components/screens/game/instruction.ts';
import { isHideKey } from '../../components/screens/game/keys.ts';
import { nameOf } from '../../lib/client/names.ts';
import { game, PRIYA, room, SAM } from '../../workbench/fixtures/staged-room.ts';

it.each([
  [[], '4 players to go'],
  [[5], 'you, Priya and Lee to go'],
  [[5, 4], 'you and Priya to go'],
  [[5, 4, 3], 'you to go'],
])('once seats %j have played, Sam is told “%s”', (seats, aside) => {
  const table = room({ names: ['Dana', 'Sam', 'Priya', 'Lee', 'Noor'], bots: 0 }).start();
  for (const seat of seats) table.play(seat);
  const { view } = table.seenBy(SAM);
  const scene = {
    ...view,
    piles: { prompts: 'green' },
    isAwaited: true,
    name: (id) => nameOf(view.room, id),
  };
  expect(instructionFor(scene)).toEqual(['Play your best match', aside]);
});

it('a heading calls a round the last, or the decider, only while that round is being played', () => {
  const table = game({ timeBoxMinutes: 1 }).award(SAM).until('playing').wait(60_000);
  const aim = () => aimOf(table.view(), 0);
  expect(aim()).toBe('last round');
  table.award(PRIYA);
  expect([table.view().match.decider, aim()]).toEqual([3, 'time’s up']);
  table.until('playing');
  expect([table.view().round.number, aim()]).toEqual([3, 'decider']);
});

it('time that runs out during a verdict makes no last round of it', () => {
  const table = game({ timeBoxMinutes: 1 }).wait(55_000).award(SAM).wait(6_000);
  expect([table.view().stage.phase, aimOf(table.view(), 0)]).toEqual(['verdict', 'time’s up']);
});

it.each([
  [{ goal: 30 }, null, 'first to 30'],
  [{ endless: true }, null, 'endless'],
  [{ endless: true, timeBoxMinutes: 5 }, 5, '5 min left'],
])('under %j the heading never names a goal that is none', (rules, minutes, aim) => {
  expect(aimOf(game(rules).view(), minutes)).toBe(aim);
});

it.each([
  ['H', 'KeyH', true],
  ['р', 'KeyH', true],
  ['ا', 'KeyH', true],
  // Dvorak has its H elsewhere.
  ['h', 'KeyJ', true],
  ['d', 'KeyH', false],
  ['о', 'KeyJ', false],
])('“%s” on %s hides the hand: %s', (key, code, hides) => {
  expect(isHideKey({ key, code })).toBe(hides);
});
