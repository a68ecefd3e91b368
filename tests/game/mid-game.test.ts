import { describe, expect, it } from 'vitest';
import { AT_ONCE, ONLY_IN_LOBBY } from '../../lib/game/rule-changes.ts';
import { ENDLESS, SWITCHES } from '../../lib/game/rules.ts';
import { nextDeadline } from '../../lib/game/settle.ts';
import { census, range, Table } from '../support/table.ts';

const ALL = [1, 2, 3, 4];
const MINUTE = 60_000;
const isBlank = (card) => card < 0;

describe('a change of rules', () => {
  it('moves the goal at once, and the scores stay', () => {
    const table = new Table().win(2, 3).change({ goal: 6 }).rebuild(ALL).win(2, 2);
    expect([table.phase, table.scores[1]]).toEqual(['verdict', 5]);
    expect(table.win(2, 1).stage.winners).toEqual([2]);
  });

  it.each(SWITCHES.filter((rule) => ![...AT_ONCE, ...ONLY_IN_LOBBY].includes(rule)))(
    'to %s waits for the next round, even under a new host',
    (rule) => {
      const table = new Table()
        .play(2)
        .change({ [rule]: true })
        .rebuild(ALL);
      expect(table.award(2).view(2).rules[rule]).toBe(false);
      expect(table.next().view(2).rules[rule]).toBe(true);
    },
  );

  it('fills or trims the hands for the next round', () => {
    const table = new Table().change({ handSize: 7 });
    expect(table.hand(3)).toHaveLength(5);
    expect(table.award(3).next().hand(3)).toHaveLength(7);
    expect(table.change({ handSize: 3 }).award(3).next().hand(2)).toHaveLength(3);
  });

  it('gives a new timer its whole length', () => {
    const table = new Table().wait(40_000).change({ playSeconds: 30 });
    expect(table.wait(29_999).awaited).toEqual([2, 3, 4]);
    expect(table.wait(1).game.round.number).toBe(2);
  });

  it('shuffles blanks in and takes them out, and one that was won stays a point', () => {
    const table = new Table({ prompts: 24, rules: { goal: 12 } }).change({ wild: true });
    while (!table.game.seats.some(({ won }) => won.some(isBlank)))
      table.award(table.judge === 2 ? 3 : 2).next();
    const { scores } = table;
    expect(census(table.game).answers.filter(isBlank)).toHaveLength(38);
    table
      .change({ wild: false })
      .award(table.judge === 1 ? 4 : 1)
      .next()
      .rebuild(ALL);
    expect(census(table.game).answers).toEqual(range(300));
    expect(table.scores.slice(1, 3)).toEqual(scores.slice(1, 3));
    const { prompts } = census(
      table
        .change({ wild: true })
        .award(table.judge === 1 ? 4 : 1)
        .next().game,
    );
    expect(prompts).toEqual(range(27, -3));
  });

  it('makes no twin of a blank that was a point in the last game', () => {
    const table = new Table({ prompts: 24, rules: { goal: 12, wild: true } });
    while (!table.view(null).won.flat().some(isBlank)) table.award(table.judge === 2 ? 3 : 2).next();
    table.change({ wild: false }).award(table.awaited[0]).next().tell('end').change({ wild: true });
    expect(census(table.act(1, 'playAgain').game).prompts).toEqual(range(27, -3));
  });

  it('at the ending is for the next game', () => {
    const table = new Table({ rules: { goal: 1 } }).award(2).change({ goal: 3, twoForOne: true });
    expect(table.view(1)).toMatchObject({ match: { goal: 1 }, rules: { twoForOne: false } });
    expect(table.act(1, 'playAgain').view(1)).toMatchObject({
      match: { goal: 3 },
      rules: { twoForOne: true },
    });
  });
});

describe('the time box', () => {
  it('counts from when it is set', () => {
    const table = new Table().wait(20 * MINUTE).change({ timeBoxMinutes: 5 });
    expect(table.wait(4 * MINUTE).award(2).phase).toBe('verdict');
    expect(table.next().wait(MINUTE).award(3).next().award(2).phase).toBe('over');
  });

  it('gains five minutes, from now if time is up, and for this game only', () => {
    const table = new Table({ rules: { timeBoxMinutes: 10 } }).tell('addMinutes');
    expect(table.game.rules.timeBoxMinutes).toBe(15);
    table
      .wait(17 * MINUTE)
      .tell('addMinutes')
      .rebuild(ALL)
      .award(2)
      .next();
    expect(table.game.rules.timeBoxMinutes).toBe(22);
    expect(table.tell('end').act(1, 'playAgain').game.rules.timeBoxMinutes).toBe(10);
  });

  it('needs no decider once there is time again', () => {
    const table = new Table({ rules: { timeBoxMinutes: 1 } }).award(2).next().wait(MINUTE).award(3);
    expect(table.game.match.decider).toBe(3);
    expect(table.tell('addMinutes').game.match.decider).toBeNull();
  });
});

