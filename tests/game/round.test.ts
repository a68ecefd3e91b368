import { describe, expect, it } from 'vitest';
import { census, range, Table } from '../support/table.ts';

describe('the deal', () => {
  it('gives every seat a hand, the judge too, and turns up one prompt', () => {
    const table = new Table();
    expect(range(4, 1).map((seat) => table.hand(seat).length)).toEqual([5, 5, 5, 5]);
    expect(table.view(null).round.prompts).toHaveLength(1);
    expect(table.awaited).toEqual([2, 3, 4]);
  });

  it('follows from the seed alone', () => {
    expect(new Table({ seed: 'a' }).game).toEqual(new Table({ seed: 'a' }).game);
    expect(new Table({ seed: 'a' }).hand(1)).not.toEqual(new Table({ seed: 'b' }).hand(1));
  });

  it('lets the host pick the first judge, and otherwise draws lots', () => {
    expect(new Table({ firstJudge: 3 }).judge).toBe(3);
    const judges = range(40).map((seed) => new Table({ firstJudge: null, seed: `${seed}` }).judge);
    expect(new Set(judges)).toEqual(new Set([1, 2, 3, 4]));
  });

  it('deals cards that have not been seen before those that have', () => {
    const supply = [range(20, 100), range(100)];
    const table = new Table({ stock: { answers: supply, prompts: supply } });
    expect(
      range(4, 1)
        .flatMap((seat) => table.hand(seat))
        .sort(),
    ).toEqual(range(20, 100));
    expect(table.game.round.prompts[0]).toBeGreaterThanOrEqual(100);
  });
});

describe('playing', () => {
  it('takes one card from everyone but the judge, and then closes the table', () => {
    const table = new Table().play(2, 3);
    expect(table.attempt(1, table.firstCard(1))).toBe('judging');
    expect(table.attempt(2, table.firstCard(2))).toBe('already-played');
    expect(table.play(4).view(1).stage.table).toEqual([null, null, null]);
  });

  it("refuses another seat's card, and leaves the game as it was", () => {
    const table = new Table();
    const before = structuredClone(table.game);
    expect(table.attempt(2, table.firstCard(3))).toBe('no-such-card');
    expect(table.game).toEqual(before);
  });

  it('lets a card be taken back until the table closes', () => {
    const table = new Table();
    const [card] = table.hand(2);
    table.play(2).act(2, { type: 'takeBack', card });
    expect(table.hand(2)).toContain(card);
    expect(table.awaited).toContain(2);
    table.act(2, { type: 'play', card }).play(3, 4);
    expect(table.attempt(2, { type: 'takeBack', card })).toBe('not-now');
  });

  it('mixes the cards so that a slot says nothing of who played first', () => {
    const slots = range(600).map((seed) =>
      new Table({ seed: `${seed}`, answers: 20, prompts: 13 }).closeTable().slotOf(2),
    );
    for (const slot of [0, 1, 2]) {
      expect(slots.filter((one) => one === slot).length).toBeGreaterThan(160);
    }
  });
});

describe('judging', () => {
  it('turns cards over one at a time, in the same order for everyone', () => {
    const table = new Table().closeTable().act(1, { type: 'turn', slot: 1 });
    const expected = [null, { card: table.stage.table[1].card }, null];
    for (const seat of [1, 2, 3, 4, null]) expect(table.view(seat).stage.table).toEqual(expected);
  });

  it('is for the judge alone', () => {
    const table = new Table().closeTable();
    expect(table.attempt(2, 'turnAll')).toBe('not-judge');
    expect(table.act(1, 'turnAll').attempt(2, { type: 'pick', slot: 0 })).toBe('not-judge');
  });

  it('allows no pick until every card is face up', () => {
    const table = new Table().closeTable().act(1, { type: 'turn', slot: 0 });
    expect(table.attempt(1, { type: 'pick', slot: 0 })).toBe('face-down');
  });

  it('shows which card the judge lingers on, and which are set aside', () => {
    const table = new Table().closeTable().act(1, 'turnAll').act(1, { type: 'linger', slot: 2 });
    expect(table.view(3).stage.lingering).toBe(2);
    table.act(1, { type: 'setAside', slot: 2, aside: true });
    expect(table.view(3).stage).toMatchObject({ lingering: null, table: [{}, {}, { aside: true }] });
    table.act(1, { type: 'setAside', slot: 2, aside: false });
    expect(table.view(3).stage.table[2].aside).toBeUndefined();
  });

  it('names only the winner, who takes the prompt, and the pick is final', () => {
    const table = new Table().award(3);
    const view = table.view(2);
    expect(view.stage.wins).toEqual([{ slot: table.slotOf(3), seat: 3 }]);
    expect(view.won).toEqual([[], [], view.round.prompts, []]);
    expect(table.attempt(1, { type: 'pick', slot: table.slotOf(2) })).toBe('not-now');
  });
});

