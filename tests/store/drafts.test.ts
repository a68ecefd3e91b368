import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { loadDrafts, saveDrafts } from '../../lib/store/drafts.ts';
import { setAsideRecords } from '../../lib/store/records.ts';
import { loadViewState, saveViewState } from '../../lib/store/view-state.ts';
import { allRaw, putRaw, wipe } from '../support/database.ts';
import { fillDisk } from './full-disk.ts';

const servers = {
  broker: 'wss://example.org/',
  stun: '',
  turn: 'turn:example.org',
  username: 'team',
  credential: 'half typ',
  relayOnly: true,
  pageUrl: '',
};

/** Every field that release 1 wrote, as it wrote it. */
const RELEASE_1 = {
  name: 'Pri',
  invite: 'K7QM',
  pairing: 'a pasted code',
  blank: 'Wet so',
  choice: 'K7QMX2PD 12 hand -3',
  'card-pile': 'green',
  'card-title': 'Soggy',
  'card-note': 'damp, limp',
  servers: JSON.stringify(servers),
  'hand-hidden': 'yes',
  drawer: 'open',
  'unpaired-told': 'K7QMX2PD,2,3',
  'invite-tried': 'K7QM-X2PD',
  'decks-before-meeting': '[{"kind":"own","id":"book-club"}]',
};
const DRAFTS = {
  name: 'Pri',
  invite: 'K7QM',
  pairing: 'a pasted code',
  blank: 'Wet so',
  choice: { code: 'K7QMX2PD', round: 12, place: 'hand', which: -3 },
  card: { pile: 'green', title: 'Soggy', note: 'damp, limp' },
  servers,
};
const VIEW_STATE = {
  handHidden: true,
  drawerOpen: true,
  unpairedTold: 'K7QMX2PD,2,3',
  inviteTried: 'K7QM-X2PD',
  decksBeforeMeeting: [{ kind: 'own', id: 'book-club' }],
};

const storedByRelease1 = (value) => putRaw({ drafts: { version: 1, value } });

beforeEach(wipe);
afterEach(() => vi.restoreAllMocks());

describe('drafts', () => {
  it('are saved and wiped one at a time, whichever view does it', async () => {
    await Promise.all([saveDrafts({ name: 'Pri' }), saveDrafts({ choice: DRAFTS.choice, blank: 'Wet' })]);
    await saveDrafts({ blank: undefined });
    expect(await loadDrafts()).toEqual({ name: 'Pri', choice: DRAFTS.choice });
  });

  it('are set aside if they have the wrong shape', async () => {
    await putRaw({ drafts: { version: 2, value: { choice: 'K7QMX2PD 12 hand 4' } } });
    expect(await loadDrafts()).toEqual({});
    expect(await setAsideRecords()).toMatchObject([{ key: 'drafts', why: 'damaged' }]);
  });
});

describe('what release 1 kept as drafts', () => {
  it('comes through whole, and ends up as two records', async () => {
    await storedByRelease1(RELEASE_1);
    expect(await Promise.all([loadDrafts(), loadViewState()])).toEqual([DRAFTS, VIEW_STATE]);
    expect(await allRaw()).toEqual({
      drafts: { version: 2, value: DRAFTS },
      'view-state': { version: 1, value: VIEW_STATE },
    });
  });

  it('gains nothing that was not there', async () => {
    await storedByRelease1({ 'card-title': 'Socks' });
    expect(await loadDrafts()).toEqual({ card: { pile: 'red', title: 'Socks', note: '' } });
    expect(await loadViewState()).toEqual({ handHidden: false, drawerOpen: false });
  });

  it('keeps a hand hidden though a draft is saved first', async () => {
    await storedByRelease1(RELEASE_1);
    await saveDrafts({ name: 'Priya' });
    expect(await loadViewState()).toEqual(VIEW_STATE);
  });

  it('is the same to two views that open at once', async () => {
    await storedByRelease1(RELEASE_1);
    expect(await Promise.all([loadViewState(), loadViewState()])).toEqual([VIEW_STATE, VIEW_STATE]);
  });

  it('does not hide a hand again that has since been shown', async () => {
    await storedByRelease1(RELEASE_1);
    await loadViewState();
    await saveViewState({ handHidden: false });
    // As if the view had closed between storing the one record and tidying the other.
    await storedByRelease1(RELEASE_1);
    expect(await loadViewState()).toEqual({ ...VIEW_STATE, handHidden: false });
  });

  it('still opens, and stays as it was, in a browser that will store no more', async () => {
    await storedByRelease1(RELEASE_1);
    fillDisk();
    expect([await loadDrafts(), await loadViewState()]).toEqual([DRAFTS, VIEW_STATE]);
    expect(await allRaw()).toEqual({ drafts: { version: 1, value: RELEASE_1 } });
  });
});
