import { describe, expect, it } from 'vitest';
import { promptCard } from '../../lib/game/faces.ts';
import { range, Table } from '../support/table.ts';

const withRules = (rules, more = {}) => new Table({ rules, ...more });

/** The first deal, by seed, for which the test holds. */
function dealWhere(rules, holds) {
  return range(200)
    .map((seed) => withRules(rules, { seed: `${seed}`, answers: 40, prompts: 20 }))
    .find(holds);
}

describe('Apple Turnovers', () => {
  it('has the judge turn up a red card', () => {
    const cards = { red: { 7: { title: 'Soup' } }, green: { 7: { title: 'Warm' } } };
    expect(promptCard(cards, withRules({ turnovers: true }).view(1), { card: 7 }).title).toBe('Soup');
    expect(promptCard(cards, withRules({}).view(1), { card: 7 }).title).toBe('Warm');
  });
});

describe('Apple Potpourri', () => {
  it('shows the prompt only after the cards are in', () => {
    const table = withRules({ potpourri: true }).play(2, 3);
    expect(table.view(1).round.prompts).toEqual([]);
    expect(table.play(4).view(2)).toMatchObject({
      stage: { phase: 'judging' },
      round: { prompts: { length: 1 } },
    });
  });

  it('lets the judge choose a prompt after the cards are in, unseen', () => {
    const table = withRules({ potpourri: true, judgesChoice: true }).play(2, 3, 4);
    expect(table.view(1).stage).toEqual({ phase: 'choosing' });
    expect(table.act(1, { type: 'choose', option: 1 }).stage.table).toHaveLength(3);
  });
});

describe('2 for 1', () => {
  it('turns up two prompts, and the winner takes both', () => {
    const table = withRules({ twoForOne: true }).award(3);
    expect(table.view(1).won[2]).toEqual(table.game.round.prompts);
    expect(table.scores).toEqual([0, 0, 2, 0]);
  });
});

describe('Mr. Nobody', () => {
  it('adds the top card of the pile, and nobody scores if it is picked', () => {
    const table = withRules({ nobody: true });
    const top = table.game.answers.stack.at(-1);
    const { stage } = table.award(null).view(2);
    expect(stage.table[stage.wins[0].slot].card).toBe(top);
    expect([stage.table.length, stage.wins[0].seat, table.scores]).toEqual([4, null, [0, 0, 0, 0]]);
  });

  it('never plays a blank', () => {
    const table = dealWhere(
      { nobody: true, wild: true },
      ({ game }) => game.answers.stack.at(-1) < 0,
    ).closeTable();
    expect(table.stage.table[table.slotOf(null)].card).toBeGreaterThanOrEqual(0);
  });

  it('does not play alone', () => {
    const table = withRules({ nobody: true }).tell('skip', 2).tell('skip', 3).tell('skip', 4);
    expect(table.game.round.after).toBe('void');
  });
});

describe('Wild Apples', () => {
  it('has a player write on a blank, which stays hidden until it is turned', () => {
    const table = dealWhere({ wild: true }, (one) => one.phase === 'playing' && one.hand(2)[0] < 0);
    const [card] = table.hand(2);
    expect(table.attempt(2, { type: 'play', card, text: '' })).toBe('blank-is-empty');
    table.act(2, { type: 'play', card, text: 'Tuesday' }).closeTable();
    expect(JSON.stringify(table.view(1))).not.toContain('Tuesday');
    expect(table.act(1, 'turnAll').view(1).stage.table).toContainEqual({ card, text: 'Tuesday' });
  });

  it('does not let a printed card be written over', () => {
    expect(withRules({}).closeTable().act(1, 'turnAll').view(1).stage.table[0].text).toBeUndefined();
  });

  it('has the judge write a blank prompt, whose word stays with its winner', () => {
    const table = dealWhere({ wild: true }, ({ phase }) => phase === 'writing');
    const [[{ card }]] = table.view(1).offer;
    expect(table.attempt(2, { type: 'write', card, text: 'Mine' })).toBe('not-judge');
    table.act(1, { type: 'write', card, text: 'Damp' }).award(3).next();
    expect(table.view(2)).toMatchObject({ won: [[], [], [card], []], written: { [card]: 'Damp' } });
  });
});

