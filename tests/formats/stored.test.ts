import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rememberedIn } from '../../lib/client/remembered.ts';
import { hashOf } from '../../lib/core/hash.ts';
import { deckText } from '../../lib/decks/deck.ts';
import { sumsOf } from '../../lib/room/group/comparing.ts';
import { printOf } from '../../lib/room/group/entries.ts';
import { Memory } from '../../lib/room/group/memory.ts';
import { sealerOf } from '../../lib/room/lineage/seal.ts';
import { signerFrom } from '../../lib/room/signer.ts';
import { loadDrafts } from '../../lib/store/drafts.ts';
import { loadPasted, loadRefusedTexts } from '../../lib/store/editor-drafts.ts';
import { loadKeptRooms, loadRoom } from '../../lib/store/kept-rooms.ts';
import { loadLastRoom } from '../../lib/store/last-room.ts';
import { redeemPass } from '../../lib/store/overlay-pass.ts';
import { loadOwnDecks } from '../../lib/store/own-decks.ts';
import { setAsideRecords } from '../../lib/store/records.ts';
import { loadKey } from '../../lib/store/release-1.ts';
import { loadRoomDeck } from '../../lib/store/room-decks.ts';
import { roomId } from '../../lib/store/saved-room.ts';
import { SeenCards } from '../../lib/store/seen-cards.ts';
import { loadSettings } from '../../lib/store/settings.ts';
import { loadStruck } from '../../lib/store/struck-cards.ts';
import { loadTrace } from '../../lib/store/trace.ts';
import { loadViewState } from '../../lib/store/view-state.ts';
import { putRaw, wipe } from '../support/database.ts';
import { remembered } from '../support/group.ts';
import { World } from '../support/world.ts';
import { frozen, RELEASES } from './frozen.ts';

describe('what release 1 stored', () => {
  const { json } = frozen(1);
  const store = json('store.json');
  const codes = json('codes.json');
  const id = roomId(store.room.value.secret);

  async function restore() {
    await wipe();
    await putRaw(store);
  }

  it('opens whole from the store, with nothing more set aside', async () => {
    await restore();
    expect(await loadSettings()).toMatchObject(store.settings.value);
    expect(await loadOwnDecks()).toMatchObject([{ id: 'book-club', deck: store['deck/book-club'].value }]);
    expect(await loadRoom(id)).toMatchObject(store.room.value);
    const { code, names, seenAt, ending, told } = store['last-room'].value;
    expect(await loadKeptRooms()).toMatchObject([{ id, codes: [code], names, seenAt }]);
    expect(await loadLastRoom()).toMatchObject({ seenAt, ending, told });
    expect(await loadKey(codes.code)).toBe(store.room.value.secret);
    expect(await loadDrafts()).toEqual({ invite: 'K7QM', servers: JSON.parse(store.drafts.value.servers) });
    expect((await loadViewState()).decksBeforeMeeting).toEqual([{ kind: 'pack', id: 'food' }]);
    expect((await SeenCards.load()).lastSeen('green', 'Warm')).toBe(2);
    const { token, tab, issuedAt } = store['overlay-pass'].value;
    expect(await redeemPass(token, tab, issuedAt)).toBe(true);
    expect(await setAsideRecords()).toEqual([store['set-aside/deck/lost/1800000000000'].value]);
  });

  it('reopens as a room that plays on to a winner', async () => {
    await restore();
    const { secret, view, history } = await loadRoom(id);
    const [{ hash }] = view.room.decks;
    const world = new World();
    const priya = world.browser({ signer: signerFrom(secret) });
    priya.deckCache.set(hash, await loadRoomDeck(hash));
    expect(hashOf(deckText(JSON.parse(priya.deckCache.get(hash))))).toBe(hash);
    priya.launch('reopen', { view, history });
    await world.until(() => priya.hosts);
    expect([priya.game.hand, priya.game.won]).toEqual([view.game.hand, view.game.won]);
    await priya.ask('fillTable');
    await priya.ask('resume');
    await world.playTo('over');
  });
});

