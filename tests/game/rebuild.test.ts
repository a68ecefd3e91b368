import { describe, expect, it } from 'vitest';
import { rebuild } from '../../lib/game/rebuild.ts';
import { census, range, Table } from '../support/table.ts';

function rebuilt(table, present, claims = present.map((seat) => ({ seat, view: table.view(seat) }))) {
  const { stock, now } = table;
  table.game = rebuild({ table: table.view(null), claims, present, stock, seed: 'anew', now });
  return table;
}

const sorted = (cards) => cards.toSorted((a, b) => a - b);

describe('a rebuilt game', () => {
  it('restarts an undecided round with the same prompt, scores and hands', () => {
    const table = new Table({ seats: 5 }).award(3).next();
    const [before, hands] = [table.view(null), [2, 3, 4, 5].map((seat) => sorted(table.hand(seat)))];
    rebuilt(table.play(3, 4), [2, 3, 4, 5]);
    expect(table.view(null)).toMatchObject({
      won: before.won,
      round: { prompts: before.round.prompts, number: 2 },
    });
    expect(table.game.round.id).toBeGreaterThan(before.round.id);
    expect([2, 3, 4, 5].map((seat) => sorted(table.hand(seat)))).toEqual(hands);
    expect(census(table.game)).toEqual({ answers: range(300), prompts: range(100) });
  });

  it('gives face-down plays back and replaces face-up ones', () => {
    const table = new Table().closeTable();
    const [shown, hidden] = [2, 3].map((seat) => table.stage.table[table.slotOf(seat)].card);
    rebuilt(table.act(1, { type: 'turn', slot: table.slotOf(2) }), [1, 2, 3]);
    expect(table.hand(3)).toContain(hidden);
    expect(table.hand(2)).not.toContain(shown);
    expect(table.hand(2)).toHaveLength(5);
  });

  it('keeps a verdict on show', () => {
    const table = new Table().award(3);
    const { wins, table: cards } = table.view(2).stage;
    expect(rebuilt(table, [2, 3, 4]).view(2).stage).toMatchObject({ phase: 'verdict', wins, table: cards });
    expect(census(table.game)).toEqual({ answers: range(300), prompts: range(100) });
  });

  it('gives a disputed card to the newer claim, and takes one hand for each seat', () => {
    const table = new Table();
    const [mine, third] = [table.hand(2), table.hand(3)];
    const claim = (seat, hand) => ({ seat, view: { ...table.view(seat), hand } });
    rebuilt(table, [2, 3, 4], [claim(2, mine), claim(4, [mine[0], 99_999]), claim(2, third)]);
    expect(table.hand(2)).toEqual(mine);
    expect(table.hand(4)).toHaveLength(5);
    expect(census(table.game).answers).toEqual(range(300));
  });

  it('gives a late returner its score, and its hand as far as it is still in the pile', () => {
    const table = new Table({ seats: 5 }).award(5).next();
    const hand = table.hand(5);
    rebuilt(table, [1, 2, 3, 4]).tell('arrive', 5, { hand: [table.hand(1)[0], ...hand.slice(1)] });
    expect(table.hand(5)).toEqual([...hand.slice(1), expect.any(Number)]);
    expect(table.hand(5)).not.toContain(table.hand(1)[0]);
    expect(table.scores[4]).toBe(1);
  });
});