describe("Judge's choice", () => {
  it('offers two prompts to the judge alone, and discards the other', () => {
    const table = withRules({ judgesChoice: true });
    const [[first], [second]] = table.view(1).offer;
    expect(table.view(2)).toMatchObject({ offer: [], round: { prompts: [] } });
    table.act(1, { type: 'choose', option: 1 });
    expect([table.view(2).round.prompts, table.game.prompts.discards]).toEqual([[second.card], [first.card]]);
  });

  it('offers two pairs in 2 for 1', () => {
    const { offer } = withRules({ judgesChoice: true, twoForOne: true }).view(1);
    expect(offer.map((pair) => pair.length)).toEqual([2, 2]);
  });
});

describe('Winner judges', () => {
  it('passes the judging to the winner, or to the next seat if they cannot', () => {
    expect(withRules({ winnerJudges: true }).award(4).next().judge).toBe(4);
    expect(withRules({ winnerJudges: true }).award(4).tell('absent', 4).next().judge).toBe(2);
    expect(
      withRules({ winnerJudges: true }, { bots: [4] })
        .award(4)
        .next().judge,
    ).toBe(2);
  });
});

describe('Everyone votes', () => {
  const voting = (rules = {}) =>
    withRules({ everyoneVotes: true, ...rules })
      .closeTable()
      .act(1, 'turnAll');
  const vote = (table, ballots) => {
    for (const [seat, choice] of Object.entries(ballots)) {
      table.act(Number(seat), { type: 'vote', slot: table.slotOf(choice) });
    }
    return table;
  };

  it('has the reader play too, and nobody vote for their own card', () => {
    const table = voting();
    expect([table.stage.table.length, table.awaited]).toEqual([4, [1, 2, 3, 4]]);
    expect(table.attempt(2, { type: 'vote', slot: table.slotOf(2) })).toBe('own-card');
    expect(table.attempt(1, { type: 'pick', slot: 0 })).toBe('not-now');
  });

  it('gives the prompt to the most votes, and rotates the reader', () => {
    const table = vote(voting(), { 1: 3, 2: 3, 3: 1, 4: 2 });
    expect([table.scores, table.view(4).stage.table[table.slotOf(3)].votes]).toEqual([[0, 0, 1, 0], 2]);
    expect(table.next().judge).toBe(2);
  });

  it('gives each tied player a prompt, and they can share the game', () => {
    const table = vote(voting({ goal: 1 }), { 1: 3, 2: 3, 3: 1, 4: 1 });
    expect([table.scores, table.stage.winners]).toEqual([
      [1, 0, 1, 0],
      [1, 3],
    ]);
  });

  it("keeps others' votes secret, and does not wait for a voter who has gone", () => {
    const table = vote(voting(), { 1: 3, 2: 3, 3: 1 });
    expect([table.view(4).vote, table.view(1).vote]).toEqual([null, table.slotOf(3)]);
    expect(table.tell('absent', 4).phase).toBe('verdict');
  });
});

describe('Fresh hand', () => {
  it('swaps a whole hand, once a game', () => {
    const table = withRules({ freshHand: true, goal: 1 });
    const old = table.hand(2);
    expect(
      table
        .act(2, 'swapHand')
        .hand(2)
        .filter((card) => !old.includes(card)),
    ).toHaveLength(5);
    expect(table.attempt(2, 'swapHand')).toBe('already-swapped');
    expect(table.award(3).act(1, 'playAgain').attempt(2, 'swapHand')).toBeUndefined();
    expect(withRules({}).attempt(2, 'swapHand')).toBe('not-allowed');
  });
});

describe('Time box', () => {
  const tied = () => withRules({ timeBoxMinutes: 10 }).award(3).next().wait(600_000).award(4);

  it('ends with the round that is running, and the most cards win', () => {
    const table = withRules({ timeBoxMinutes: 10 }).wait(600_000);
    expect(table.phase).toBe('playing');
    expect(table.award(3).stage).toMatchObject({ phase: 'over', winners: [3] });
  });

  it('gives a tie one deciding round', () => {
    expect(tied().view(1)).toMatchObject({ stage: { phase: 'verdict' }, match: { decider: 3 } });
    expect(tied().next().award(4).stage.winners).toEqual([4]);
  });

  it('shares a tie that stands', () => {
    expect(tied().next().award(1).stage.winners).toEqual([1, 3, 4]);
  });
});

describe('Turning all at once', () => {
  it('lays the table face up', () => {
    expect(withRules({ turnAtOnce: true }).closeTable().view(2).stage.table).not.toContain(null);
  });
});
