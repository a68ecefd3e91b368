import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../lib/core/limits.ts';
import { foldEdits, loadOwnDeck, loadOwnDecks, saveOwnDeck } from '../../lib/store/own-decks.ts';
import { fillDisk } from '../store/full-disk.ts';
import { allRaw, putRaw, wipe } from '../support/database.ts';

const card = (title, note = '') => ({ title, note });
const [SOUP, CAT] = [card('Soup', 'Hot.'), card('Cat', 'Aloof.')];
const PICNIC = { name: 'Picnic', red: [SOUP, CAT], green: [card('Damp')] };

const NAME = { deckId: 'a', box: { part: 'name' } };
const titleOf = (title) => ({ deckId: 'a', box: { part: 'title', pile: 'red', title } });
const noteOf = (title) => ({ deckId: 'a', box: { part: 'note', pile: 'red', title } });
const stored = () => loadOwnDeck('a');
const storedRed = async () => (await stored()).red;

/** The editor without its screen. Each has a memory of its own, and all share the store. */
async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../components/state/own-decks.ts')),
    ...(await import('../../components/state/messages.ts')),
    ...(await import('../../components/screens/decks/history.ts')),
    ...(await import('../../components/screens/decks/typing.ts')),
    ...(await import('../../components/screens/decks/changes.ts')),
  };
  onTestFinished(tab.followOwnDecks());
  await tab.restoreRefused();
  /** Gives the title box of the card at this place each text in turn. */
  const retitle = async (place, ...texts) => {
    for (const text of texts) await tab.type(titleOf(tab.ownDeck('a').red[place].title), text);
  };
  return { ...tab, retitle };
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await wipe();
  await saveOwnDeck('a', PICNIC);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('a chosen picture', () => {
  const SLOW_SOUP = { ...SOUP, picture: 'snail' };

  it('is stored at once, and outlasts a new title, a new note and the folding of edits', async () => {
    const tab = await openTab();
    await tab.choosePicture('a', 'red', SOUP, 'snail');
    expect(await storedRed()).toEqual([SLOW_SOUP, CAT]);
    await tab.retitle(0, 'Stew');
    await tab.type(noteOf('Stew'), 'Thick.');
    await foldEdits('a');
    expect(await storedRed()).toEqual([{ title: 'Stew', note: 'Thick.', picture: 'snail' }, CAT]);
  });

  it('is one step to undo, and comes back with a deleted card', async () => {
    const tab = await openTab();
    await tab.choosePicture('a', 'red', SOUP, 'snail');
    await tab.choosePicture('a', 'red', SLOW_SOUP, 'snail');
    await tab.deleteCard('a', 'red', SLOW_SOUP);
    await tab.go('undo');
    expect(await storedRed()).toEqual([SLOW_SOUP, CAT]);
    await tab.go('undo');
    expect(await stored()).toStrictEqual(PICNIC);
    await tab.go('redo');
    expect(await storedRed()).toEqual([SLOW_SOUP, CAT]);
  });

  it('is refused for a card that has gone', async () => {
    const tab = await openTab();
    expect(await tab.choosePicture('a', 'red', card('Rain'), 'snail')).toBe('gone');
  });
});

