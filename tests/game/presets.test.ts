import { describe, expect, it } from 'vitest';
import { BASIC, cardsNeeded, clashIn, goalFor, PRESETS, presetOf } from '../../lib/game/rules.ts';
import { Table } from '../support/table.ts';

const race = (seats, more = {}) => new Table({ seats, rules: { ...PRESETS.classic, ...more } }).wait(3000);

describe('the presets', () => {
  it.each([
    ['basic', 5, 4],
    ['classic', 7, 8],
    ['baked', 7, 8],
    ['crab', 7, 8],
  ])('%s deals %i cards, and four seats play to %i', (name, hand, goal) => {
    const table = new Table({ rules: PRESETS[name] });
    expect([table.hand(2).length, table.game.match.goal]).toEqual([hand, goal]);
    expect(presetOf(table.game.rules)).toBe(name);
  });

  it('differ in Crab Apples only by looking for the opposite', () => {
    expect(PRESETS.crab).toEqual({ ...PRESETS.classic, opposite: true });
    expect(presetOf({ ...BASIC, opposite: true })).toBeUndefined();
  });

  it('set the goal by the size of the table, and fix it at the start', () => {
    const goals = [4, 5, 6, 7, 8, 20].map((seats) => goalFor({ ...BASIC, goal: 0 }, seats));
    expect(goals).toEqual([8, 7, 6, 5, 4, 4]);
    expect(race(4).tell('arrive', 5).game.match.goal).toBe(8);
  });

  it('need full hands, and prompts enough that somebody must win', () => {
    expect(cardsNeeded(BASIC, 4)).toEqual({ answers: 20, prompts: 13 });
    expect(cardsNeeded({ ...BASIC, twoForOne: true, nobody: true }, 4)).toEqual({ answers: 21, prompts: 10 });
  });

  it.each([
    ['potpourri', 'race'],
    ['everyoneVotes', 'winnerJudges'],
    ['everyoneVotes', 'judgesChoice'],
  ])('cannot have %s with %s', (one, other) => {
    expect(clashIn({ ...BASIC, [one]: true, [other]: true })).toEqual([one, other]);
    expect(clashIn({ ...BASIC, [one]: true })).toBeUndefined();
  });
});

describe('the race', () => {
  it('hides the prompt and takes no card until the countdown ends', () => {
    const table = new Table({ rules: PRESETS.classic }).wait(2999);
    expect(table.view(1).round.prompts).toEqual([]);
    expect(table.attempt(2, table.firstCard(2))).toBe('not-now');
    expect(table.wait(1).view(2).round.prompts).toHaveLength(1);
  });

  it('closes on the fourth card with five seats, and a late card stays in its hand', () => {
    const table = race(5).play(2, 2, 3);
    expect(table.phase).toBe('playing');
    expect(table.play(3).stage.table).toHaveLength(4);
    expect(table.attempt(4, table.firstCard(4))).toBe('too-late');
    expect(table.hand(4)).toHaveLength(7);
  });

  it('closes when one player has yet to play with six seats', () => {
    const table = race(6).play(2, 2, 3, 3, 4);
    expect(table.phase).toBe('playing');
    expect(table.play(5).stage.table).toHaveLength(6);
  });

  it('counts only the seats that take part in the round', () => {
    expect(race(6).tell('absent', 6).play(2, 2, 3, 3).phase).toBe('judging');
    expect(race(7).tell('skip', 7).play(2, 3, 4, 5).phase).toBe('judging');
  });

  it('allows two cards each and no taking back', () => {
    const table = race(6);
    const [card] = table.hand(2);
    expect(table.play(2, 2).attempt(2, table.firstCard(2))).toBe('already-played');
    expect(table.attempt(2, { type: 'takeBack', card })).toBe('race-is-final');
  });

  it('works without second cards', () => {
    expect(race(4, { secondCard: false }).play(2, 3, 4).phase).toBe('judging');
  });
});

describe('second cards', () => {
  it('get 5 s once everyone has played one', () => {
    const table = race(4).play(2, 3, 4);
    expect(table.wait(4999).phase).toBe('playing');
    expect(table.wait(1).phase).toBe('judging');
  });

  it('never shut anybody out in Baked Apples', () => {
    const table = new Table({ rules: PRESETS.baked }).play(2, 2, 3, 3).wait(600_000);
    expect(table.awaited).toEqual([4]);
    expect(table.play(4, 4).stage.table).toHaveLength(6);
  });

  it('leave no deadline overdue when somebody comes back after the timer has run out', () => {
    const table = new Table({ seats: 5, rules: { secondCard: true, playSeconds: 30 } });
    table.tell('absent', 5).wait(29_000).play(2, 3, 4).wait(2_000).tell('arrive', 5);
    expect([table.phase, table.game.round.out]).toEqual(['playing', [5]]);
    expect(table.wait(5_000).phase).toBe('judging');
  });

  it('wait again if a first card is taken back', () => {
    const table = new Table({ rules: PRESETS.baked });
    const [card] = table.hand(2);
    table.play(2, 3, 4).act(2, { type: 'takeBack', card });
    expect(table.wait(60_000).awaited).toEqual([2]);
  });
});
