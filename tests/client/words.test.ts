import { describe, expect, it } from 'vitest';
import { cardsInView } from '../../lib/client/cards-in-view.ts';
import { cuesBetween, isMyTurn } from '../../lib/client/cues.ts';
import { judgesReading, nameOf } from '../../lib/client/names.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { BEAT_MS } from '../../lib/client/staging.ts';
import { libraryOf } from '../../lib/decks/library.ts';
import { DANA, KIT, PRIYA, SAM, game as staged } from '../../workbench/fixtures/staged-room.ts';
import { Table } from '../support/table.ts';
import { deckOf } from '../support/world.ts';

const roomOf = (...names) => ({
  members: names.map((name, index) => ({ id: index + 1, name })),
  bots: [],
  knocks: [],
});

describe('names', () => {
  it('tell two Sams apart, and a person from a bot of the same name', () => {
    const room = { ...roomOf('Sam', 'sam', 'Pip'), bots: [{ id: 4, persona: 0 }] };
    expect([1, 2, 3, 4, 9, null].map((id) => nameOf(room, id))).toEqual([
      'Sam',
      'sam 2',
      'Pip',
      'Pip 2',
      'Someone',
      'Mr. Nobody',
    ]);
  });

  it('stay apart when somebody is called "Sam 2" already', () => {
    const room = roomOf('Sam', 'Sam 2', 'Sam', 'Sam 3');
    expect(new Set([1, 2, 3, 4].map((id) => nameOf(room, id))).size).toBe(4);
  });

  it.each([
    ['My Shoes', 'Dana’s shoes'],
    ['My To-Do List', 'Dana’s to-do list'],
    ['my TV', 'Dana’s TV'],
    ['Myths', undefined],
  ])('give "%s" to the judge as %s', (title, reading) => {
    expect(judgesReading({ room: roomOf('Dana'), game: new Table().view(2) }, { title })).toBe(reading);
  });

  it('keep a right-to-left name from turning the sentence round', () => {
    expect(judgesReading({ room: roomOf('دانا'), game: new Table().view(2) }, { title: 'My Hat' })).toBe(
      '\u2068دانا\u2069’s hat',
    );
  });
});

it('each step of a round is put into words once', () => {
  const table = new Table({ rules: { goal: 1 } });
  const library = libraryOf([deckOf(300, 100, 'A quip.')]);
  let before = NO_ROOM;
  const cues = () => {
    const game = table.view(2);
    const view = { room: { ...roomOf('Dana', 'Sam', 'Priya', 'Lee'), you: 2 }, game };
    const after = { ...NO_ROOM, connection: { is: 'connected' }, view, cards: cardsInView(game, library) };
    const found = cuesBetween(before, after).map(({ kind, words }) => words ?? kind);
    before = after;
    return found;
  };
  expect(cues()).toEqual([`Dana is looking for Green ${table.game.round.prompts[0]}.`, 'turn']);
  table.closeTable();
  expect([cues(), isMyTurn(before)]).toEqual([[], false]);
  const [first, second, third] = table.stage.table.map(({ card }) => `Red ${card}`);
  table.act(1, { type: 'turn', slot: 1 });
  expect(cues()).toEqual([`${second}. A quip.`]);
  table.act(1, 'turnAll');
  expect(cues()).toEqual([`${first}. ${third}.`]);
  const winning = [first, second, third][table.slotOf(3)];
  table.award(3);
  expect(cues()).toEqual(['suspense', `Priya takes it with ${winning}.`, 'Priya wins!']);
  expect(cues()).toEqual([]);
});

it('the green card is announced once its deck has arrived, and not before', () => {
  const game = new Table().view(2);
  const view = { room: { ...roomOf('Dana', 'Sam', 'Priya', 'Lee'), you: 2 }, game };
  const fetching = { ...NO_ROOM, view, progress: 0 };
  const ready = { ...NO_ROOM, view, cards: cardsInView(game, libraryOf([deckOf(500, 500)])) };
  expect(cuesBetween(NO_ROOM, fetching)).toEqual([]);
  expect(cuesBetween(fetching, ready)).toEqual([
    { kind: 'prompt', words: `Dana is looking for Green ${game.round.prompts[0]}.` },
  ]);
});

describe('remarks', () => {
  function remarksWhen(table, happen, you = DANA) {
    const seen = () => ({ ...NO_ROOM, ...table.seenBy(you) });
    const before = seen();
    happen(table);
    return cuesBetween(before, seen())
      .filter(({ kind }) => kind === 'remark')
      .map(({ words, afterMs }) => [words, afterMs]);
  }

  it.each([{}, { judgesChoice: true }])('tell of a card that was put back, once, under %j', (rules) => {
    const table = staged(rules).until('playing');
    expect(remarksWhen(table, () => table.act(DANA, { type: 'anotherPrompt' }), SAM)).toEqual([
      [expect.stringContaining('turned up another card'), undefined],
    ]);
    expect(remarksWhen(table, () => table.until('judging'), SAM)).toEqual([]);
  });

  it('name those who called it and the crowd’s favourite, but no wrong guess, and wait for the reveal', () => {
    const table = staged().watchedBy('Kit').back(PRIYA, SAM).back(SAM, PRIYA).back(KIT, PRIYA);
    expect(remarksWhen(table, () => table.award(SAM))).toEqual([
      ['Priya called it.', BEAT_MS.pair],
      [expect.stringMatching(/^The crowd’s favourite: \w/), BEAT_MS.pair],
    ]);
  });

  it('are none after a plain verdict', () => {
    expect(remarksWhen(staged().until('judging'), (table) => table.award(SAM))).toEqual([]);
  });
});