describe('typing', () => {
  it('is stored at each keystroke, while the box shows exactly what was typed', async () => {
    const tab = await openTab();
    await tab.type(noteOf('Soup'), 'Too hot ');
    await tab.type(NAME, 'Lunch');
    expect(await stored()).toEqual({ ...PICNIC, name: 'Lunch', red: [card('Soup', 'Too hot'), CAT] });
    expect(tab.typedIn(noteOf('Soup')).text).toBe('Too hot ');
  });

  it('faster than the store ends with the last text', async () => {
    const tab = await openTab();
    const first = tab.type(titleOf('Soup'), 'Soups');
    await Promise.resolve();
    await Promise.all([first, tab.type(titleOf('Soup'), 'Soupstone'), tab.type(noteOf('Soup'), 'Thin.')]);
    expect(await storedRed()).toEqual([card('Soupstone', 'Thin.'), CAT]);
  });

  it('may pass through an empty title and through another card’s', async () => {
    const tab = await openTab();
    await tab.retitle(0, 'S', '');
    expect([await stored(), tab.typedIn(titleOf('Soup')).fault]).toEqual([PICNIC, 'no-title']);
    await tab.retitle(0, 'c', 'ca', 'cat');
    expect([await stored(), tab.typedIn(titleOf('Soup')).fault]).toEqual([PICNIC, 'repeated']);
    await tab.retitle(0, 'cats');
    expect(await storedRed()).toEqual([card('cats', 'Hot.'), CAT]);
  });

  it('writes the deck itself, which a room would send out, only after a rest', async () => {
    const tab = await openTab();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const deckWrites = () =>
      put.mock.calls.filter(([, key]) => key === 'deck/a').map(([{ value }]) => value.red);
    for (const text of ['C', 'Co', 'Col', 'Cold']) {
      await tab.type(noteOf('Soup'), text);
      vi.advanceTimersByTime(1_000);
    }
    await tab.inTurn(() => expect(deckWrites()).toEqual([]));
    vi.advanceTimersByTime(1_000);
    await tab.inTurn(() => expect(deckWrites()).toEqual([[card('Soup', 'Cold'), CAT]]));
  });

  it.each([
    ['long-note', noteOf('Soup'), 'x'.repeat(LIMITS.note + 1)],
    ['repeated', titleOf('Soup'), 'CAT'],
    ['no-name', NAME, ' '],
  ])(
    'that is refused as %s is still in its box in the next tab, until it is mended',
    async (fault, box, text) => {
      await (await openTab()).type(box, text);
      const tab = await openTab();
      expect([tab.typedIn(box), await stored()]).toMatchObject([{ text, fault }, PICNIC]);
      await tab.type(box, 'Soup');
      expect((await openTab()).typedIn(box)).toBeUndefined();
    },
  );

  it('of a title that was taken goes in once the other card has gone', async () => {
    const tab = await openTab();
    await tab.retitle(0, 'Cat');
    await tab.stopTyping();
    await tab.deleteCard('a', 'red', CAT);
    expect(await storedRed()).toEqual([card('Cat', 'Hot.')]);
  });

  it('stays in its box while the disk is full, and is stored afterwards', async () => {
    const tab = await openTab();
    const disk = fillDisk();
    await tab.retitle(0, 'Stew', 'Stews');
    await tab.stopTyping();
    expect([tab.typedIn(titleOf('Soup')), await stored()]).toMatchObject([
      { text: 'Stews', fault: 'not-stored' },
      PICNIC,
    ]);
    disk.mockRestore();
    await tab.stopTyping();
    expect(await storedRed()).toEqual([card('Stews', 'Hot.'), CAT]);
  });
});

