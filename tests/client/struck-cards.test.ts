import { describe, expect, it } from 'vitest';
import { cardLostBetween } from '../../lib/client/cards-lost.ts';
import { libraryOf } from '../../lib/decks/library.ts';
import { PACKS } from '../../lib/decks/packs.ts';
import { saveOwnDeck } from '../../lib/store/own-decks.ts';
import { saveSettings } from '../../lib/store/settings.ts';
import { loadStruck, saveStruck } from '../../lib/store/struck-cards.ts';
import { packs } from '../support/packs.ts';
import { launch, profile, stopped, until } from './harness.ts';

const ALL_BUT_PARTY = PACKS.filter((id) => id !== 'party');
const RED = libraryOf(ALL_BUT_PARTY.map((id) => packs[id])).red.length;
const SHOES = { pile: 'red', title: packs.family.red[0].title };

async function hosting(kind = 'offline') {
  const dana = launch();
  dana.send({ type: 'start', kind, profile });
  await until(() => dana.snapshot.view?.room.supply.red && (kind === 'offline' || dana.snapshot.view.game));
  return dana;
}

const ask = (view, request) =>
  view.send({ type: 'ask', request, round: view.snapshot.view.game?.round.id ?? 0 });
const redIn = ({ snapshot }) => snapshot.view?.room.supply.red;
const handOf = ({ snapshot }) => snapshot.view.game.hand.map((id) => snapshot.cards.red[id].title);

it('a new host has every pack but Party', async () => {
  const { snapshot } = await hosting();
  expect(snapshot.view.room.decks.map(({ source }) => source.id)).toEqual(ALL_BUT_PARTY);
});

describe('a struck card', () => {
  it('is stored once, whatever its case, until it is brought back', async () => {
    for (const title of ['Soup', 'Rain', 'SOUP']) await saveStruck({ pile: 'red', title }, true);
    await saveStruck({ pile: 'green', title: 'Soup' }, false);
    await saveStruck({ pile: 'red', title: 'rain' }, false);
    expect(await loadStruck()).toEqual([{ pile: 'red', title: 'SOUP' }]);
  });

  it('is left out of a new room, from packs and own decks alike', async () => {
    const red = [SHOES.title.toUpperCase(), 'The Fern'].map((title) => ({ title, note: '' }));
    await saveOwnDeck('a', { name: 'Ours', red, green: [] });
    await saveSettings({
      decks: [
        { kind: 'pack', id: 'family' },
        { kind: 'own', id: 'a' },
      ],
    });
    await saveStruck(SHOES, true);
    expect(redIn(await hosting())).toBe(packs.family.red.length);
  });

  it('leaves a lobby that is open, and comes back to it', async () => {
    const dana = await hosting();
    expect(redIn(dana)).toBe(RED);
    await saveStruck(SHOES, true);
    await until(() => redIn(dana) === RED - 1);
    await saveStruck(SHOES, false);
    await until(() => redIn(dana) === RED);
  });

  it('leaves a room that was closed when it was struck', async () => {
    const first = await hosting();
    const { code } = first.snapshot.view.room;
    await stopped(first);
    await saveStruck(SHOES, true);
    const second = launch();
    await until(() => second.snapshot.connection?.trouble === 'stranded' || redIn(second) === RED - 1);
    second.send({ type: 'continueAlone' });
    await until(() => redIn(second) === RED - 1);
    expect(second.snapshot.view.room.code).toBe(code);
  });

  it('leaves a game at once, with a word to its holder, and is not in the next', async () => {
    const dana = await hosting('practice');
    const before = { ...dana.snapshot };
    const struck = handOf(dana).slice(0, 2);
    for (const title of struck) await saveStruck({ pile: 'red', title }, true);
    await until(() => dana.snapshot.view.game.struck.answers.length === 2);
    expect(handOf(dana).filter((title) => !struck.includes(title))).toHaveLength(5);
    expect(cardLostBetween(before, dana.snapshot)()).toBe(
      `“${struck[0]}” has been struck, so you have another card.`,
    );
    for (const type of ['end', 'toLobby']) ask(dana, { type });
    await until(() => redIn(dana) === RED - 2);
  });
});

it('an author is told of a card that is taken out, and not of one that is edited', async () => {
  const dana = await hosting();
  const after = async (request, title) => {
    const before = { ...dana.snapshot };
    ask(dana, { pile: 'red', ...request });
    await until(() => dana.snapshot.written.yours[0]?.card.title === title);
    return cardLostBetween(before, dana.snapshot)?.();
  };
  const [typo, fern] = ['The Frn', 'The Fern'].map((title) => ({ title, note: '' }));
  expect([
    await after({ type: 'addCard', card: typo }, typo.title),
    await after({ type: 'editCard', was: { pile: 'red', title: typo.title }, card: fern }, fern.title),
    await after({ type: 'removeCard', title: fern.title }, undefined),
  ]).toEqual([undefined, undefined, 'Your card “The Fern” has been taken out.']);
});
