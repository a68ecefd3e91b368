import { type Cancel, later, onAbort, sleep, within } from '../../core/clock.ts';
import { nextDeadline } from '../../game/settle.ts';
import type { Link } from '../../link/link.ts';
import type { SentReason } from '../connection/close-reason.ts';
import type { Connection } from '../connection/connection.ts';
import { passFor } from '../doors.ts';
import type { Memory } from '../group/memory.ts';
import type { History } from '../history/history.ts';
import { headOf } from '../lineage/lineage.ts';
import type { Endpoints } from '../reach/endpoints.ts';
import { memberIn, playersHere } from '../view.ts';
import type { Peer } from '../wire/handshake.ts';
import type { MessageOf } from '../wire/protocol.ts';
import { firstOf, tellStanding } from '../wire/reception.ts';
import type { Applicant } from './admission.ts';
import { botDriver } from './bot-driver.ts';
import { BroughtTables } from './brought-tables.ts';
import type { Dealer } from './dealer.ts';
import { Door } from './door.ts';
import { FormerDoors } from './former-doors.ts';
import { GroupKeeper } from './group-keeper.ts';
import { GuestLinks } from './guest-links.ts';
import { heirsIn } from './heirs.ts';
import { restIdlers } from './idlers.ts';
import { restockWhenReady } from './restocking.ts';
import { RivalSearch } from './rival-search.ts';
import { tendRoomDeck } from './room-deck.ts';
import { SplitBrain } from './split-brain.ts';
import { startWhenReady } from './starting.ts';

/** A room in which no person has done anything for this long has been abandoned. */
const IDLE_MS = 60 * 60_000;

export interface HostOptions {
  dealer: Dealer;
  connection: Connection;
  /** This member's own, for dialling out. */
  endpoints: Endpoints;
  /** Those of the host's own seat. */
  history: History;
  memory: Memory;
}

/** Runs a room: after anything happens, `#sync` brings the game, the door, the timers and every view up to date. */
export class Host {
  readonly #dealer: Dealer;
  readonly #connection: Connection;
  readonly #life: AbortController;
  readonly #guests: GuestLinks;
  readonly #tables: BroughtTables;
  readonly #door: Door;
  readonly #formerDoors: FormerDoors;
  readonly #group: GroupKeeper;
  readonly #rivals: RivalSearch;
  readonly #splitBrain: SplitBrain;
  readonly #driveBots: () => void;
  #cancelDeadline: Cancel | undefined;

