import { type Cancel, later } from '../../core/clock.ts';
import { awaited } from '../../game/awaited.ts';
import type { CloseReason, SentReason } from '../connection/close-reason.ts';
import type { TraceEvent } from '../connection/trace.ts';
import type { Entry } from '../group/entries.ts';
import type { Memory } from '../group/memory.ts';
import type { History } from '../history/history.ts';
import type { Refusal } from '../refusal.ts';
import { type Member, memberIn } from '../view.ts';
import { canFollow } from '../wire/capabilities.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import { MOST_KNOCKS } from '../wire/view-schema.ts';
import { type Applicant, admit } from './admission.ts';
import { carryOut } from './carry-out.ts';
import type { Dealer } from './dealer.ts';
import { GuestLink } from './guest-link.ts';
import { MemoryExchange } from './memory-exchange.ts';
import { Publisher } from './publisher.ts';
import { RecordExchange } from './record-exchange.ts';
import { Silences } from './silences.ts';
import type { SplitBrain } from './split-brain.ts';

/** How long a round goes on waiting for somebody who has fallen silent. */
const GRACE_MS = { plain: 15_000, backgrounded: 60_000 };
const ANSWERS_KEPT = 500;

interface GuestLinksOptions {
  dealer: Dealer;
  splitBrain: SplitBrain;
  history: History;
  memory: Memory;
  sync(): void;
}

/** The host's links: who is on one, who is waiting at the door, and what each of them says. All by key. */
export class GuestLinks {
  /** When a person last did something. */
  stirredAt: number;
  readonly #options: GuestLinksOptions;
  readonly #signal: AbortSignal;
  readonly #publisher = new Publisher();
  readonly #links = new Map<string, GuestLink>();
  readonly #records: RecordExchange;
  readonly #memories: MemoryExchange;
  /** Links that have yet to see the present table, and the last round that each has heard of. */
  readonly #ungreeted = new Map<GuestLink, number | undefined>();
  readonly #knocking = new Map<string, Applicant>();
  readonly #graces = new Map<string, Cancel>();
  /** Recent answers, so that a request which is sent again counts once. */
  readonly #answers = new Map<string, Refusal | undefined>();
  readonly #silences = new Silences();

  constructor(options: GuestLinksOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.#records = new RecordExchange(options.dealer, options.history, this.#links);
    this.#memories = new MemoryExchange(options.dealer, options.memory, this.#links);
    this.stirredAt = options.dealer.env.clock.now();
  }

  enter(applicant: Applicant): void {
    const { dealer, splitBrain } = this.#options;
    const { peer, join } = applicant;
    const isNew = !dealer.memberWith(peer.key);
    const refusal = admit(dealer, applicant);
    dealer.env.trace(admissionTrace(refusal, dealer.memberWith(peer.key)));
    if (refusal === 'knock') this.#knock(applicant);
    else if (refusal) peer.channel.close(refusal);
    if (refusal) return;

    if (isNew) {
      splitBrain.noteNewcomer(peer.key);
      this.stirredAt = dealer.env.clock.now();
    }
    const link = new GuestLink(peer, dealer.env.clock);
    this.#links.get(peer.key)?.peer.channel.close('replaced');
    this.#links.set(peer.key, link);
    this.#graces.get(peer.key)?.();
    peer.channel.listen({
      message: (message) => this.#hear(link, message),
      lost: (why) => this.#lose(link, why),
    });
    this.#ungreeted.set(link, join.heard);
    this.#silences.clear();
  }