describe('undo', () => {
  it('takes back a run of typing as one step, and a run that changed nothing is none', async () => {
    const tab = await openTab();
    for (const run of [
      ['S', 'St', 'Stew'],
      ['Stews', 'Stew'],
      ['', 'P', 'Pie'],
    ]) {
      await tab.retitle(0, ...run);
      await tab.stopTyping();
    }
    await tab.go('undo');
    expect(await storedRed()).toEqual([card('Stew', 'Hot.'), CAT]);
    await tab.go('undo');
    expect([await stored(), tab.canGo('undo')]).toEqual([PICNIC, false]);
  });

  it('brings the quip back after a card was deleted and its title added again', async () => {
    const tab = await openTab();
    await tab.deleteCard('a', 'red', SOUP);
    await tab.addCard('a', 'red', card('Soup'));
    await tab.go('undo');
    expect(tab.latest.value).toMatchObject({ undid: true, step: { deed: 'added', name: 'Soup' } });
    await tab.go('undo');
    expect(await stored()).toEqual(PICNIC);
  });

  it('puts a card that was moved to the other pile back in its place', async () => {
    const tab = await openTab();
    await tab.moveCard('a', 'red', SOUP);
    expect(await stored()).toMatchObject({ red: [CAT], green: [card('Damp'), SOUP] });
    await tab.addCard('a', 'red', card('damp'));
    expect(await tab.moveCard('a', 'green', card('Damp'))).toBe('repeated');
    for (const _ of ['add', 'move']) await tab.go('undo');
    expect(await stored()).toEqual(PICNIC);
  });

  it.each(['deleteCard', 'moveCard'])(
    'brings both cards back after %s has freed a refused title',
    async (free) => {
      const tab = await openTab();
      await tab.retitle(0, 'cat');
      await tab.stopTyping();
      await tab[free]('a', 'red', CAT);
      expect(await storedRed()).toEqual([card('cat', 'Hot.')]);
      for (const _ of ['title', 'card']) await tab.go('undo');
      expect(await stored()).toEqual(PICNIC);
    },
  );

  it('of an import takes out only the cards that it brought', async () => {
    const tab = await openTab();
    await tab.importInto('a', {
      name: 'More',
      red: [card('Rain'), card('Cat', 'Other.')],
      green: [card('Cat')],
    });
    expect(await stored()).toMatchObject({
      red: [SOUP, CAT, card('Rain')],
      green: [card('Damp'), card('Cat')],
    });
    await tab.go('undo');
    expect(await stored()).toEqual(PICNIC);
  });

  it('can be tried again if the disk was full', async () => {
    const tab = await openTab();
    await tab.deleteDeck('a', 'Picnic');
    const disk = fillDisk();
    await tab.go('undo');
    expect(tab.toastWords.value).toContain('disk may be full');
    disk.mockRestore();
    await tab.go('undo');
    expect(await stored()).toEqual(PICNIC);
  });

  it('goes back through any changes, refused text and all, and redo goes forward again', async () => {
    const text = fc.constantFrom('', 'Soup', 'cat', 'Pie', 'Pies ', 'x'.repeat(LIMITS.note + 1));
    const title = fc.constantFrom('Soup', 'Cat', 'Pie');
    const onCard = (act) =>
      fc
        .tuple(fc.nat(), fc.array(text, { minLength: 1, maxLength: 3 }))
        .map(([nth, texts]) => async (tab) => {
          const { length } = tab.ownDeck('a')?.red ?? [];
          if (length > 0) await act(tab, nth % length, texts, tab.ownDeck('a').red[nth % length]);
        });
    const change = fc.oneof(
      onCard((tab, place, texts) => tab.retitle(place, ...texts)),
      onCard((tab, _, [text], { title }) => tab.type(noteOf(title), text)),
      onCard((tab, _, __, card) => tab.deleteCard('a', 'red', card)),
      onCard((tab, _, __, card) => tab.moveCard('a', 'red', card)),
      onCard((tab, _, [text]) => tab.type(NAME, text)),
      title.map((one) => (tab) => tab.addCard('a', 'red', card(one))),
      fc
        .uniqueArray(title)
        .map(
          (titles) => (tab) =>
            tab.importInto('a', { ...PICNIC, red: titles.map((one) => card(one, 'New.')) }),
        ),
      fc.constant((tab) =>
        tab.ownDeck('a') ? tab.deleteDeck('a', 'Picnic') : tab.addDeck('a', PICNIC, 'imported'),
      ),
      fc.constant((tab) => tab.passOnEdits()),
    );
    const state = async (tab) => {
      const decks = await loadOwnDecks();
      expect(tab.ownDecks.value).toEqual(decks);
      const boxes = decks.flatMap(({ deck }) =>
        deck.red.flatMap(({ title }) => [titleOf(title), noteOf(title)]),
      );
      return [decks, [NAME, ...boxes].map((box) => tab.typedIn(box)?.text)];
    };
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 4, maxLength: 14 }), async (changes) => {
        await wipe();
        await saveOwnDeck('a', PICNIC);
        const tab = await openTab();
        const first = await state(tab);
        for (const make of changes) {
          await make(tab);
          await tab.stopTyping();
        }
        const last = await state(tab);
        while (tab.canGo('undo')) await tab.go('undo');
        expect(await state(tab)).toEqual(first);
        while (tab.canGo('redo')) await tab.go('redo');
        expect(await state(tab)).toEqual(last);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('two tabs', () => {
  it('keep each other’s edits, and come to show the same', async () => {
    const [one, other] = [await openTab(), await openTab()];
    await Promise.all([one.type(noteOf('Soup'), 'Cold.'), other.addCard('a', 'red', card('Rain'))]);
    await Promise.all([one.passOnEdits(), other.passOnEdits()]);
    const red = [card('Soup', 'Cold.'), CAT, card('Rain')];
    await vi.waitFor(() => expect([one, other].map((tab) => tab.ownDeck('a').red)).toEqual([red, red]));
    await one.go('undo');
    expect(await storedRed()).toEqual([SOUP, CAT, card('Rain')]);
  });

  it('lose neither quip when one undoes a deletion whose title the other has used', async () => {
    const one = await openTab();
    await one.deleteCard('a', 'red', SOUP);
    const other = await openTab();
    await other.addCard('a', 'red', card('soup', 'New.'));
    await other.passOnEdits();
    await vi.waitFor(() => expect(one.ownDeck('a').red).toHaveLength(2));
    await one.go('undo');
    expect(await storedRed()).toEqual([CAT, card('soup', 'Hot.')]);
    await one.go('redo');
    expect(await storedRed()).toEqual([CAT, card('soup', 'New.')]);
  });

  it('say why an edit cannot be undone once the other has deleted its card', async () => {
    const [one, other] = [await openTab(), await openTab()];
    await one.type(noteOf('Soup'), 'Cold.');
    await other.deleteCard('a', 'red', SOUP);
    await other.passOnEdits();
    await vi.waitFor(() => expect(one.ownDeck('a').red).toEqual([CAT]));
    await one.go('undo');
    expect(one.toastWords.value).toContain('another tab');
  });
});

describe('the journal', () => {
  const SWAPPED = [card('Cat', 'Hot.'), card('Soup', 'Aloof.')];

  /** Made twice, these edits would cancel out. */
  async function swapTitles() {
    const tab = await openTab();
    await tab.retitle(0, 'Spare');
    await tab.retitle(1, 'Soup');
    await tab.retitle(0, 'Cat');
    return tab;
  }

  it('keeps its edits if folding fails, and goes once they are in the deck', async () => {
    const tab = await swapTitles();
    const disk = fillDisk();
    await tab.passOnEdits();
    disk.mockRestore();
    expect(await storedRed()).toEqual(SWAPPED);
    await tab.passOnEdits();
    expect([await storedRed(), Object.keys(await allRaw())]).toEqual([SWAPPED, ['deck/a']]);
  });

  it('gives each edit once to whoever reads while it is being folded', async () => {
    await swapTitles();
    const [red] = await Promise.all([storedRed(), foldEdits('a')]);
    expect(red).toEqual(SWAPPED);
  });

  it('is not applied to a deck that is saved over it, and goes with its deck', async () => {
    await swapTitles();
    await saveOwnDeck('a', PICNIC);
    expect(await stored()).toEqual(PICNIC);
    await saveOwnDeck('a', undefined);
    expect(await allRaw()).toEqual({});
  });

  it('begins again after it was damaged', async () => {
    const tab = await swapTitles();
    await tab.passOnEdits();
    await putRaw({ 'deck-edits/a': 'nonsense' });
    await tab.type(NAME, 'Lunch');
    expect(await stored()).toEqual({ ...PICNIC, name: 'Lunch', red: SWAPPED });
  });
});
