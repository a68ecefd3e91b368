// Runs in a browser: many real members on one page, with no interface. crowd.ts drives it.
import { tasteFrom } from '../../../lib/bots/taste.ts';
import { systemClock } from '../../../lib/core/clock.ts';
import { freshSecret } from '../../../lib/core/hash.ts';
import { PairingTransport } from '../../../lib/link/pairing-transport.ts';
import { peerjsTransport } from '../../../lib/link/peerjs-transport.ts';
import { LoadedDecks } from '../../../lib/room/decks/loaded-decks.ts';
import { Membership } from '../../../lib/room/membership.ts';
import { signerFrom } from '../../../lib/room/signer.ts';
import { chanceFrom, dueMove } from '../../support/chance.ts';

const chance = chanceFrom(1);
const members = [];
/** Shared, so that the decks cross a link only once. */
const decks = new LoadedDecks();
let eager = false;

function takeTurn({ connection, guest }, next = false) {
  const { game, room } = guest.view ?? {};
  if (connection.is !== 'connected' || !game || guest.pending.length > 0) return false;
  const move = dueMove(game, room.you, chance);
  if (!move || (move.type === 'next' && !next)) return false;
  guest.ask(move);
  return true;
}

function join({ servers, code, name, watching }) {
  return new Promise((resolve, reject) => {
    const env = {
      clock: systemClock,
      broker: peerjsTransport(servers),
      relay: null,
      chance: Math.random,
      signer: signerFrom(freshSecret()),
      secret: freshSecret,
      deckCache: { find: async () => undefined, keep() {} },
      lastSeen: () => 0,
      taste: tasteFrom(undefined),
      phone: false,
      pairing: new PairingTransport(),
      trace() {},
    };
    const review = () => {
      const { connection, guest } = member;
      if (connection.is === 'ended') reject(new Error(`${name} could not join: ${connection.why}`));
      if (connection.is === 'connected' && guest.library) resolve(guest.view.room.you);
      if (eager) takeTurn(member);
    };
    const joinOptions = { mode: 'join', code, profile: { name, avatar: null, watching }, decks };
    const member = new Membership(joinOptions, env, { changed: () => queueMicrotask(review), onEvent() {} });
    members.push(member);
  });
}

globalThis.crowd = {
  join,
  takeTurn({ next }) {
    const seated = members.filter(({ guest }) => guest.view?.game?.hand.length > 0);
    return seated.filter((member, place) => takeTurn(member, next && place === 0)).length > 0;
  },
  keepPlaying(on) {
    eager = on;
    if (on) for (const member of members) takeTurn(member);
  },
  states: () =>
    members.map(({ connection, guest }) => ({ connection, view: guest.view, pending: guest.pending })),
};
