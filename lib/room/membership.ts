import { backOffMs, onAbort, sleep, within } from '../core/clock.ts';
import { brokerId } from '../link/broker-id.ts';
import type { Link } from '../link/link.ts';
import { passFor } from './doors.ts';
import { type Ending, type Footing, isMishap } from './footing.ts';
import { Callers } from './guest/callers.ts';
import { Guest, type Happening, type Parting } from './guest/guest.ts';
import { type Finding, HEAD_START_MS, Search, type SearchPlan } from './guest/search.ts';
import { Gathering } from './host/gathering.ts';
import { Station } from './station.ts';
import type { Surroundings } from './surroundings.ts';
import type { Ticket } from './ticket.ts';
import { memberIn } from './view.ts';
import { localChannels } from './wire/channel.ts';
import { type Contact, shakeHands } from './wire/handshake.ts';
import { FEATURES } from './wire/protocol.ts';

export interface MembershipListener {
  changed(): void;
  happened(what: Happening): void;
}

type Approach = Pick<SearchPlan, 'lead' | 'settleMs' | 'eager'>;

/** Time for the earliest heir to answer. */
const AFTER_SILENCE: Approach = { lead: null, settleMs: HEAD_START_MS + 2_000, eager: false };
/** Time to reach the broker as well, or a host that somebody named. */
const PATIENT_MS = 5_000;
/** A stay shorter than this was a failure, and the next is not rushed. */
const SOUND_STAY_MS = 5_000;
const MOST_FAILED_JOINS = 3;

/** One browser's life in one room: find a host or become one, stay while the link lasts, and start again. */
export class Membership {
  readonly guest: Guest;
  readonly #ticket: Ticket;
  readonly #around: Surroundings;
  readonly #listener: MembershipListener;
  readonly #life = new AbortController();
  readonly #station: Station | undefined;
  readonly #callers: Callers;
  #search: Search | undefined;
  #hosting: Gathering | undefined;
  #ending: Ending | undefined;
  #hidden = false;
  /** What the present host has been told, so that it hears each change once. */
  #told = { address: null as string | null, hidden: false };

