import { expect, it } from 'vitest';
import { estimateLength, expectedRounds } from '../../lib/game/length.ts';
import { BASIC, TEN_MINUTES } from '../../lib/game/rules.ts';
import { chanceFrom } from '../support/chance.ts';

it.each([
  [4, 4, 4],
  [13, 13, 4],
  [4, 2, 8],
  [20, 20, 1],
])(
  '%i seats, %i of them contending, to %i: the estimate matches rounds dealt by chance',
  (seats, contenders, goal) => {
    const chance = chanceFrom(seats);
    const games = 4000;
    let rounds = 0;
    for (let game = 0; game < games; game++) {
      const wins = Array(seats).fill(0);
      for (; !wins.slice(0, contenders).includes(goal); rounds++) wins[chance.between(0, seats - 1)]++;
    }
    expect(expectedRounds(seats, contenders, goal) / (rounds / games)).toBeCloseTo(1, 1);
  },
);

it('thirteen people need about 18 rounds of Basic, or ten minutes in a meeting', () => {
  expect(estimateLength(BASIC, 13, 13).rounds).toBe(18);
  expect(estimateLength({ ...BASIC, ...TEN_MINUTES }, 13, 13).minutes).toBe(10);
});