describe('what release 2 stored', () => {
  const { json } = frozen(2);
  const store = json('store.json');
  const { id } = store['last-stay'].value;
  const saved = store[`room/${id}`].value;
  const { prints, sums, ...shown } = json('group.json');

  async function restore() {
    await wipe();
    await putRaw(store);
  }

  it('opens whole from the store, with nothing set aside', async () => {
    await restore();
    const { name, red, green } = json('deck.json');
    expect(await loadOwnDecks()).toMatchObject([{ id: 'book-club', deck: { name, red, green } }]);
    expect(await loadSettings()).toMatchObject(store.settings.value);
    expect(roomId(saved.secret)).toBe(id);
    expect(await loadRoom(id)).toMatchObject(saved);
    expect(await loadKeptRooms()).toMatchObject([store[`room-summary/${id}`].value]);
    expect(await loadLastRoom()).toMatchObject(store['last-stay'].value);
    expect(await loadDrafts()).toMatchObject(store.drafts.value);
    expect(await loadViewState()).toMatchObject(store['view-state'].value);
    expect(await loadRefusedTexts()).toMatchObject(store['refused-text'].value);
    expect(await loadPasted()).toBe(store['pasted-cards'].value);
    expect(await loadStruck()).toMatchObject(store['struck-cards'].value);
    expect(await loadTrace()).toMatchObject(store.trace.value);
    expect(await setAsideRecords()).toEqual([]);
  });

  it('has a seal that still vouches for its table', async () => {
    await restore();
    const { view, seal, secret } = await loadRoom(id);
    expect(sealerOf(view, seal, signerFrom(secret))).toBe(saved.seal.key);
  });

  it('has a memory that reads and hashes as it did', async () => {
    await restore();
    const { view, memory } = await loadRoom(id);
    expect(rememberedIn(memory, view.room)).toMatchObject(shown);
    expect(memory.map(printOf)).toEqual(prints);
    expect(sumsOf(new Memory(memory, Date))).toEqual(sums);
  });

  it('reopens as a group that plays on to a winner, and adds that game to its standings', async () => {
    await restore();
    const { secret, view, history, games, cheers, seal, memory } = await loadRoom(id);
    const world = new World();
    const priya = world.browser({ signer: signerFrom(secret) });
    for (const { hash } of view.room.decks) {
      priya.deckCache.set(hash, await loadRoomDeck(hash));
      expect(hashOf(deckText(JSON.parse(priya.deckCache.get(hash))))).toBe(hash);
    }
    priya.launch('reopen', { code: view.room.code, view, history, games, cheers, seal, memory });
    await world.until(() => priya.hosts);
    const { hand, won, struck, match } = saved.view.game;
    expect(priya.game).toMatchObject({ hand, won, struck, match });
    expect(priya.room.group.name).toBe(saved.view.room.group.name);
    expect(remembered(priya).standings).toMatchObject(shown.standings);
    await priya.ask('fillTable');
    await priya.ask('resume');
    await world.playTo('over');
    const wins = (standings, key) => standings.find((one) => one.key === key).wins;
    for (const { key } of shown.standings) {
      const member = priya.room.members.find((one) => one.key === key);
      const win = Number(priya.game.stage.winners.includes(member?.id));
      expect(wins(remembered(priya).standings, key)).toBe(wins(shown.standings, key) + win);
    }
  });
});

it('every key of the store has a frozen sample', () => {
  const source = readdirSync('lib/store').map((name) => readFileSync(`lib/store/${name}`, 'utf8'));
  // Each key, or prefix of keys, is a constant there. `CHANGES` names a channel.
  const keys = [...source.join('').matchAll(/const (?!CHANGES)[A-Z\d_]+ = '([^']+)';/g)].map(
    ([, key]) => key,
  );
  const sampled = RELEASES.flatMap((release) => Object.keys(frozen(release).json('store.json')));
  expect(new Set(sampled.map((key) => key.replace(/\/.*/, '/')))).toEqual(new Set(keys));
});
