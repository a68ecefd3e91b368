import { onAbort } from '../../core/clock.ts';
import { hashOf } from '../../core/hash.ts';
import type { Library } from '../../decks/library.ts';
import { heldIn } from '../../game/rebuild.ts';
import { RANGES } from '../../game/rules.ts';
import { Chronicle, type Recollection } from '../chronicle.ts';
import type { DeckBox } from '../deck-box.ts';
import type { Refusal, Request } from '../order.ts';
import type { Surroundings } from '../surroundings.ts';
import type { MemberId, View } from '../view.ts';
import type { Channel } from '../wire/channel.ts';
import type { Loss } from '../wire/inbox.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import { applyUpdate } from '../wire/update.ts';
import { DeckFetch } from './deck-fetch.ts';

/** Something to tell the person once, which is no part of the view. */
export type Happening =
  | { kind: 'refused'; why: Refusal; request: Request['type'] }
  | { kind: 'done'; request: Request['type'] }
  | { kind: 'nudged'; by: MemberId }
  | { kind: 'new-host' }
  | { kind: 'rounds-dropped' };

/** How a stay with one host ended. */
export type Parting = Loss | MessageOf<'move'>;

export type Introduction = Omit<MessageOf<'join'>, 't' | 'hand' | 'heard' | 'last'>;

export interface GuestPlan {
  around: Surroundings;
  decks: DeckBox;
  view: View | undefined;
  history: Recollection[];
  changed(): void;
  happened(what: Happening): void;
}

const MOST_UNANSWERED = 50;
/** A move made while the link is down is sent when it is back. Any other click would be a surprise by then. */
const WORTH_KEEPING: Request['type'][] = ['play', 'vote', 'pick', 'choose', 'write'];

/** What a member knows of the room, kept from one host to the next. The host's own seat is a Guest too. */
export class Guest {
  view: View | undefined;
  /** This browser's clock when the game's `time` was last heard. */
  viewAt: number;
  state: 'apart' | 'waiting' | 'knocking' | 'in' = 'apart';
  readonly chronicle: Chronicle;
  readonly fetch: DeckFetch;
  readonly #plan: GuestPlan;
  /** Sent again on each new link until the host answers. */
  readonly #unanswered = new Map<string, MessageOf<'ask'>>();
  #channel: Channel | undefined;

  constructor(plan: GuestPlan) {
    const { around, decks, view, history } = plan;
    this.#plan = plan;
    this.view = view;
    this.viewAt = around.clock.now();
    this.chronicle = new Chronicle(history);
    this.fetch = new DeckFetch(decks, around.shelf, this.tell, () => this.#noteChange());
    if (view) this.fetch.follow(view.room.decks);
  }

  get library(): Library | undefined {
    return this.view && this.#plan.decks.library(this.view.room.decks);
  }

  get pending(): Request[] {
    return [...this.#unanswered.values()].map(({ request }) => request);
  }

  /** Sends now or not at all. */
  readonly tell = (message: Message): void => {
    if (this.state === 'in') this.#channel?.send(message);
  };

  /** `round` is the one that the person was looking at. */
  ask(request: Request, round = this.view?.game?.round.id ?? 0): void {
    const isCutOff = this.state === 'apart' && Boolean(this.view?.room.term);
    if ((isCutOff && !WORTH_KEEPING.includes(request.type)) || this.#unanswered.size >= MOST_UNANSWERED) {
      this.#plan.happened({ kind: 'refused', why: 'not-connected', request: request.type });
      return;
    }
    const id = hashOf(this.#plan.around.secret()).slice(0, 8);
    const message: MessageOf<'ask'> = { t: 'ask', id, round, request };
    this.#unanswered.set(id, message);
    this.tell(message);
    this.#plan.changed();
  }

  leave(): void {
    this.#channel?.close('left');
  }

  /** Joins a host and follows it for as long as the link lasts. */
  attend(channel: Channel, me: Introduction, gathering: boolean, signal: AbortSignal): Promise<Parting> {
    const { view } = this;
    const hand = view?.game ? heldIn(view.game).slice(0, RANGES.handSize[1]) : [];
    channel.send({
      t: 'join',
      ...me,
      hand,
      heard: this.chronicle.lastId,
      last: gathering ? view : undefined,
    });
    this.#channel = channel;
    this.state = 'waiting';

    return new Promise((resolve) => {
      const part = (why: Parting): void => {
        channel.close(why === 'garbled' ? 'malformed' : undefined);
        this.state = 'apart';
        resolve(why);
      };
      const forget = onAbort(signal, () => part('dropped'));
      const end = (why: Parting): void => {
        forget();
        part(why);
      };
      channel.listen({
        lost: end,
        message: (message) => {
          if (message.t === 'move') end(message);
          else if (!this.#hear(message)) end('garbled');
        },
      });
    });
  }

  /** False if no host should have said that. */
  #hear(message: Message): boolean {
    const { happened } = this.#plan;
    switch (message.t) {
      case 'view':
        return this.#see(message);
      case 'piece':
        return this.fetch.take(message);
      case 'standing':
        return true;
      case 'nudge':
        happened({ kind: 'nudged', by: message.seat });
        return true;
      case 'done': {
        const request = this.#unanswered.get(message.id)?.request.type;
        this.#unanswered.delete(message.id);
        if (request)
          happened(
            message.refusal ? { kind: 'refused', why: message.refusal, request } : { kind: 'done', request },
          );
        break;
      }
      case 'knocking':
        this.state = 'knocking';
        break;
      case 'history':
        this.chronicle.add(message.rounds);
        break;
      case 'react':
        this.chronicle.react(message.round, message.card, message.emoji);
        break;
      default:
        return false;
    }
    this.#noteChange();
    return true;
  }

  #see(update: MessageOf<'view'>): boolean {
    const arriving = this.state !== 'in';
    const view = applyUpdate(arriving ? undefined : this.view, update);
    if (!view) return false;
    const hostBefore = this.view?.room.host ?? view.room.host;
    this.view = view;
    if (update.game?.time !== undefined) this.viewAt = this.#plan.around.clock.now();
    this.state = 'in';
    this.fetch.follow(view.room.decks);
    if (arriving) {
      this.chronicle.settle(view.game);
      this.fetch.askAgain();
      for (const message of this.#unanswered.values()) this.tell(message);
    }
    this.#noteChange();
    if (view.room.host !== hostBefore) this.#plan.happened({ kind: 'new-host' });
    return true;
  }

  #noteChange(): void {
    if (this.view?.game) this.chronicle.observe(this.view.game, this.library);
    this.#plan.changed();
  }
}
