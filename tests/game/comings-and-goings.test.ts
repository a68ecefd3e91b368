import { describe, expect, it } from 'vitest';
import { range, Table } from '../support/table.ts';

const WAYS_TO_GO = ['absent', 'remove', 'skip'];

describe('nobody can stall a round', () => {
  it.each(WAYS_TO_GO)('judging starts when the last awaited player goes (%s)', (how) => {
    expect(new Table().play(2, 3).tell(how, 4).phase).toBe('judging');
  });

  it.each(['absent', 'remove'])('a card is still judged after its player has gone (%s)', (how) => {
    const table = new Table().play(2).tell(how, 2).award(2);
    expect(table.view(1).stage.wins).toMatchObject([{ seat: 2 }]);
  });

  it.each(['absent', 'remove'])('the next seat takes over in play, and has its card back (%s)', (how) => {
    const table = new Table({ seats: 5 });
    const [hand, { prompts }] = [table.hand(2), table.game.round];
    table.play(2, 3).tell(how, 1);
    expect(table.game.round).toMatchObject({ judge: 2, number: 1, prompts });
    expect(table.hand(2).toSorted()).toEqual(hand.toSorted());
  });

  it.each(WAYS_TO_GO)("a new judge's face-down card goes back to its hand (%s)", (how) => {
    const table = new Table().closeTable().tell(how, 1);
    expect([table.judge, table.stage.table.length, table.hand(2).length]).toEqual([2, 2, 5]);
  });

  it("a new judge's face-up card stays on the table, and cannot be picked", () => {
    const table = new Table().closeTable().act(1, 'turnAll');
    const cards = table.view(null).stage.table;
    table.tell('skip', 1);
    expect(table.view(null).stage.table).toEqual(cards);
    expect(table.attempt(2, { type: 'pick', slot: table.slotOf(2) })).toBe('own-card');
    expect(table.award(3).next().hand(2)).toHaveLength(5);
  });

  it.each(['absent', 'remove'])('the next judge is passed over (%s)', (how) => {
    expect(new Table().award(3).tell(how, 2).next().judge).toBe(3);
  });

  it('keeps the rotation when the judge is removed during the verdict', () => {
    const table = new Table({ seats: 5, firstJudge: 3 }).award(2).tell('remove', 3).act(1, 'next');
    expect([table.judge, table.game.seats.map(({ id }) => id)]).toEqual([4, [1, 2, 4, 5]]);
  });

  it('judges a table that closes with one card', () => {
    expect(new Table().play(2).tell('skip', 3).tell('skip', 4).stage.table).toHaveLength(1);
  });

  it('calls a table with no card void, and the next seat judges', () => {
    const table = new Table().tell('skip', 2).tell('skip', 3).tell('skip', 4);
    expect(table.game.round).toMatchObject({ number: 2, judge: 2, out: [], after: 'void' });
  });

  it('calls the round void when the only card belongs to the new judge', () => {
    const table = new Table().play(2).tell('skip', 3).tell('skip', 4).tell('skip', 1);
    expect(table.game.round).toMatchObject({ number: 2, after: 'void' });
  });

  it('finds a new judge when the old one leaves during a pause', () => {
    const table = new Table().closeTable().act(3, 'pause').tell('absent', 1).act(4, 'resume');
    expect(table.awaited).toEqual([2]);
  });

  it('starts a rematch after the last judge has gone', () => {
    const table = new Table({ rules: { goal: 1 } }).award(3).tell('remove', 1).act(2, 'playAgain');
    expect([table.judge, table.awaited]).toEqual([2, [3, 4]]);
  });
});

describe('idlers', () => {
  it('can be left behind by any player after 45 s', () => {
    const table = new Table().play(2, 3).wait(44_999);
    expect(table.attempt(2, 'goOn')).toBe('too-soon');
    expect(table.wait(1).act(2, 'goOn').phase).toBe('judging');
  });

  it('are waited for three minutes at a relaxed pace', () => {
    const table = new Table({ rules: { relaxed: true } }).play(2, 3).wait(179_999);
    expect(table.attempt(2, 'goOn')).toBe('too-soon');
    expect(table.wait(1).act(2, 'goOn').phase).toBe('judging');
  });

  it('do not include a judge who is still turning cards', () => {
    const table = new Table().closeTable().wait(40_000).act(1, { type: 'turn', slot: 0 }).wait(40_000);
    expect(table.attempt(2, 'goOn')).toBe('too-soon');
    expect(table.wait(5000).act(3, 'goOn').judge).toBe(2);
  });

  it('are skipped by the timers, which are off by default', () => {
    expect(new Table().wait(3_600_000).phase).toBe('playing');
    const table = new Table({ rules: { playSeconds: 30, judgeSeconds: 20 } }).play(2, 3);
    expect(table.wait(29_999).phase).toBe('playing');
    expect(table.wait(1).wait(19_999).awaited).toEqual([1]);
    expect(table.wait(1).awaited).toEqual([2]);
  });

  it('lose no time to a pause, in which nothing can be played', () => {
    const table = new Table({ rules: { playSeconds: 30 } }).wait(20_000).act(2, 'pause').wait(600_000);
    expect(table.attempt(2, table.firstCard(2))).toBe('paused');
    expect(table.act(3, 'resume').wait(9_999).game.round.number).toBe(1);
    expect(table.wait(1).game.round.number).toBe(2);
  });
});

