import { describe, expect, it } from 'vitest';
import { unskipRefusal } from '../../lib/game/skipping.ts';
import { census, Table } from '../support/table.ts';

const missedBy = (table, seat) => table.view(null).seats.find(({ id }) => id === seat).missed;

describe('undoing a skip', () => {
  it('waits for that player again, with a whole new wait', () => {
    const table = new Table().wait(50_000).tell('skip', 4).tell('unskip', 4);
    expect([table.awaited, missedBy(table, 4)]).toEqual([[2, 3, 4], undefined]);
    expect(table.attempt(2, 'goOn')).toBe('too-soon');
  });

  it('opens the table again while no card has been turned, and the others’ cards stay in', () => {
    const table = new Table({ rules: { nobody: true } }).play(2, 3).tell('skip', 4);
    const cards = census(table.game);
    expect(table.phase).toBe('judging');
    expect(table.rebuild([1, 2, 3, 4]).tell('unskip', 4).awaited).toEqual([4]);
    expect(table.play(4).stage.table).toHaveLength(4);
    expect(census(table.game)).toEqual(cards);
  });

  it('is too late once a card has been turned, since the late one would stand out', () => {
    const table = new Table().play(2, 3).tell('skip', 4).act(1, { type: 'turn', slot: 0 });
    expect(unskipRefusal(table.view(4), 4)).toBe('too-late');
  });

  it('gives the judging back, and lets the stand-in play again if there is time', () => {
    const early = new Table().closeTable().tell('skip', 1);
    expect(early.judge).toBe(2);
    expect([early.tell('unskip', 1).judge, early.awaited]).toEqual([1, [2]]);
    const late = new Table().closeTable().act(1, 'turnAll').tell('skip', 1).tell('unskip', 1);
    expect(late.award(2).scores).toEqual([0, 1, 0, 0]);
  });

  it('is not for a latecomer, who was never skipped', () => {
    expect(unskipRefusal(new Table().tell('arrive', 5).view(5), 5)).toBe('not-skipped');
  });
});

it('skips are counted while they come one after another, by a press or by the timer', () => {
  const table = new Table({ seats: 6, rules: { playSeconds: 30 } }).tell('skip', 6).tell('skip', 5);
  table.award(2).next().rebuild([1, 2, 3, 4, 5, 6]).play(1, 3, 4, 5).wait(30_000);
  expect([missedBy(table, 5), missedBy(table, 6)]).toEqual([undefined, 2]);
});

it('any press shows that somebody who was skipped is back, and a new game starts the count afresh', () => {
  const skipped = (rules) => new Table({ rules }).tell('skip', 4).award(2);
  expect(missedBy(skipped().act(4, 'next'), 4)).toBeUndefined();
  expect(missedBy(skipped({ goal: 1 }).act(1, 'playAgain'), 4)).toBeUndefined();
});

describe('undoing a removal', () => {
  const removed = () => {
    const table = new Table({ seats: 5 }).win(4, 2);
    return { table, won: table.game.seats[3].won, cards: census(table.tell('remove', 4).game) };
  };

  it.each([0, 1, 3])('gives the seat its very cards back after %i more rounds', (rounds) => {
    const { table, won, cards } = removed();
    for (let round = 0; round < rounds; round++) table.next().award(table.awaited[0]);
    table.tell('reinstate', 4, { won }).tell('arrive', 4);
    expect(table.game.seats.find(({ id }) => id === 4).won).toEqual(won);
    expect(table.next().hand(4)).toHaveLength(5);
    expect(census(table.game)).toEqual(cards);
  });

  it('finds them after a change of host, and makes up one that somebody else has won', () => {
    const { table, won, cards } = removed();
    const anothers = table.next().award(table.awaited[0]).game.round.prompts[0];
    table.rebuild([1, 2, 3, 5]).tell('reinstate', 4, { won: [won[0], anothers] });
    const back = table.game.seats.find(({ id }) => id === 4).won;
    expect([back.length, back[0], back.includes(anothers)]).toEqual([2, won[0], false]);
    expect(census(table.game)).toEqual(cards);
  });
});
