import { type Cancel, later } from '../../core/clock.ts';
import { awaited } from '../../game/awaited.ts';
import { type Recollection, ROUNDS_PER_MESSAGE } from '../chronicle.ts';
import type { Farewell, Refusal } from '../order.ts';
import { type Member, memberIn } from '../view.ts';
import type { Loss } from '../wire/inbox.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import { MOST_KNOCKS } from '../wire/view-schema.ts';
import { type Applicant, admit, lacksARule } from './admission.ts';
import { Attendee } from './attendee.ts';
import type { Dealer } from './dealer.ts';
import { Publisher } from './publisher.ts';
import { carryOut } from './requests.ts';
import type { Rivalry } from './rivalry.ts';

/** How long a round goes on waiting for somebody who has fallen silent. */
const GRACE_MS = { plain: 15_000, backgrounded: 60_000 };
const ANSWERS_KEPT = 500;

interface AttendancePlan {
  dealer: Dealer;
  rivalry: Rivalry;
  historySince(round: number): Recollection[];
  sync(): void;
}

/** The host's links: who is on one, who is waiting at the door, and what each of them says. All by key. */
export class Attendance {
  /** When a person last did something. */
  stirredAt: number;
  readonly #plan: AttendancePlan;
  readonly #signal: AbortSignal;
  readonly #publisher = new Publisher();
  readonly #attendees = new Map<string, Attendee>();
  readonly #knocking = new Map<string, Applicant>();
  readonly #graces = new Map<string, Cancel>();
  /** Recent answers, so that a request which is sent again counts once. */
  readonly #answers = new Map<string, Refusal | undefined>();

  constructor(plan: AttendancePlan, signal: AbortSignal) {
    this.#plan = plan;
    this.#signal = signal;
    this.stirredAt = plan.dealer.around.clock.now();
  }

  enter(applicant: Applicant): void {
    const { dealer, rivalry, historySince } = this.#plan;
    const { contact, join } = applicant;
    const isNew = !dealer.memberWith(contact.key);
    const refusal = admit(dealer, applicant);
    if (refusal === 'knock') this.#knock(applicant);
    else if (refusal) contact.channel.close(refusal);
    if (refusal) return;

    if (isNew) {
      rivalry.noteNewcomer(contact.key);
      this.stirredAt = dealer.around.clock.now();
    }
    const attendee = new Attendee(contact, dealer.around.clock);
    this.#attendees.get(contact.key)?.contact.channel.close('replaced');
    this.#attendees.set(contact.key, attendee);
    this.#graces.get(contact.key)?.();
    contact.channel.listen({
      message: (message) => this.#hear(attendee, message),
      lost: (why) => this.#lose(attendee, why),
    });
    // Only the latest, so that rejoining costs the same however long the game. `recall` asks for the rest.
    attendee.sendHistory(historySince(join.heard).slice(-ROUNDS_PER_MESSAGE));
  }

  /** Brings the links into line with the room, after the host has let somebody in or put somebody out. */
  review(): void {
    const { dealer } = this.#plan;
    for (const [key, applicant] of this.#knocking) {
      if (dealer.admitted.has(key) && this.#knocking.delete(key)) this.enter(applicant);
    }
    for (const [key, { contact }] of this.#attendees) {
      const member = dealer.memberWith(key);
      if (member && !lacksARule(dealer, contact)) continue;
      this.#attendees.delete(key);
      contact.channel.close(member ? 'update' : 'removed');
      if (member) dealer.amend(member.id, { status: 'left' });
    }
  }

  /** Sends each member what has changed in their view. */
  publish(): void {
    const { dealer } = this.#plan;
    const knocks = [...this.#knocking].map(([key, { join }]) => ({ key, name: join.name }));
    const updateFor = this.#publisher.edition(dealer, knocks);
    for (const member of dealer.room.members) {
      const attendee = this.#attendees.get(member.key);
      const update = attendee && updateFor(attendee, member);
      if (update) attendee.send(update);
    }
  }

  tellAll(message: Message): void {
    for (const attendee of this.#attendees.values()) attendee.send(message);
  }

  dismissAll(why?: Farewell): void {
    for (const { contact } of [...this.#attendees.values(), ...this.#knocking.values()])
      contact.channel.close(why);
  }

  #knock(applicant: Applicant): void {
    const { channel, key } = applicant.contact;
    this.#knocking.get(key)?.contact.channel.close('replaced');
    this.#knocking.delete(key);
    if (this.#knocking.size >= MOST_KNOCKS) {
      channel.close('locked');
      return;
    }
    this.#knocking.set(key, applicant);
    channel.send({ t: 'knocking' });
    channel.listen({ message: () => {}, lost: () => this.#knocking.delete(key) && this.#plan.sync() });
  }

  #hear(attendee: Attendee, message: Message): void {
    const { dealer, sync } = this.#plan;
    const member = dealer.memberWith(attendee.contact.key);
    if (!member) return;
    switch (message.t) {
      case 'ask':
        this.#answer(attendee, member, message);
        break;
      case 'address':
        dealer.amend(member.id, { address: message.address });
        sync();
        break;
      case 'background':
        attendee.hidden = message.hidden;
        break;
      case 'want':
        attendee.sendPieces(message, dealer);
        break;
      case 'recall':
        attendee.sendHistory(this.#plan.historySince(0));
        break;
      case 'react':
        if (isOnShow(dealer, message) && attendee.mayReact()) this.tellAll(message);
        break;
      case 'nudge':
        this.#nudge(member, message.seat);
        break;
      default:
        attendee.contact.channel.close('malformed');
        this.#lose(attendee, 'garbled');
    }
  }

  #answer(attendee: Attendee, member: Member, { id, round, request }: MessageOf<'ask'>): void {
    const { dealer, sync } = this.#plan;
    const asked = `${member.key} ${id}`;
    if (!this.#answers.has(asked)) {
      this.#answers.set(asked, carryOut(dealer, member, request, round));
      const [oldest = ''] = this.#answers.keys();
      if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
    }
    const refusal = this.#answers.get(asked);
    this.stirredAt = dealer.around.clock.now();
    // Before the view, which for a host who hands over is the last thing sent.
    attendee.send({ t: 'done', id, refusal });
    sync();
  }

  #nudge(from: Member, seat: number): void {
    const { game, room } = this.#plan.dealer;
    const target = this.#attendees.get(memberIn(room, seat)?.key ?? '');
    if (game && awaited(game).includes(seat) && target?.mayBeNudged())
      target.send({ t: 'nudge', seat: from.id });
  }

  #lose({ contact: { key }, hidden }: Attendee, why: Loss): void {
    const { dealer, rivalry, sync } = this.#plan;
    const become = (status: Member['status']): void => {
      const member = dealer.memberWith(key);
      if (member) dealer.amend(member.id, { status });
      sync();
    };
    this.#attendees.delete(key);
    rivalry.noteLoss(key);
    if (why !== 'left') {
      const graceMs = hidden ? GRACE_MS.backgrounded : GRACE_MS.plain;
      this.#graces.set(
        key,
        later(dealer.around.clock, graceMs, this.#signal, () => become('gone')),
      );
    }
    become(why === 'left' ? 'left' : 'away');
  }
}

function isOnShow({ game }: Dealer, { round, card }: MessageOf<'react'>): boolean {
  if (game?.round.id !== round || !('table' in game.stage)) return false;
  return game.stage.table.some((laid) => laid.faceUp && laid.card === card);
}
