import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { faults, join } from '../../components/screens/home/entering.ts';
import { drafts, setDraft } from '../../components/state/drafts.ts';
import { dropInvitation, invitation } from '../../components/state/invitation.ts';
import { toastWords } from '../../components/state/messages.ts';
import { screen } from '../../components/state/screen.ts';
import { changeSettings } from '../../components/state/settings.ts';
import { closeSheet, wantedSheet } from '../../components/state/sheet.ts';
import { setViewState } from '../../components/state/view-state.ts';
import { followInvitations, receive } from '../../components/wiring/invitations.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { PUBLIC_RELAY } from '../../lib/link/servers.ts';
import { inviteKey } from '../../lib/room/invite.ts';
import { saveRoom } from '../../lib/store/kept-rooms.ts';
import { SERVERS } from '../../workbench/fixtures/samples.ts';
import { room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { wipe } from '../support/database.ts';
import { clientWith } from './client.ts';

const [OLD, NEW, OTHER] = ['A1AA1AAA', 'B2BB2BBB', 'C3CC3CCC'];
const SEEKING = { is: 'seeking', trouble: 'searching', canHost: true };

beforeEach(async () => {
  await wipe();
  closeSheet();
  dropInvitation();
  setDraft('invite', undefined);
  setViewState('inviteTried', undefined);
});
afterEach(() => vi.useRealTimers());

function under(code, connection = { is: 'connected' }) {
  const { view } = room().seenBy(SAM);
  return { connection, view: { ...view, room: { ...view.room, code } } };
}

async function keep(...codes) {
  const particulars = { secret: '1'.repeat(64), servers: null, invited: null, practice: false, stay: 1 };
  for (const code of codes) await saveRoom({ ...particulars, view: under(code).view, history: [] }, 1);
}

const outcome = ({ sent }) => ({ asked: wantedSheet.value !== null, sent, shown: invitation.value?.key });
const NOTHING = { asked: false, sent: [], shown: undefined };

describe('an invitation', () => {
  beforeEach(() => changeSettings({ name: 'Sam', servers: SERVERS }));

  it('dials nobody until its button is pressed', async () => {
    const client = await clientWith(NO_ROOM);
    await receive(NEW);
    expect([screen.value, client.sent]).toEqual(['invitation', []]);
    join(false);
    expect(client.commands).toMatchObject([{ type: 'join', code: NEW, profile: { name: 'Sam' } }]);
  });

  it('asks about a relay that is new, but not about the public one, or the lack of one', async () => {
    await changeSettings({ servers: { ...SERVERS, relay: 'wss://own.example/' } });
    const client = await clientWith(NO_ROOM);
    for (const relay of ['wss://other.example/', PUBLIC_RELAY, undefined]) {
      setDraft('invite', inviteKey(NEW, { ...SERVERS, relay }));
      join(false);
    }
    expect(client.commands.map(({ servers }) => servers.relay)).toEqual([PUBLIC_RELAY, undefined]);
    closeSheet();
  });

  it('asks about other servers once, and not again next week', async () => {
    const theirs = { ...SERVERS, broker: 'wss://team.example/' };
    const client = await clientWith(NO_ROOM);
    await receive(inviteKey(OLD, theirs));
    join(false);
    expect([wantedSheet.value.name, client.sent]).toEqual(['other-servers', []]);
    wantedSheet.value.agree();
    closeSheet();
    await receive(inviteKey(NEW, theirs));
    join(false);
    expect(outcome(client)).toMatchObject({ asked: false, sent: ['join', 'join'] });
  });

  it.each([inviteKey(NEW, SERVERS).slice(0, -5), 'B2BB-2'])(
    'that is cut short to %s says so at once',
    async (cut) => {
      await clientWith(NO_ROOM);
      await receive(cut);
      expect([screen.value, drafts.value.invite]).toEqual(['home', cut]);
      expect(faults.value.invite()).toMatch(/^Part of that link is missing/);
    },
  );
});

describe('a link that is opened in a room', () => {
  /** `meanwhile` runs once the page has begun to wait. */
  async function open(code, client, meanwhile) {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const opening = receive(code);
    if (meanwhile) await vi.waitUntil(() => vi.getTimerCount() > 0).then(meanwhile);
    await opening;
    return outcome(client);
  }

  it.each([
    ['its own new code', NEW, false],
    ["another room's code", OTHER, true],
  ])('with %s is judged once the browser is back in', async (_, code, asked) => {
    const client = await clientWith(under(OLD, SEEKING));
    expect(await open(code, client, () => client.report(under(NEW)))).toEqual({ ...NOTHING, asked });
  });

  it('is taken with no question if that room cannot be found', async () => {
    const client = await clientWith(under(OLD, SEEKING));
    expect(await open(NEW, client, () => vi.runAllTimers())).toEqual({
      asked: false,
      sent: ['leave'],
      shown: NEW,
    });
  });

  it('says so if it is cut short, and offers no leaving', async () => {
    expect(await open('B2BB-2', await clientWith(under(NEW)))).toEqual(NOTHING);
    expect(toastWords.value).toMatch(/^Part of that link is missing/);
  });

  it('changes nothing if it has an earlier code of that room', async () => {
    await keep(OLD, NEW);
    expect(await open(OLD, await clientWith(under(NEW)))).toEqual(NOTHING);
  });
});

describe("a file's own invitation", () => {
  function openTab(state) {
    vi.stubGlobal('addEventListener', () => {});
    vi.stubGlobal('location', { hash: '', pathname: '/Windfall.html', search: '' });
    vi.stubGlobal('history', { state, replaceState: (next) => Object.assign(history, { state: next }) });
    return followInvitations(OLD);
  }

  it('is shown in a new tab, and again after a reload', async () => {
    await clientWith(NO_ROOM);
    await openTab(null);
    const { state } = history;
    dropInvitation();
    await openTab(state);
    expect(invitation.value.key).toBe(OLD);
  });

  it('stays away after a reload, once it has been put aside', async () => {
    await clientWith(NO_ROOM);
    await openTab(null);
    dropInvitation();
    await openTab(history.state);
    expect(screen.value).toBe('home');
  });

  it.each([
    ['is shown again after a reload in a room that could not be saved', false, OLD],
    ['is not kept by the tab in a room that is saved', true, undefined],
  ])('%s', async (_, saving, shown) => {
    const client = await clientWith(NO_ROOM);
    await openTab(null);
    setViewState('inviteTried', OLD);
    client.report({ ...under(OLD), saving });
    const { state } = history;
    await clientWith(NO_ROOM);
    await openTab(state);
    expect(invitation.value?.key).toBe(shown);
  });

  it('does not disturb a later room', async () => {
    await keep(OLD);
    const client = await clientWith(under(OTHER));
    await openTab(null);
    expect(outcome(client)).toEqual(NOTHING);
  });

  it('asks somebody in another room, if it is new to them', async () => {
    const client = await clientWith(under(OTHER));
    await openTab(null);
    expect(outcome(client)).toEqual({ ...NOTHING, asked: true });
  });
});