  /** After the room has gone over to another table. */
  greetAgain(): void {
    for (const link of this.#links.values()) this.#ungreeted.set(link, undefined);
  }

  /** Brings the links into line with the room, after the host has let somebody in or put somebody out. */
  review(): void {
    const { dealer } = this.#options;
    for (const [key, applicant] of this.#knocking) {
      const isSettled =
        dealer.admitted.has(key) || (dealer.isRegular(key) && !dealer.room.reported.includes(key));
      if (isSettled && this.#knocking.delete(key)) this.enter(applicant);
    }
    for (const [key, { peer }] of this.#links) {
      const member = dealer.memberWith(key);
      if (member && canFollow(peer, dealer.room.rules)) continue;
      this.#links.delete(key);
      peer.channel.close(member ? 'update' : dealer.room.bans.includes(key) ? 'removed' : 'seats-full');
      if (member) dealer.amend(member.id, { status: 'left' });
    }
    dealer.loading = {};
    for (const { id, key, status } of dealer.room.members) {
      const link = this.#links.get(key);
      // Somebody who came to a rebuild and was then not let in would be awaited for ever.
      if (!link && status === 'here') dealer.amend(id, { status: 'gone' });
      if (link && link.tenths < 10) dealer.loading[id] = link.tenths;
    }
    dealer.cutOff = this.#links.size === 1 && this.#silences.pointHere(dealer.door);
  }

  /** Sends each member what has changed in their view. */
  publish(): void {
    const { dealer } = this.#options;
    const knocks = [...this.#knocking].map(([key, { join }]) => ({ key, name: join.name }));
    const updateFor = this.#publisher.edition(dealer, knocks);
    for (const member of dealer.room.members) {
      const link = this.#links.get(member.key);
      const update = link && updateFor(link, member, link.peer.version);
      if (update) link.send(update);
    }
    for (const [link, heard] of this.#ungreeted) this.#records.greet(link, heard);
    this.#ungreeted.clear();
  }

  share(news: Entry[]): void {
    this.#memories.tellAll(news);
  }

  tellAll(message: Message): void {
    for (const link of this.#links.values()) link.send(message);
  }

  dismissAll(why?: SentReason): void {
    for (const { peer } of [...this.#links.values(), ...this.#knocking.values()]) peer.channel.close(why);
  }

  #knock(applicant: Applicant): void {
    const { channel, key } = applicant.peer;
    this.#knocking.get(key)?.peer.channel.close('replaced');
    this.#knocking.delete(key);
    if (this.#knocking.size >= MOST_KNOCKS) {
      channel.close('locked');
      return;
    }
    this.#knocking.set(key, applicant);
    channel.send({ t: 'knocking' });
    channel.listen({ message: () => {}, lost: () => this.#knocking.delete(key) && this.#options.sync() });
  }

  #hear(link: GuestLink, message: Message): void {
    const { dealer, sync } = this.#options;
    const member = dealer.memberWith(link.peer.key);
    if (!member) return;
    switch (message.t) {
      case 'ask':
        this.#answer(link, member, message);
        break;
      case 'address':
        dealer.amend(member.id, { address: message.address, canRelay: message.canRelay });
        sync();
        break;
      case 'language':
        dealer.amend(member.id, { language: message.language });
        sync();
        break;
      case 'background':
        link.hidden = message.hidden;
        break;
      case 'want':
      case 'loading': {
        const before = link.tenths;
        if (message.t === 'want') link.sendPieces(message, dealer);
        else link.tenths = message.tenths;
        if (link.tenths !== before) sync();
        break;
      }
      case 'recall':
      case 'history':
      case 'seal':
        this.#records.hear(link, message);
        break;
      case 'sums':
      case 'prints':
      case 'remind':
      case 'memories':
        if (this.#memories.hear(link, member, message)) sync();
        break;
      // Both were on their way when their sender was let in.
      case 'giveWay':
      case 'piece':
        break;
      case 'react':
        if (isOnShow(dealer, message) && link.mayReact()) this.tellAll(message);
        break;
      case 'nudge':
        this.#nudge(member, message.seat);
        break;
      default:
        link.peer.channel.close('malformed');
        this.#lose(link, 'garbled');
    }
  }

  #answer(link: GuestLink, member: Member, { id, round, request }: MessageOf<'ask'>): void {
    const { dealer, sync } = this.#options;
    const asked = `${member.key} ${id}`;
    if (!this.#answers.has(asked)) {
      this.#answers.set(asked, carryOut(dealer, member, request, round));
      const [oldest = ''] = this.#answers.keys();
      if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
    }
    const refusal = this.#answers.get(asked);
    this.stirredAt = dealer.env.clock.now();
    // Before the view, which for a host who hands over is the last thing sent.
    link.send({ t: 'done', id, refusal });
    sync();
  }

  #nudge(from: Member, seat: number): void {
    const { game, room } = this.#options.dealer;
    const target = this.#links.get(memberIn(room, seat)?.key ?? '');
    if (game && awaited(game).includes(seat) && target?.mayBeNudged())
      target.send({ t: 'nudge', seat: from.id });
  }

  #lose({ peer: { key }, hidden }: GuestLink, why: CloseReason): void {
    const { dealer, splitBrain, sync } = this.#options;
    const become = (status: Member['status']): void => {
      const member = dealer.memberWith(key);
      if (member) dealer.amend(member.id, { status });
      sync();
    };
    dealer.env.trace({ of: 'guest', seat: dealer.memberWith(key)?.id, is: 'lost', why });
    this.#links.delete(key);
    splitBrain.noteClose(key);
    if (why === 'silent') this.#silences.note(dealer.env.clock.now());
    if (why !== 'left') {
      const graceMs = hidden ? GRACE_MS.backgrounded : GRACE_MS.plain;
      this.#graces.set(
        key,
        later(dealer.env.clock, graceMs, this.#signal, () => become('gone')),
      );
    }
    become(why === 'left' ? 'left' : 'away');
  }
}

function admissionTrace(refusal: SentReason | 'knock' | undefined, member: Member | undefined): TraceEvent {
  if (refusal === 'knock') return { of: 'guest', is: 'knocking' };
  return { of: 'guest', seat: member?.id, is: refusal ? 'refused' : 'admitted', why: refusal };
}

function isOnShow({ game }: Dealer, { round, card }: MessageOf<'react'>): boolean {
  if (game?.round.id !== round || !('table' in game.stage)) return false;
  return game.stage.table.some((laid) => laid.faceUp && laid.card === card);
}
