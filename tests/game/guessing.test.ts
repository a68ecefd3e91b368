import { describe, expect, it } from 'vitest';
import { watcherView } from '../../lib/game/show.ts';
import { Table } from '../support/table.ts';

const WATCHERS = [7, 8, 9];

const deciding = (table = new Table()) => table.closeTable().act(table.judge, 'turnAll');
const guess = (table, seat, winner) => table.act(seat, { type: 'guess', slot: table.slotOf(winner) });
const favour = (table, watcher, seat) => table.act(watcher, { type: 'favour', slot: table.slotOf(seat) });

describe('a guess', () => {
  it('is seen by nobody else, holds nothing up, and scores nothing', () => {
    const table = deciding();
    const seen = [1, 3, null].map((seat) => table.view(seat));
    guess(table, 2, 3);
    expect([1, 3, null].map((seat) => table.view(seat))).toEqual(seen);
    expect(table.view(2).guess).toBe(table.stage.table[table.slotOf(3)].card);
    expect(table.award(3).scores).toEqual([0, 0, 1, 0]);
  });

  it('is told at the verdict only if it was right, and the last one counts', () => {
    const table = deciding();
    for (const [seat, winner] of [
      [2, 2],
      [2, 3],
      [4, 3],
      [4, 4],
    ])
      guess(table, seat, winner);
    expect(table.award(3).view(null).stage.called).toEqual([2]);
    expect(table.next().view(2).guess).toBeNull();
  });

  it('is not for the judge, a face-down card, a vote, or a table that has switched it off', () => {
    const any = { type: 'guess', slot: 0 };
    expect(deciding().attempt(1, any)).toBe('judging');
    expect(deciding().attempt(WATCHERS[0], any)).toBe('sitting-out');
    expect(new Table().closeTable().attempt(2, any)).toBe('face-down');
    for (const rules of [{ everyoneVotes: true }, { guessing: false }])
      expect(deciding(new Table({ rules })).attempt(2, any)).toBe('not-allowed');
  });

  it('does not count for somebody who has since taken over the judging', () => {
    const table = guess(deciding(), 2, 3).tell('skip', 1);
    expect(table.award(3).view(2)).toMatchObject({ reads: {}, stage: { called: undefined } });
  });

  it('adds up to who reads whom best, through changes of host, until the next game', () => {
    const table = new Table({ rules: { goal: 3 } }).tell('fixJudge', 1);
    for (const round of [1, 2, 3]) {
      guess(guess(deciding(table), 2, 3), 4, round === 2 ? 3 : 2);
      table.rebuild([1, 2, 3, 4]).award(3).rebuild([1, 2, 3, 4]);
      expect(table.view(null).stage.called).toContain(2);
      if (round < 3) table.next();
    }
    expect(table.view(null).stage.readers).toEqual([
      { seat: 2, judge: 1, right: 3, of: 3 },
      { seat: 4, judge: 1, right: 1, of: 3 },
    ]);
    expect(table.act(1, 'playAgain').view(2).reads).toEqual({});
  });
});

describe('the crowd’s favourite', () => {
  const crowdOn = (table) => [2, 3, 4].map((seat) => table.view(null).stage.table[table.slotOf(seat)].crowd);

  it('is the card that most watchers chose, shown only with the verdict', () => {
    const table = deciding();
    for (const [at, seat] of [2, 4, 4].entries()) favour(table, WATCHERS[at], seat);
    expect(crowdOn(table)).toEqual([undefined, undefined, undefined]);
    expect(crowdOn(table.award(3))).toEqual([undefined, undefined, 2]);
    expect(table.scores).toEqual([0, 0, 1, 0]);
    expect(watcherView(table.next().game, WATCHERS[0]).favourite).toBeNull();
  });

  it('is shared in a tie, outlasts a change of host, and forgets somebody who is removed', () => {
    const table = deciding();
    for (const [at, seat] of [2, 3, 4].entries()) favour(table, WATCHERS[at], seat);
    const claims = [1, 2, 3, 4, ...WATCHERS].map((seat) => ({
      seat,
      view: { ...table.view(seat), favourite: watcherView(table.game, seat).favourite },
    }));
    table.rebuild([1, 2, 3, 4], claims).tell('remove', WATCHERS[0]);
    expect(crowdOn(table.award(2))).toEqual([undefined, 1, 1]);
  });

  it('can be switched off', () => {
    const table = deciding(new Table({ rules: { crowdVotes: false } }));
    expect(table.attempt(WATCHERS[0], { type: 'favour', slot: 0 })).toBe('not-allowed');
  });
});