describe('seats', () => {
  it('go on with three, and wait below that until a bot is added', () => {
    const table = new Table().tell('absent', 4);
    expect(table.view(1).stop).toBeNull();
    expect(table.tell('absent', 3).view(1).stop).toBe('short');
    expect(table.tell('arrive', 5, { bot: true }).view(1)).toMatchObject({ stop: null, awaited: [2, 5] });
  });

  it('deal a latecomer in at once, to play from the next round and judge last', () => {
    const table = new Table({ firstJudge: 3, rules: { goal: 9 } }).tell('arrive', 5);
    expect(table.hand(5)).toHaveLength(5);
    expect(table.attempt(5, table.firstCard(5))).toBe('sitting-out');
    expect(table.award(1).next().awaited).toContain(5);
    const judges = range(4).map(() => {
      const { judge } = table;
      table.award(3).next();
      return judge;
    });
    expect(judges).toEqual([4, 1, 2, 5]);
  });

  it('keep the hand and score of a player who is away', () => {
    const table = new Table().award(4).next();
    const hand = table.hand(4);
    table.tell('absent', 4).award(1).next().award(1).next();
    expect(table.judge).toBe(1);
    expect([table.tell('arrive', 4).hand(4), table.scores[3]]).toEqual([hand, 1]);
  });

  it('ignore a claim to a hand from a seat that has one', () => {
    const table = new Table();
    const hand = table.hand(4);
    table.tell('absent', 4).tell('arrive', 4, { hand: table.game.answers.stack.slice(0, 5) });
    expect(table.hand(4)).toEqual(hand);
  });
});

describe('bots', () => {
  it('do not judge among two people', () => {
    const table = new Table({ bots: [2, 4] });
    expect([table.award(2).next().judge, table.award(2).next().judge]).toEqual([3, 1]);
    expect(new Table({ bots: [2, 4], firstJudge: 2 }).judge).not.toBe(2);
  });

  it('can take a round but not the game', () => {
    const table = new Table({ bots: [2, 4], rules: { goal: 1 } }).award(2);
    expect([table.phase, table.scores[1]]).toEqual(['verdict', 1]);
  });

  it.each([
    ['by house rule', { bots: [2, 4], rules: { goal: 2, botsCompete: true } }],
    ['with one person', { bots: [2, 3, 4], rules: { goal: 2 } }],
  ])('judge and win %s', (_, setUp) => {
    const table = new Table(setUp).award(4).next();
    expect(table.judge).toBe(2);
    expect(table.award(4).stage.winners).toEqual([4]);
  });

  it('wait with the last person left, until a friend is back or they choose to play on', () => {
    const table = new Table({ bots: [2, 4] }).tell('absent', 3);
    expect(table.view(1).stop).toBe('alone');
    expect(table.tell('arrive', 3).view(1).stop).toBeNull();
    expect(table.tell('absent', 3).act(1, 'resume').view(1).stop).toBeNull();
  });

  it('do not win a game that is ended while a friend is away', () => {
    const table = new Table({ bots: [2, 4] }).award(2).next().award(2).next().award(3).tell('absent', 3);
    expect(table.tell('end').stage.winners).toEqual([3]);
  });

  it('leave a round unjudged when both people are skipped, and its cards go home', () => {
    const table = new Table({ bots: [2, 4] });
    const hand = table.hand(2);
    table.play(2, 4).tell('skip', 3).tell('skip', 1);
    expect([table.game.round.after, table.hand(2).toSorted()]).toEqual(['unjudged', hand.toSorted()]);
  });

  it('do not play on by themselves', () => {
    expect(new Table({ bots: [2, 3, 4] }).tell('absent', 1).view(1).stop).toBe('short');
  });
});
