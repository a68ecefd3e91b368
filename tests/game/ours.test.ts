import { describe, expect, it } from 'vitest';
import { range, stockOf, Table } from '../support/table.ts';

const SEEDS = range(40);

/** The group's own cards are those from 0 up. */
function tableWith({ answers = 0, prompts = 0 }, options) {
  const ours = { answers: [range(answers)], prompts: [range(prompts)] };
  return new Table({ stock: { ...stockOf(300, 100), ours }, ...options, seed: `seed ${options?.seed}` });
}

const below = (count, cards) => cards.filter((card) => card < count);
const playRound = (table) => table.award(table.game.seats.find(({ id }) => id !== table.judge).id).next();

describe('the group’s own cards', () => {
  it('are spread evenly over the people, and none goes to a bot', () => {
    for (const seed of SEEDS) {
      const table = tableWith({ answers: 7 }, { seats: 5, bots: [2, 5], seed });
      const held = (seats) => seats.map((seat) => below(7, table.hand(seat)).length).sort();
      expect([held([1, 3, 4]), held([2, 5])]).toEqual([
        [2, 2, 3],
        [0, 0],
      ]);
    }
  });

  it('are not wasted on somebody who always judges', () => {
    const table = tableWith({ answers: 6 }, { fixedJudge: 2 });
    expect(range(4, 1).map((seat) => below(6, table.hand(seat)).length)).toEqual([2, 0, 2, 2]);
  });

  it('fill no more than about half of a new hand, and then come with each card drawn', () => {
    const table = tableWith({ answers: 30 });
    expect(range(4, 1).map((seat) => below(30, table.hand(seat)).length)).toEqual([3, 3, 3, 3]);
    playRound(table);
    expect(
      below(
        30,
        [2, 3, 4].map((seat) => table.hand(seat).at(-1)),
      ),
    ).toHaveLength(3);
  });

  it('go to any person, in any order', () => {
    const holders = SEEDS.map((seed) => tableWith({ answers: 2 }, { seed })).map((table) =>
      [0, 1].map((card) => range(4, 1).find((seat) => table.hand(seat).includes(card))),
    );
    expect(new Set(holders.map(String)).size).toBe(4 * 3);
  });

  it('reach the bots too once there are no others', () => {
    const table = tableWith({ answers: 300 }, { bots: [2, 3, 4] });
    expect(range(4, 1).map((seat) => table.hand(seat).length)).toEqual([5, 5, 5, 5]);
  });

  it('are turned up in any of the first five rounds, if they are prompts', () => {
    const rounds = SEEDS.flatMap((seed) => {
      const table = tableWith({ prompts: 2 }, { rules: { goal: 12 }, seed });
      const turned = [];
      for (; turned.length < 5; playRound(table)) turned.push(...table.game.round.prompts);
      expect(below(2, turned)).toHaveLength(2);
      return turned.indexOf(0);
    });
    expect([...new Set(rounds)].sort()).toEqual(range(5));
  });
});
