import { writtenIn } from '../../../lib/client/written-cards.ts';
import { roomDeckOf } from '../../../lib/room/decks/room-cards.ts';

/** On an evening with a `pen`, people write cards and the host strikes some. True if this browser is busy with that. */
export function scribble({ pen, calm }, browser) {
  if (!pen || calm) return false;
  const request = browser.game ? strike(pen, browser) : write(pen, browser);
  if (request) browser.membership.guest.ask(request);
  // The host waits in the lobby for a while.
  return Boolean(request) || (!browser.game && pen.odds(0.8));
}

function write(pen, { room, decks, hosts }) {
  const deck = roomDeckOf(room, decks);
  if (!deck || !pen.odds(0.2)) return undefined;
  const [pile, card] = [pen.pick(['red', 'red', 'green']), { title: `Ours ${pen.next()}`, note: '' }];
  const old = pen.pick(writtenIn(room, deck).yours);
  const was = old && { pile: old.pile, title: old.card.title };
  return pen.pick([
    { type: 'addCard', pile, card },
    { type: 'addCard', pile, card },
    was && { type: 'editCard', was, pile, card },
    was && { type: 'removeCard', ...was },
    hosts && { type: 'setPolicy', policy: { nameCards: !room.policy.nameCards } },
  ]);
}

function strike(pen, { hosts, membership }) {
  const pile = pen.pick(['red', 'green']);
  const card = hosts && pen.odds(0.05) && pen.pick(membership.guest.library?.[pile] ?? []);
  return card && { type: 'strikeCard', pile, title: card.title };
}