  constructor(
    { dealer, connection, endpoints, history, memory }: HostOptions,
    applicants: Applicant[],
    signal: AbortSignal,
  ) {
    const sync = (): void => this.#sync();
    this.#dealer = dealer;
    this.#connection = connection;
    this.#life = within(signal);
    this.#splitBrain = new SplitBrain(dealer);
    this.#group = new GroupKeeper(dealer, memory);
    this.#guests = new GuestLinks(
      { dealer, splitBrain: this.#splitBrain, history, memory, sync },
      this.#life.signal,
    );
    this.#tables = new BroughtTables(
      {
        dealer,
        connection,
        letIn: (applicant) => this.#guests.enter(applicant),
        adopted: () => this.#guests.greetAgain(),
        sync,
      },
      this.#life.signal,
    );
    const answer = (link: Link, code = dealer.room.code): Promise<void> => this.#answerAt(link, code);
    this.#door = new Door(dealer.room.code, { env: dealer.env, answer, changed: sync }, this.#life.signal);
    this.#formerDoors = new FormerDoors(dealer, answer, this.#life.signal);
    this.#rivals = new RivalSearch(
      {
        dealer,
        door: this.#door,
        formerDoors: this.#formerDoors,
        endpoints,
        meet: (link, code) => this.#meet(link, code),
      },
      this.#life.signal,
    );
    this.#driveBots = botDriver(dealer, sync, this.#life.signal);
    onAbort(this.#life.signal, () => this.#guests.dismissAll());
    // Nobody is on a link yet to be told, but the door has to know the group's people.
    this.#group.tend();
    for (const applicant of applicants) this.#tables.receive(applicant);
    this.#sync();
    void this.#closeWhenIdle();
  }

  receive(peer: Peer): Promise<void> {
    const { code } = this.#dealer.room;
    this.#sayHosting(peer, code);
    return this.#hearOut(peer, code);
  }

  enter(applicant: Applicant): void {
    if (this.#life.signal.aborted) applicant.peer.channel.close();
    else this.#tables.receive(applicant);
    this.#sync();
  }

  /** For when there is reason to think that its socket has died. */
  checkDoor(): void {
    this.#door.check();
  }

  /** The host leaves on purpose. It names its heir, or closes a room in which nobody could take over. */
  resign(): void {
    const dealer = this.#dealer;
    dealer.amend(dealer.room.host, { status: 'left' });
    this.#sync();
    const { room, loading } = dealer;
    const address = memberIn(room, heirsIn(room, loading)[0] ?? null)?.address ?? null;
    // Release 1 cannot host without the decks.
    const canGoOn = playersHere(room).some(({ id, release1 }) => !(release1 && id in loading));
    if (canGoOn) this.#stepDown({ t: 'move', address, dropped: false });
    else this.#close('closed');
  }

  #sync(): void {
    if (this.#life.signal.aborted) return;
    const dealer = this.#dealer;
    const { clock } = dealer.env;
    dealer.door = this.#door.state;
    this.#tables.review();
    const wasCutOff = dealer.cutOff;
    this.#guests.review();
    if (dealer.cutOff && !wasCutOff) this.#door.check();
    tendRoomDeck(dealer);
    this.#guests.share(this.#group.tend());
    startWhenReady(dealer);
    restockWhenReady(dealer);
    dealer.seatEveryone();
    if (dealer.game && dealer.game.wall !== clock.now()) dealer.change({ type: 'tick' });
    restIdlers(dealer);
    this.#reviewDoor();
    dealer.room.rev++;
    this.#guests.publish();

    this.#cancelDeadline?.();
    const deadline = dealer.game && nextDeadline(dealer.game);
    if (dealer.game && deadline !== null) {
      this.#cancelDeadline = later(clock, deadline - dealer.game.time, this.#life.signal, () => this.#sync());
    }
    this.#driveBots();
    if (dealer.heir) this.#stepDown({ t: 'move', address: dealer.heir.address, dropped: false });
  }

  #reviewDoor(): void {
    const dealer = this.#dealer;
    const { members, relay } = dealer.room;
    const door = this.#door;
    door.follow(dealer.room);
    // Whoever dials several ids at once drops the others as soon as one answers.
    door.missed = door.missed.filter(
      (caller) => !members.some(({ address, status }) => address === caller && status === 'here'),
    );
    dealer.door = door.state;
    dealer.missedCall = !relay && door.missed.length > 0;
    this.#rivals.review();
    if (dealer.room.group) this.#formerDoors.review();
  }

  async #answerAt(link: Link, code: string): Promise<void> {
    // Anybody can prove a new key, so waiting for the proof would hide nothing and cost each guest a round trip.
    const early = (caller: Peer): void => this.#sayHosting(caller, code);
    const peer = await this.#connection.greet(link, 'callee', this.#life.signal, early);
    if (peer) await this.#hearOut(peer, code);
  }

  /** `code` is the one that led here. Nothing that is said gives a later one away. */
  #sayHosting(peer: Peer, code: string): void {
    const { room, env } = this.#dealer;
    const former = this.#formerDoors.doors.map(([old]) => passFor(old, peer.binding, env.signer.key));
    const more = { stint: headOf(room.lineage).id, ...(former.length > 0 && { former }) };
    // Release 1 shows its table only to a host who is gathering.
    tellStanding(peer, peer.version === 1 ? 'gathering' : 'host', code, env.signer.key, more);
  }

  async #hearOut(peer: Peer, code: string): Promise<void> {
    const first = await firstOf(['join', 'rival'], peer, this.#dealer.env, this.#life.signal);
    if (first?.t === 'join') this.enter({ peer, join: first });
    if (first?.t === 'rival') {
      // The one who was dialled decides first, so that two hosts do not both give way.
      if (this.#splitBrain.isRival(peer, first) && !this.#yieldIfWeaker(peer, first, code))
        this.#stateClaim(peer, code);
      peer.channel.close();
    }
  }

  #stepDown(move: MessageOf<'move'>): void {
    this.#guests.tellAll(move);
    this.#life.abort();
  }

  #close(why: SentReason): void {
    this.#guests.dismissAll(why);
    this.#life.abort();
  }

  async #closeWhenIdle(): Promise<void> {
    const { signal } = this.#life;
    const { clock } = this.#dealer.env;
    while (!signal.aborted) {
      const leftMs = this.#guests.stirredAt + IDLE_MS - clock.now();
      if (leftMs <= 0) this.#close('idle');
      else await sleep(clock, leftMs, signal);
    }
  }

  async #meet(link: Link, code = this.#dealer.room.code): Promise<void> {
    const { env, room } = this.#dealer;
    const { signal } = this.#life;
    const peer = await this.#connection.greet(link, 'caller', signal);
    if (!peer) return;
    // Whoever was removed has the earlier codes too.
    if (code === room.code || this.#dealer.knows(peer.key)) {
      this.#stateClaim(peer, code);
      const reply = await firstOf(['rival'], peer, env, signal);
      if (reply) this.#yieldIfWeaker(peer, reply, code);
    }
    peer.channel.close();
  }

  #stateClaim(peer: Peer, code: string): void {
    peer.channel.send(this.#splitBrain.claimFor(peer, this.#connection.state.endpoint.address, code));
  }

  #yieldIfWeaker(peer: Peer, claim: MessageOf<'rival'>, code: string): boolean {
    const yields =
      code === this.#dealer.room.code &&
      this.#splitBrain.isRival(peer, claim) &&
      this.#splitBrain.losesTo(peer, claim);
    if (yields) this.#stepDown({ t: 'move', address: claim.address, dropped: true });
    return yields;
  }
}