  constructor(ticket: Ticket, around: Surroundings, listener: MembershipListener) {
    const { broker, clock } = around;
    const { decks, view, history = [] } = ticket;
    const changed = (): void => this.#changed();
    const nextId = (): string => brokerId(around.secret());
    this.#ticket = ticket;
    this.#around = around;
    this.#listener = listener;
    this.#callers = new Callers(around.signer.key, changed);
    this.guest = new Guest({ around, decks, view, history, changed, happened: listener.happened });
    this.#station = broker
      ? new Station({ broker, clock, nextId, answer: this.answer, changed }, this.#life.signal)
      : undefined;
    onAbort(this.#life.signal, () => {
      for (const { channel } of this.#callers.release()) channel.close();
    });
    void this.#live();
  }

  get code(): string {
    return this.guest.view?.room.code ?? this.#ticket.code;
  }

  get footing(): Footing {
    const { state, view, library } = this.guest;
    if (this.#ending) return { is: 'ended', why: this.#ending };
    if (state === 'in') return { is: 'connected' };
    if (state === 'knocking') return { is: 'knocking' };
    if (!view || view.room.term === 0) return { is: 'joining' };
    return { is: 'seeking', trouble: this.#search?.trouble ?? 'searching', canHost: library !== undefined };
  }

  /** Greets somebody who has dialled this member, or whom it has invited with a pasted code. */
  readonly answer = async (link: Link): Promise<void> => {
    const contact = await shakeHands(link, 'callee', this.#around, this.#life.signal);
    if (!contact) return;
    if (this.#ending) contact.channel.close();
    else if (this.#hosting) void this.#hosting.receive(contact);
    else this.#callers.receive(contact, this.guest.view?.room);
  };

  /** Reaches a host over a link made by pasted codes. */
  pair(link: Link): void {
    if (this.#search) void this.#search.offer(link);
    else link.close();
  }

  continueAlone(): void {
    this.#search?.takeOver();
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.#changed();
  }

  leave(): void {
    this.#hosting?.host?.resign();
    this.guest.leave();
    this.#end('left');
  }

  /** Goes without a goodbye, meaning to come back. */
  stop(): void {
    this.#end('stopped');
  }

  async #live(): Promise<void> {
    const { clock } = this.#around;
    const { mode } = this.#ticket;
    const { signal } = this.#life;
    const first = { lead: null, settleMs: this.#station ? PATIENT_MS : 0, eager: mode === 'reopen' };
    let approach: Approach | 'host' = mode === 'found' ? 'host' : first;
    let failures = 0;
    while (!signal.aborted) {
      const finding: Finding = approach === 'host' ? { found: 'self' } : await this.#seek(approach);
      if (finding.found === 'nothing') return this.#end(finding.why);
      const arrivedAt = clock.now();
      const parting: Parting = await this.#stay(finding);
      if (typeof parting === 'object') {
        approach = this.#followMove(parting);
        continue;
      }
      if (!isMishap(parting)) return this.#end(parting);
      approach = AFTER_SILENCE;
      failures = clock.now() - arrivedAt < SOUND_STAY_MS || !this.guest.view ? failures + 1 : 0;
      if (!this.guest.view && (!this.#station || failures >= MOST_FAILED_JOINS)) return this.#end('blocked');
      this.#changed();
      if (failures > 1) await sleep(clock, backOffMs(failures, 30_000), signal);
    }
  }

  async #seek(approach: Approach): Promise<Finding> {
    this.#search = new Search(
      {
        ...approach,
        around: this.#around,
        station: this.#station,
        code: this.code,
        last: this.guest.view?.room,
        canHost: () => this.guest.library !== undefined,
        backers: () => this.#callers.backers,
        changed: () => this.#changed(),
      },
      this.#life.signal,
    );
    queueMicrotask(() => this.#changed());
    const finding = await this.#search.finding;
    this.#search = undefined;
    return finding;
  }

  async #stay(finding: Exclude<Finding, { found: 'nothing' }>): Promise<Parting> {
    const stay = within(this.#life.signal);
    const { signer, phone } = this.#around;
    const { view } = this.guest;
    const { channel, binding } =
      finding.found === 'host' ? finding.contact : this.#takeOver(finding.byChoice ?? false, stay.signal);
    const { name, avatar, watching } = (view && memberIn(view.room, view.room.you)) ?? this.#ticket.profile;
    const address = this.#station?.address ?? null;
    const me = { pass: passFor(this.code, binding, signer.key), name, avatar, address, phone, watching };
    this.#told = { address, hidden: false };
    const parting = this.guest.attend(
      channel,
      me,
      finding.found === 'self' || finding.gathering,
      stay.signal,
    );
    queueMicrotask(() => this.#changed());
    await parting;
    this.#hosting = undefined;
    stay.abort();
    return parting;
  }

  /** Starts hosting, and returns this member's own way in. */
  #takeOver(playOn: boolean, signal: AbortSignal): Contact {
    const { view, chronicle } = this.guest;
    if (!view) throw new Error('Only a member who has seen the room can host it');
    const hosting = new Gathering(
      {
        last: view,
        playOn,
        decks: this.#ticket.decks,
        around: this.#around,
        station: this.#station,
        answer: this.answer,
        historySince: (round) => chronicle.since(round),
      },
      signal,
    );
    const [hostEnd, seatEnd] = localChannels();
    const self = { key: this.#around.signer.key, features: FEATURES, binding: 'self' };
    this.#hosting = hosting;
    for (const contact of [{ ...self, channel: hostEnd }, ...this.#callers.release()])
      void hosting.receive(contact);
    return { ...self, channel: seatEnd };
  }

  #followMove({ address, dropped }: Extract<Parting, object>): Approach | 'host' {
    if (dropped) {
      this.guest.chronicle.doubt();
      this.#listener.happened({ kind: 'rounds-dropped' });
    }
    const named = address !== null && address === this.#station?.address;
    return named && this.guest.library ? 'host' : { lead: address, settleMs: PATIENT_MS, eager: false };
  }

  #changed(): void {
    if (this.#ending) return;
    const { guest } = this;
    const address = this.#station?.address ?? null;
    if (guest.state === 'in') {
      if (address !== this.#told.address) guest.tell({ t: 'address', address });
      if (this.#hidden !== this.#told.hidden) guest.tell({ t: 'background', hidden: this.#hidden });
      this.#told = { address, hidden: this.#hidden };
    }
    this.#callers.tell(guest.state !== 'apart' ? 'guest' : guest.library ? 'seeking' : 'unready', this.code);
    this.#search?.reconsider();
    this.#listener.changed();
  }

  #end(why: Ending): void {
    if (this.#ending) return;
    this.#ending = why;
    this.#life.abort();
    this.#listener.changed();
  }
}
