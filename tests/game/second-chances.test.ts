import { describe, expect, it } from 'vitest';
import { Table } from '../support/table.ts';

const swap = (table, seat, place = 0) => ({ type: 'swapCard', card: table.hand(seat)[place] });

describe('another green card', () => {
  it('sends the played cards back, and the same judge begins the same round again', () => {
    const table = new Table();
    const hands = [2, 3, 4].map((seat) => table.hand(seat).toSorted());
    const before = table.play(2, 3).game.round;
    const { round } = table.act(1, 'anotherPrompt').game;
    expect(round).toMatchObject({ id: before.id + 1, number: 1, judge: 1, after: 'redrawn' });
    expect(round.prompts).toHaveLength(1);
    expect(round.prompts).not.toEqual(before.prompts);
    expect([2, 3, 4].map((seat) => table.hand(seat).toSorted())).toEqual(hands);
    expect(table.awaited).toEqual([2, 3, 4]);
  });

  it('is for the judge, once a round, until the table closes', () => {
    const table = new Table();
    expect(table.attempt(2, 'anotherPrompt')).toBe('not-judge');
    expect(table.act(1, 'anotherPrompt').attempt(1, 'anotherPrompt')).toBe('once-a-round');
    expect(table.rebuild([1, 2, 3, 4]).attempt(1, 'anotherPrompt')).toBe('once-a-round');
    expect(table.award(3).next().closeTable().attempt(2, 'anotherPrompt')).toBe('not-now');
    expect(table.award(4).next().attempt(3, 'anotherPrompt')).toBeUndefined();
  });

  it('is never the same one while the discards hold another', () => {
    for (const seed of 'abcdefgh') {
      const table = new Table({ prompts: 3, seed, rules: { playSeconds: 10 } }).wait(10_000).wait(10_000);
      const { prompts } = table.game.round;
      expect(table.game.prompts.stack).toEqual([]);
      expect(table.act(table.judge, 'anotherPrompt').game.round.prompts).not.toEqual(prompts);
    }
  });

  it('restarts the timer and a race’s countdown, and is a choice again under Judge’s choice', () => {
    const timed = new Table({ rules: { playSeconds: 30 } }).wait(29_000).act(1, 'anotherPrompt');
    expect(timed.wait(29_000).awaited).toEqual([2, 3, 4]);
    expect(new Table({ rules: { race: true } }).wait(3_000).act(1, 'anotherPrompt').phase).toBe('countdown');
    const choosing = new Table({ rules: { judgesChoice: true } }).act(1, { type: 'choose', option: 0 });
    expect(choosing.act(1, 'anotherPrompt').view(1).offer).toHaveLength(2);
  });

  it('costs no card of somebody who had not heard of it when the host changed', () => {
    const table = new Table();
    const hand = table.hand(2).toSorted();
    const behind = { seat: 2, view: table.play(2).view(2) };
    table.act(1, 'anotherPrompt').rebuild([1, 2, 3, 4], [behind]);
    expect(table.hand(2).toSorted()).toEqual(hand);
  });

  it('is not for a potpourri, whose card comes after the table has closed', () => {
    expect(new Table({ rules: { potpourri: true } }).attempt(1, 'anotherPrompt')).toBe('not-allowed');
  });
});

describe('swapping a card', () => {
  it('puts a new one in its place, and nobody else sees a thing', () => {
    const table = new Table();
    const [before, seen] = [table.hand(2), table.view(3)];
    const after = table.act(2, swap(table, 2, 1)).hand(2);
    expect(after.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    expect(before).not.toContain(after[1]);
    expect(table.view(3)).toEqual(seen);
  });

  it('is once a round, through another green card and a change of host', () => {
    const table = new Table();
    table.act(3, swap(table, 3)).act(1, 'anotherPrompt');
    expect(table.attempt(3, swap(table, 3))).toBe('once-a-round');
    expect(table.rebuild([1, 2, 3, 4]).attempt(3, swap(table, 3))).toBe('once-a-round');
    expect(table.award(2).next().attempt(3, swap(table, 3))).toBeUndefined();
  });

  it('is for a card in a player’s hand, until the table closes', () => {
    const table = new Table();
    expect(table.attempt(1, swap(table, 1))).toBe('judging');
    expect(table.attempt(2, swap(table, 3))).toBe('no-such-card');
    expect(table.closeTable().attempt(2, swap(table, 2))).toBe('not-now');
  });

  it('keeps the card when there is no other', () => {
    const table = new Table({ answers: 20 });
    const before = table.hand(2);
    expect(table.act(2, swap(table, 2)).hand(2)).toEqual(before);
  });
});

it('the host can switch both off', () => {
  const table = new Table().change({ secondChances: false });
  expect([table.attempt(1, 'anotherPrompt'), table.attempt(2, swap(table, 2))]).toEqual([
    'not-allowed',
    'not-allowed',
  ]);
});
