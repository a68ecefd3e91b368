import { describe, expect, it } from 'vitest';
import { range, Table } from '../support/table.ts';

describe('a card that is struck', () => {
  const strike = (table, side, card) => table.tell('strike', undefined, { side, card });

  it('leaves the hand that holds it, which gets another', () => {
    const table = new Table();
    const [card, ...rest] = table.hand(2);
    strike(table, 'answers', card);
    expect([table.hand(2).slice(0, 4), table.hand(2).length]).toEqual([rest, 5]);
  });

  it('can still win the round in which it lies on the table, and a struck prompt still counts', () => {
    const table = new Table().closeTable();
    const [prompt] = table.game.round.prompts;
    strike(strike(table, 'prompts', prompt), 'answers', table.view(2).played[0].card);
    table.award(2).next().rebuild([1, 2, 3, 4]);
    expect(table.view(null).won).toEqual([[], [prompt], [], []]);
  });

  it('that was taken back is gone by the next round', () => {
    const table = new Table().play(2);
    const { card } = table.view(2).played[0];
    strike(table, 'answers', card).act(2, { type: 'takeBack', card });
    expect(table.award(2).next().hand(2)).not.toContain(card);
  });

  it('stays out when the discards are shuffled in, and after a change of host', () => {
    const table = new Table({ answers: 22, rules: { goal: 12 } });
    const [card] = table.hand(3);
    strike(table, 'answers', card);
    for (const round of range(10)) {
      if (round === 5) table.rebuild([1, 2, 3, 4]);
      expect(
        table
          .award(table.awaited[0])
          .next()
          .game.seats.flatMap(({ hand }) => hand),
      ).not.toContain(card);
    }
  });
});
