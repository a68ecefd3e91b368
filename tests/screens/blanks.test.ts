import { beforeEach, describe, expect, it } from 'vitest';
import { isBlank } from '../../lib/game/state.ts';
import { blanksToWrite } from '../../lib/game/view.ts';
import { loadDrafts } from '../../lib/store/drafts.ts';
import { CODE } from '../../workbench/fixtures/samples.ts';
import { DANA, room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { putRaw, wipe } from '../support/database.ts';
import { openView } from './view.ts';

const WORDS = 'Wet socks';

const red = (card) => ({ pile: 'answers', card });
const green = (card) => ({ pile: 'prompts', card });

/** Sam holds this many blanks, and may play. */
function dealt(count = 1) {
  const blanksIn = (table) => table.view(SAM).hand.filter(isBlank);
  const table = room({ rules: { wild: true }, bots: 2 }).start(
    (deal) => deal.view().stage.phase === 'playing' && blanksIn(deal).length === count,
  );
  return [table, ...blanksIn(table)];
}

/** Dana has this many blank prompts to write. */
function turnedUp(count = 1) {
  const blanksIn = (table) => blanksToWrite(table.view(DANA)).map(({ card }) => card);
  const table = room({ rules: { wild: true, twoForOne: count === 2 } }).start(
    (deal) => blanksIn(deal).length === count,
  );
  return [table, ...blanksIn(table)];
}

/** The same moment, but for these parts of the game. For what only a rare shuffle would bring about. */
function amended({ view, ...snapshot }, changes) {
  return { ...snapshot, view: { ...view, game: { ...view.game, ...changes } } };
}

async function open(snapshot) {
  const { show, currentScene, changeDrafts, withWords, blankText } = await openView(snapshot, () => [
    import('../../components/screens/game/blank.tsx'),
    import('../../components/state/blanks.ts'),
    import('../../components/state/drafts.ts'),
    import('../../components/state/scene.ts'),
  ]);
  return {
    show,
    read: (blank) => blankText(currentScene.value, blank),
    write(blank, text = WORDS) {
      const scene = currentScene.value;
      changeDrafts((old) => withWords(blank, text, old, scene));
    },
  };
}

async function writtenBySam() {
  const [table, card] = dealt();
  const view = await open(table.seenBy(SAM));
  view.write(red(card));
  return { table, card, view };
}

async function playedBySam() {
  const { table, card, view } = await writtenBySam();
  view.show(table.act(SAM, { type: 'play', card, text: WORDS }).seenBy(SAM));
  return { table, card, view };
}

beforeEach(wipe);

describe('the words on a blank', () => {
  it('are on no other blank, of either colour', async () => {
    const [table, one, other] = dealt(2);
    const view = await open(table.seenBy(SAM));
    view.write(red(one));
    expect([red(one), red(other), green(one)].map(view.read)).toEqual([WORDS, '', '']);
    view.write(red(other), 'Dry toast');
    expect([red(one), red(other)].map(view.read)).toEqual([WORDS, 'Dry toast']);
  });

  it('stay on it through later rounds, a new code and a closed popup', async () => {
    const { table, card, view } = await writtenBySam();
    table.act(SAM, { type: 'play', card: table.view(SAM).hand.find((held) => held !== card) });
    view.show(table.award(SAM).seenBy(SAM));
    table.until('playing').with({ code: 'NEWC0DE2' });
    expect((await open(table.seenBy(SAM))).read(red(card))).toBe(WORDS);
  });

  it('are not in another room, and are there on coming back', async () => {
    const { table, card, view } = await writtenBySam();
    view.show(dealt()[0].amend(SAM, { key: 'a key for another room' }).seenBy(SAM));
    expect(view.read(red(card))).toBe('');
    view.show(table.seenBy(SAM));
    expect(view.read(red(card))).toBe(WORDS);
  });

  it('are not in the next game', async () => {
    const { table, card } = await writtenBySam();
    const match = { ...table.view().match, number: 2 };
    expect((await open(amended(table.seenBy(SAM), { match }))).read(red(card))).toBe('');
  });

  it('go once it has left the hand unplayed', async () => {
    const { table, card, view } = await writtenBySam();
    view.show(amended(table.seenBy(SAM), { hand: [1, 2, 3, 4, 5] }));
    view.show(table.seenBy(SAM));
    expect(view.read(red(card))).toBe('');
  });

  it('are not wiped from the store by another view that never had them', async () => {
    const [table, one, other] = dealt(2);
    const [popup, bigTable] = [await open(table.seenBy(SAM)), await open(table.seenBy(SAM))];
    popup.write(red(one));
    bigTable.show(table.act(SAM, { type: 'play', card: other, text: 'Dry toast' }).seenBy(SAM));
    bigTable.show(table.award(SAM).seenBy(SAM));
    expect((await loadDrafts()).writings).toMatchObject([{ card: one, text: WORDS }]);
  });
});

describe('a blank that was played', () => {
  it.each([
    ['is taken back', (table, card) => table.act(SAM, { type: 'takeBack', card })],
    [
      'comes back because the judge turns up another card',
      (table) => table.act(DANA, { type: 'anotherPrompt' }),
    ],
    ['comes back because its player must judge', (table) => table.change({ type: 'absent', seat: DANA })],
  ])('keeps its words if it %s, for later rounds too', async (_, comeBack) => {
    const { table, card, view } = await playedBySam();
    const back = comeBack(table, card).seenBy(SAM);
    expect(back.view.game.hand).toContain(card);
    view.show(back);
    expect(view.read(red(card))).toBe(WORDS);
    view.show(amended(back, { round: { ...back.view.game.round, id: 9 } }));
    expect(view.read(red(card))).toBe(WORDS);
  });

  it('keeps them if it is taken back in another view', async () => {
    const [table, card] = dealt();
    const panel = await open(table.seenBy(SAM));
    panel.show(table.act(SAM, { type: 'play', card, text: WORDS }).seenBy(SAM));
    panel.show(table.act(SAM, { type: 'takeBack', card }).seenBy(SAM));
    expect(panel.read(red(card))).toBe(WORDS);
  });

  it('keeps them if its round begins again while the popup is closed', async () => {
    const { table, card } = await playedBySam();
    const round = { ...table.view().round, id: 2, after: 'restart' };
    const again = amended(table.seenBy(SAM), { round, hand: [card], played: [] });
    expect((await open(again)).read(red(card))).toBe(WORDS);
  });

  it('keeps them if the judge turns up another card while the popup is closed', async () => {
    const { table, card } = await playedBySam();
    expect((await open(table.act(DANA, { type: 'anotherPrompt' }).seenBy(SAM))).read(red(card))).toBe(WORDS);
  });

  it('leaves nothing stored after the verdict', async () => {
    const { table, view } = await playedBySam();
    view.show(table.award(SAM).seenBy(SAM));
    expect((await loadDrafts()).writings).toEqual([]);
  });

  it('is empty when it comes round again, though no view saw it go', async () => {
    const { table, card } = await playedBySam();
    const later = amended(table.award(SAM).until('playing').seenBy(SAM), { hand: [card] });
    expect((await open(later)).read(red(card))).toBe('');
  });
});

describe('a blank prompt', () => {
  it('keeps its words through a closed popup, for that round alone', async () => {
    const [table, card] = turnedUp();
    (await open(table.seenBy(DANA))).write(green(card));
    const view = await open(table.seenBy(DANA));
    expect(view.read(green(card))).toBe(WORDS);
    view.show(amended(table.seenBy(DANA), { round: { ...table.view().round, id: 5 } }));
    expect(view.read(green(card))).toBe('');
  });

  it('does not pass its words to the second of a pair', async () => {
    const [table, one, other] = turnedUp(2);
    const view = await open(table.seenBy(DANA));
    view.write(green(one));
    view.show(table.act(DANA, { type: 'write', card: one, text: WORDS }).seenBy(DANA));
    expect(view.read(green(other))).toBe('');
  });
});

describe('what release 1 had in the box', () => {
  const stored = (choice) => putRaw({ drafts: { version: 1, value: { blank: WORDS, ...choice } } });

  it('goes on the blank that was chosen', async () => {
    const [table, one, other] = dealt(2);
    await stored({ choice: `${CODE} 1 hand ${other}` });
    expect([red(one), red(other)].map((await open(table.seenBy(SAM))).read)).toEqual(['', WORDS]);
    expect(await loadDrafts()).not.toHaveProperty('blank');
  });

  it('goes on the prompt that the judge was writing', async () => {
    const [table, card] = turnedUp();
    await stored();
    expect((await open(table.seenBy(DANA))).read(green(card))).toBe(WORDS);
  });

  it('goes on no blank of another room', async () => {
    const [table, card] = dealt();
    await stored({ choice: `0THERR00 1 hand ${card}` });
    expect((await open(table.seenBy(SAM))).read(red(card))).toBe('');
  });
});
