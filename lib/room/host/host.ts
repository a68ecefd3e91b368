import { backOffMs, type Cancel, later, onAbort, sleep, within } from '../../core/clock.ts';
import { nextDeadline } from '../../game/settle.ts';
import type { Link } from '../../link/link.ts';
import type { Recollection } from '../chronicle.ts';
import type { Farewell } from '../order.ts';
import type { Station } from '../station.ts';
import { memberIn } from '../view.ts';
import { type Contact, shakeHands } from '../wire/handshake.ts';
import type { MessageOf } from '../wire/protocol.ts';
import { firstOf, tellStanding } from '../wire/reception.ts';
import type { Applicant } from './admission.ts';
import { Attendance } from './attendance.ts';
import { botDriver } from './bot-driver.ts';
import type { Dealer } from './dealer.ts';
import { Door } from './door.ts';
import { heirsIn } from './heirs.ts';
import { Rivalry } from './rivalry.ts';

/** A room in which no person has done anything for this long has been abandoned. */
const IDLE_MS = 60 * 60_000;
const LONGEST_PROBE_PAUSE_MS = 20_000;

export interface HostPlan {
  dealer: Dealer;
  /** This member's own line, for dialling out. */
  station: Station | undefined;
  /** Greets a link that came in by the door. */
  answer(link: Link): void;
  historySince(round: number): Recollection[];
}

/** Runs a room: after anything happens, `#sync` brings the game, the door, the timers and every view up to date. */
export class Host {
  readonly #dealer: Dealer;
  readonly #station: Station | undefined;
  readonly #life: AbortController;
  readonly #attendance: Attendance;
  readonly #door: Door;
  readonly #rivalry: Rivalry;
  readonly #driveBots: () => void;
  #cancelDeadline: Cancel | undefined;

  constructor(
    { dealer, station, answer, historySince }: HostPlan,
    applicants: Applicant[],
    signal: AbortSignal,
  ) {
    const sync = (): void => this.#sync();
    this.#dealer = dealer;
    this.#station = station;
    this.#life = within(signal);
    this.#rivalry = new Rivalry(dealer);
    this.#attendance = new Attendance(
      { dealer, rivalry: this.#rivalry, historySince, sync },
      this.#life.signal,
    );
    this.#door = new Door(dealer.around, answer, sync, this.#life.signal);
    this.#driveBots = botDriver(dealer, sync, this.#life.signal);
    onAbort(this.#life.signal, () => this.#attendance.dismissAll());
    for (const applicant of applicants) this.#attendance.enter(applicant);
    this.#sync();
    void this.#lookForRivals();
    void this.#closeWhenIdle();
  }

  async receive(contact: Contact): Promise<void> {
    const { room, around } = this.#dealer;
    tellStanding(contact, 'host', room.code, around.signer.key);
    const first = await firstOf(['join', 'rival'], contact, around, this.#life.signal);
    if (first?.t === 'join') this.enter({ contact, join: first });
    if (first?.t === 'rival') {
      // The one who was dialled decides first, so that two hosts do not both give way.
      if (this.#rivalry.isRival(contact, first) && !this.#yieldIfWeaker(contact, first))
        this.#stateClaim(contact);
      contact.channel.close();
    }
  }

  enter(applicant: Applicant): void {
    if (this.#life.signal.aborted) applicant.contact.channel.close();
    else this.#attendance.enter(applicant);
    this.#sync();
  }

  /** The host leaves on purpose, and names its heir. */
  resign(): void {
    const { room } = this.#dealer;
    this.#dealer.amend(room.host, { status: 'left' });
    this.#sync();
    const address = memberIn(room, heirsIn(room)[0] ?? null)?.address ?? null;
    const anyPlayer = room.members.some(({ status, watching }) => status === 'here' && !watching);
    if (anyPlayer) this.#stepDown({ t: 'move', address, dropped: false });
    else this.#close('closed');
  }

  #sync(): void {
    if (this.#life.signal.aborted) return;
    const dealer = this.#dealer;
    const { clock } = dealer.around;
    this.#attendance.review();
    dealer.seatEveryone();
    if (dealer.game && dealer.game.wall !== clock.now()) dealer.change({ type: 'tick' });
    this.#door.follow(dealer.room.code);
    dealer.door = this.#door.state;
    dealer.room.rev++;
    this.#attendance.publish();

    this.#cancelDeadline?.();
    const deadline = dealer.game && nextDeadline(dealer.game);
    if (dealer.game && deadline !== null) {
      this.#cancelDeadline = later(clock, deadline - dealer.game.time, this.#life.signal, () => this.#sync());
    }
    this.#driveBots();
    if (dealer.heir) this.#stepDown({ t: 'move', address: dealer.heir.address, dropped: false });
  }

  #stepDown(move: MessageOf<'move'>): void {
    this.#attendance.tellAll(move);
    this.#life.abort();
  }

  #close(why: Farewell): void {
    this.#attendance.dismissAll(why);
    this.#life.abort();
  }

  async #closeWhenIdle(): Promise<void> {
    const { signal } = this.#life;
    const { clock } = this.#dealer.around;
    while (!signal.aborted) {
      const leftMs = this.#attendance.stirredAt + IDLE_MS - clock.now();
      if (leftMs <= 0) this.#close('idle');
      else await sleep(clock, leftMs, signal);
    }
  }

  /** Only a member who is missing can be hosting elsewhere, so a full room dials nobody. */
  async #lookForRivals(): Promise<void> {
    const { signal } = this.#life;
    const { room, around } = this.#dealer;
    let vainProbes = 0;
    while (this.#station && !signal.aborted) {
      await sleep(around.clock, backOffMs(vainProbes + 2, LONGEST_PROBE_PAUSE_MS), signal);
      const anyMissing = room.members.some(({ status }) => status === 'away' || status === 'gone');
      vainProbes = anyMissing ? vainProbes + 1 : 0;
      if (anyMissing) await Promise.all(this.#door.others.map((door) => this.#probe(door, signal)));
    }
  }

  async #probe(door: string, signal: AbortSignal): Promise<void> {
    const { around } = this.#dealer;
    const link = await this.#station?.dial(door, signal);
    const contact = typeof link === 'object' && (await shakeHands(link, 'caller', around, signal));
    if (!contact) return;
    this.#stateClaim(contact);
    const reply = await firstOf(['rival'], contact, around, signal);
    if (reply) this.#yieldIfWeaker(contact, reply);
    contact.channel.close();
  }

  #stateClaim(contact: Contact): void {
    contact.channel.send(this.#rivalry.claimFor(contact, this.#station?.address ?? null));
  }

  #yieldIfWeaker(contact: Contact, claim: MessageOf<'rival'>): boolean {
    const yields = this.#rivalry.isRival(contact, claim) && this.#rivalry.losesTo(contact, claim);
    if (yields) this.#stepDown({ t: 'move', address: claim.address, dropped: true });
    return yields;
  }
}