describe('the next round', () => {
  it('discards the plays, passes the judging to the left and fills the hands', () => {
    const table = new Table().award(3);
    const played = table.stage.table.map(({ card }) => card);
    table.act(4, 'next');
    expect(table.judge).toBe(2);
    expect(table.game.answers.discards).toEqual(played);
    expect(range(4, 1).map((seat) => table.hand(seat).length)).toEqual([5, 5, 5, 5]);
  });

  it('comes by itself after 15 s', () => {
    const table = new Table().award(3);
    expect(table.wait(14_999).phase).toBe('verdict');
    expect(table.wait(1).phase).toBe('playing');
  });

  it('waits while somebody holds it, but not once they have gone', () => {
    const table = new Table().award(3).act(2, { type: 'hold', held: true });
    expect(table.wait(600_000).phase).toBe('verdict');
    expect(table.tell('absent', 2).phase).toBe('playing');
  });

  it('shuffles the discards into a new pile when the answers run out', () => {
    const table = new Table({ answers: 22 }).award(2).next();
    expect(range(4, 1).map((seat) => table.hand(seat).length)).toEqual([5, 5, 5, 5]);
    expect(census(table.game).answers).toEqual(range(22));
  });

  it('reuses prompts that nobody holds', () => {
    const table = new Table({ prompts: 1 });
    const [prompt] = table.game.round.prompts;
    table.tell('skip', 2).tell('skip', 3).tell('skip', 4);
    expect(table.game.round).toMatchObject({ number: 2, prompts: [prompt] });
  });

  it('ends the game when no prompt is left, and a tie is shared', () => {
    const table = new Table({ prompts: 2 }).award(3).next().award(4).next();
    expect(table.stage).toMatchObject({ phase: 'over', winners: [3, 4] });
  });
});

describe('winning', () => {
  it('comes at once on reaching the goal, with the last verdict on show', () => {
    const table = new Table().win(2, 3);
    expect(table.phase).toBe('verdict');
    expect(table.win(2, 1).view(3).stage).toMatchObject({ phase: 'over', winners: [2], wins: [{ seat: 2 }] });
  });

  it('can be followed by another game: scores are zero, the next seat judges and unseen cards come first', () => {
    const table = new Table({ rules: { goal: 1 } }).award(3);
    const [used] = table.game.round.prompts;
    const kept = table.hand(1);
    const nextPrompt = table.game.prompts.stack.at(-1);
    table.act(4, 'playAgain');
    expect(table.scores).toEqual([0, 0, 0, 0]);
    expect(table.game.round).toMatchObject({ number: 1, judge: 2, prompts: [nextPrompt] });
    expect(table.game.prompts.stack[0]).toBe(used);
    expect(table.hand(1)).toEqual(kept);
  });

  it('goes to nobody when the game is ended with no card won', () => {
    expect(new Table().tell('end').stage.winners).toEqual([]);
  });

  it('goes to the most cards when the host ends the game early', () => {
    expect(new Table().award(3).next().tell('end').stage).toMatchObject({ phase: 'over', winners: [3] });
  });
});
