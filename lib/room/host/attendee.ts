import { allowance } from '../../core/allowance.ts';
import type { Clock } from '../../core/clock.ts';
import type { DeckBox } from '../deck-box.ts';
import type { View } from '../view.ts';
import type { Contact } from '../wire/handshake.ts';
import { type Message, type MessageOf, PIECE_LENGTH, PIECES_PER_WANT } from '../wire/protocol.ts';
import { updateBetween } from '../wire/update.ts';

/** A member's link, as the host sees it. */
export class Attendee {
  readonly contact: Contact;
  /** A phone that has gone into the background, where it may be frozen at any moment. */
  hidden = false;
  readonly mayReact: () => boolean;
  readonly mayBeNudged: () => boolean;
  #shown: View | undefined;

  constructor(contact: Contact, clock: Clock) {
    this.contact = contact;
    this.mayReact = allowance(clock, { burst: 5, perSecond: 1 });
    this.mayBeNudged = allowance(clock, { burst: 1, perSecond: 0.2 });
  }

  send(message: Message): void {
    this.contact.channel.send(message);
  }

  /** Sends what has changed since the last view that went down this link. */
  show(view: View): void {
    const update = updateBetween(this.#shown, view);
    if (!update) return;
    this.#shown = view;
    this.send(update);
  }

  /** A guest asks for more when it has these, so a slow one holds up nobody and queues little. */
  sendPieces({ hash, from }: MessageOf<'want'>, decks: DeckBox): void {
    const text = this.#shown?.room.decks.some((ref) => ref.hash === hash) ? (decks.text(hash) ?? '') : '';
    const end = Math.min(text.length, from + PIECES_PER_WANT * PIECE_LENGTH);
    for (let start = from; start < end; start += PIECE_LENGTH) {
      this.send({ t: 'piece', hash, from: start, text: text.slice(start, start + PIECE_LENGTH) });
    }
  }
}