describe('playing on after the ending', () => {
  it('goes on with the next round and the same scores, to the new goal', () => {
    const table = new Table({ rules: { goal: 1 } }).award(3).tell('keepPlaying', undefined, { goal: 3 });
    expect(table.view(1)).toMatchObject({ round: { number: 2, judge: 2 }, match: { number: 1, goal: 3 } });
    expect(table.rebuild(ALL).win(3, 1).phase).toBe('verdict');
    expect(table.win(3, 1).stage.winners).toEqual([3]);
    expect(table.act(1, 'playAgain').game.match.goal).toBe(1);
  });

  it('lets the winner judge, where that is the rule', () => {
    const table = new Table({ rules: { goal: 1, winnerJudges: true } }).award(4);
    expect(table.tell('keepPlaying', undefined, { goal: 3 }).judge).toBe(4);
  });

  it('brings five minutes if fewer are left', () => {
    const table = new Table({ rules: { goal: 1, timeBoxMinutes: 10 } }).award(3).wait(9 * MINUTE);
    expect(table.tell('keepPlaying', undefined, { goal: 3 }).game.rules.timeBoxMinutes).toBe(15);
  });

  it('brings five minutes if the clock ended the game', () => {
    const table = new Table({ rules: { timeBoxMinutes: 1 } }).wait(2 * MINUTE).award(3);
    expect(
      table
        .tell('keepPlaying', undefined, { goal: 4 })
        .wait(4 * MINUTE)
        .award(3).phase,
    ).toBe('verdict');
  });
});

it('an endless game goes on until the green cards run out, and the most cards win', () => {
  const table = new Table({ prompts: 40, rules: { endless: true } });
  expect(table.game.match.goal).toBe(ENDLESS);
  while (table.phase !== 'over') table.award(table.judge === 2 ? 3 : 2).next();
  expect([table.scores, table.stage.winners]).toEqual([[0, 30, 10, 0], [2]]);
});

it('a fixed judge judges every round for which they are there', () => {
  const table = new Table({ seats: 5, rules: { winnerJudges: true, goal: 9 } }).tell('fixJudge', 3);
  const nextJudge = () => table.award(5).next().judge;
  expect([nextJudge(), nextJudge()]).toEqual([3, 3]);
  expect(table.tell('absent', 3).judge).toBe(4);
  table.rebuild([1, 2, 4, 5]).tell('arrive', 3);
  expect(nextJudge()).toBe(3);
  expect(table.tell('end').act(1, 'playAgain').judge).toBe(3);
  table.tell('fixJudge', undefined);
  expect(nextJudge()).toBe(5);
});

it('at a relaxed pace a verdict waits for a press, and has a whole wait when the pace is changed', () => {
  const table = new Table({ rules: { relaxed: true } }).award(2);
  expect([nextDeadline(table.game), table.wait(10 * MINUTE).phase]).toEqual([null, 'verdict']);
  expect(table.change({ relaxed: false }).wait(14_999).phase).toBe('verdict');
  expect(table.wait(1).phase).toBe('playing');
});

describe('a change of decks', () => {
  const isOld = (card) => card < 100;
  const swapped = () =>
    new Table({ answers: 100, prompts: 100, rules: { goal: 30 } }).award(2).restock(130, 130, isOld);

  it('leaves hands and scores as they are, also under a new host', () => {
    const table = swapped();
    const [hand, won] = [table.hand(3), table.view(3).won];
    expect(hand.every(isOld)).toBe(true);
    expect(table.rebuild(ALL).view(3)).toMatchObject({ hand, won });
    expect(census(table.game)).toEqual({ answers: range(130), prompts: range(130) });
  });

  it('never deals a dropped card again, however often the discards are shuffled', () => {
    const table = swapped();
    const held = ALL.flatMap((seat) => table.hand(seat));
    for (const _ of range(20)) {
      table.next();
      const dealt = ALL.flatMap((seat) => table.hand(seat)).filter((card) => !held.includes(card));
      expect([...dealt, ...table.game.round.prompts].filter(isOld)).toEqual([]);
      table.award(table.awaited[0]);
    }
  });

  it('deals a deck again when it is brought back', () => {
    const table = swapped().restock(130, 130);
    expect(table.game.answers.stack.filter(isOld).length).toBeGreaterThan(75);
    expect(census(table.game)).toEqual({ answers: range(130), prompts: range(130) });
  });
});
