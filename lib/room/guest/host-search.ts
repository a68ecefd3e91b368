import { later, onAbort, within } from '../../core/clock.ts';
import { rateLimit } from '../../core/rate-limit.ts';
import type { Link } from '../../link/link.ts';
import { DIAL_MS, type DialFailure, type Registration } from '../../link/transport.ts';
import type { Connection } from '../connection/connection.ts';
import { doorsFor } from '../doors.ts';
import type { Environment } from '../environment.ts';
import type { Endpoints } from '../reach/endpoints.ts';
import { memberIn, REJOIN_MS, type RoomView } from '../view.ts';
import type { Peer } from '../wire/handshake.ts';
import type { MessageOf, Standing } from '../wire/protocol.ts';
import { knowsCode } from '../wire/reception.ts';
import { type Approach, HEAD_START_MS } from './approach.ts';
import { FRESH_STARTS } from './dial-pace.ts';
import { Dialler } from './dialler.ts';
import { favourite, hasMajority } from './election.ts';

/** After a restart: how long the first in line leaves the question open, and how much longer each of the next few. */
const RESTART_TURN = { firstMs: 10_000, eachMs: 3_000, places: 6 };
/** How long after reaching a server a newcomer is told that nobody has answered yet. */
const UNANSWERED_MS = 5_000;

export type SearchResult =
  | { found: 'host'; peer: Peer; standing: MessageOf<'standing'> }
  /** `byChoice`: the person chose to go on without the others, and is not asked again. `named`: by the last host. */
  | { found: 'self'; byChoice?: boolean; named?: boolean }
  | { found: 'nothing'; why: DialFailure | 'expired' };

interface HostSearchOptions extends Approach {
  env: Environment;
  connection: Connection;
  endpoints: Endpoints;
  /** The relay that this member may use. */
  relay: string | undefined;
  pairing: Registration | null;
  code: string;
  /** Missing for a newcomer, who stands for nothing. */
  last: RoomView | undefined;
  /** A newcomer gives up if nobody is there. */
  triesOnce: boolean;
  /** One of a group's people hosts it if nobody is there. */
  opens: boolean;
  /** Keys that are never followed. */
  bans: string[];
  canHost(): boolean;
  backers(): string[];
  changed(): void;
}

/** Looks for the host at every door and every heir's address at once, and elects a new one if there is none. */
export class HostSearch {
  readonly result: Promise<SearchResult>;
  /** Whether the direct path has had its head start. */
  needsRelay = false;
  readonly #options: HostSearchOptions;
  readonly #life: AbortController;
  readonly #answers = new Map<Peer, { standing?: Standing; backed: boolean }>();
  readonly #failures = new Map<string, DialFailure>();
  /** The doors at which the last dial was picked up. */
  readonly #heldDoors = new Set<string>();
  readonly #dialler: Dialler;
  readonly #mayHurry: () => boolean;
  #isOwnTurn = false;
  #doorAnswer: 'none' | 'awaited' | 'overdue' = 'none';
  #isUnanswered = false;
  /** Somebody who was removed holds a door, which is no sign of a host or of a blocked path. */
  #hasMetBanned = false;
  /** How this member's own id stood when it last looked. */
  #seen = { hasOpened: false, isAtBroker: true };
  #resolve: (result: SearchResult) => void = () => {};

  constructor(options: HostSearchOptions, signal: AbortSignal) {
    const { env, connection, last, code, lead, settleMs, undecidedMs } = options;
    this.#options = options;
    this.#life = within(signal);
    this.#mayHurry = rateLimit(env.clock, FRESH_STARTS);
    this.result = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    onAbort(this.#life.signal, () => this.#finish({ found: 'nothing', why: 'expired' }));
    const at = (ms: number, run: () => void): unknown => later(env.clock, ms, this.#life.signal, run);

    this.#dialler = new Dialler(
      {
        env,
        endpoints: options.endpoints,
        code,
        follow: (link, to) => this.#follow(link, to === 'door'),
        doorPickedUp: (door) => this.#heldDoors.add(door),
        doorFailed: (door, why) => this.#noteFailure(door, why),
        openRelay: () => this.#openRelay(),
      },
      this.#life.signal,
    );
    void this.#awaitPairings();
    if (!last) {
      this.#dialler.dialDoors(false);
      return;
    }

    // Likeliest first, so that a dropped link does not set the whole room shaking hands.
    const isRelayed = (address: string | null): boolean =>
      last.members.some((member) => member.relayed && (member.id === last.you || member.address === address));
    const dial = (ids: number[]): void => {
      for (const id of ids) {
        const address = id !== last.you && memberIn(last, id)?.address;
        if (address) this.#dialler.dialMember(address, isRelayed(address));
      }
    };
    const isInLine = this.#isDialable() && last.heirs.includes(last.you);
    const place = isInLine ? last.heirs.indexOf(last.you) : last.heirs.length;
    if (lead) this.#dialler.dialMember(lead, isRelayed(lead));
    else dial([last.host]);
    at(HEAD_START_MS, () => {
      this.#dialler.dialDoors(isRelayed(null));
      dial([last.host, ...last.heirs.slice(0, place)]);
    });
    at(settleMs, () => {
      dial(last.heirs);
      connection.apply({ type: 'elect' });
    });
    at(settleMs + undecidedMs, () => connection.apply({ type: 'stall' }));
    const turn = Math.min(
      last.heirs.includes(last.you) ? last.heirs.indexOf(last.you) : Infinity,
      RESTART_TURN.places,
    );
    at(settleMs + undecidedMs + RESTART_TURN.firstMs + turn * RESTART_TURN.eachMs, () => {
      this.#isOwnTurn = true;
      this.reconsider();
    });
    at(REJOIN_MS, () => this.#life.abort());
  }

  /** What it has found so far, if that is worth telling. */
  get finding(): 'waiting' | 'blocked' | undefined {
    const isBlocked = [...this.#failures.values()].includes('blocked');
    if (isBlocked && !(this.#options.opens && this.#hasMetBanned)) return 'blocked';
    return this.#isUnanswered && !this.#seemsHosted ? 'waiting' : undefined;
  }

  /** Whoever opened the room now would split it, perhaps for good, since no path may ever open to that host. */
  get #seemsHosted(): boolean {
    return this.#heldDoors.size > 0 && !this.#hasMetBanned;
  }

  get othersHearHost(): boolean {
    return this.#standingAs('guest').length > 0;
  }

  /** Somebody who lacks the decks can take over too, and end the game, unless one who has them is at hand. */
  get mayTakeOver(): boolean {
    return this.#options.canHost() || this.#standingAs('seeking').length === 0;
  }

  /** "Continue without them". */
  takeOver(): void {
    if (this.#options.last && this.mayTakeOver) this.#finish({ found: 'self', byChoice: true });
  }

  /** That member has called, so it is back, and may be hosting. */
  noteCallFrom(key: string): void {
    const caller = this.#options.last?.members.find((member) => member.key === key);
    if (caller) this.#dialler.hurry(caller.address);
  }

  /** Call whenever the backers, the ability to host or this member's own id may have changed. */
  reconsider(): void {
    const { env, connection, last, opens, canHost, backers } = this.#options;
    this.#followEndpoint();
    if (opens && this.finding === 'waiting') this.#finish({ found: 'self' });
    if (!last || connection.state.is === 'searching' || this.#life.signal.aborted) return;
    const me = env.signer.key;
    const choice = favourite(last, me, this.#standingAs('seeking'), this.#isDialable() && canHost());
    for (const [{ key, channel }, answer] of this.#answers) {
      if (answer.backed !== (key === choice)) channel.send({ t: 'back', backing: key === choice });
      answer.backed = key === choice;
    }
    const hasWon = this.#needsNoMajority(last) || hasMajority(last, me, backers());
    if (hasWon && canHost() && this.#doorAnswer !== 'awaited') this.#finish({ found: 'self' });
  }

  #needsNoMajority({ host, you }: RoomView): boolean {
    const { connection, eager } = this.#options;
    const isOnline = connection.state.endpoint.is === 'open';
    // With no broker, a guest cannot know that nobody is hosting.
    if (eager === 'reopen') return (isOnline || host === you) && !this.#seemsHosted;
    if (!eager || !isOnline || this.othersHearHost) return false;
    return this.#isOwnTurn || (host === you && this.#answers.size === 0);
  }

  #isDialable(): boolean {
    const { last, connection } = this.#options;
    const { address } = connection.state.endpoint;
    return Boolean(last && address && memberIn(last, last.you)?.address === address);
  }

  #standingAs(standing: Standing): string[] {
    return [...this.#answers].flatMap(([{ key }, answer]) => (answer.standing === standing ? [key] : []));
  }

  #followEndpoint(): void {
    const { env, connection, last, triesOnce } = this.#options;
    const { is, broker } = connection.state.endpoint;
    const before = this.#seen;
    this.#seen = {
      hasOpened: before.hasOpened || is === 'open',
      isAtBroker: broker === 'open' || broker === 'opening',
    };
    if (!this.#seen.isAtBroker) this.#dialler.skipHeadStart();
    else if (!before.isAtBroker && this.#mayHurry())
      this.#dialler.hurry(last && memberIn(last, last.host)?.address);
    if (!last && this.#seen.hasOpened && !before.hasOpened)
      later(env.clock, triesOnce ? DIAL_MS : UNANSWERED_MS, this.#life.signal, () => this.#noteUnanswered());
  }

  #openRelay(): boolean {
    if (!this.#options.relay) return false;
    this.needsRelay = true;
    this.#options.changed();
    return true;
  }

  /** Each of these dials lasts until the person has pasted a code and its link has opened. */
  async #awaitPairings(): Promise<void> {
    const { pairing, env, code, last } = this.#options;
    const link = await pairing?.dial(code, this.#life.signal);
    if (typeof link !== 'object') return;
    env.trace({ of: 'dial', to: 'pairing', result: 'answered' });
    void this.#awaitPairings();
    await this.#follow(link);
    if (!last) this.#finish({ found: 'nothing', why: 'blocked' });
  }

  /** With a relay to wait at, no failure at the broker is the end for a newcomer. */
  #noteFailure(door: string, failure: DialFailure): void {
    const { code, last, relay, changed } = this.#options;
    const before = this.finding;
    this.#failures.set(door, failure);
    if (failure !== 'blocked') this.#heldDoors.delete(door);
    const isSettled = !last && !relay && this.#failures.size === doorsFor(code).length;
    if (isSettled && this.finding === 'blocked') this.#finish({ found: 'nothing', why: 'blocked' });
    else if (isSettled && failure === 'absent') this.#noteUnanswered();
    if (this.finding !== before && !this.#life.signal.aborted) changed();
  }

  #noteUnanswered(): void {
    if (this.#isUnanswered) return;
    this.#isUnanswered = true;
    const { triesOnce, changed } = this.#options;
    if (triesOnce && this.finding !== 'blocked') this.#finish({ found: 'nothing', why: 'absent' });
    else changed();
  }

  /** Whoever picks up at a door is most likely a host, and gets time to say so. Only once, since anybody can hold a door. */
  #awaitDoorAnswer(): void {
    const { env, settleMs } = this.#options;
    if (this.#doorAnswer !== 'none') return;
    this.#doorAnswer = 'awaited';
    later(env.clock, settleMs, this.#life.signal, () => {
      this.#doorAnswer = 'overdue';
      this.reconsider();
    });
  }

  /** Listens to whoever answered, until the link or the search ends. */
  async #follow(link: Link, isDoor = false): Promise<void> {
    const { signal } = this.#life;
    if (isDoor) this.#awaitDoorAnswer();
    const peer = await this.#options.connection.greet(link, 'caller', signal);
    if (signal.aborted) peer?.channel.close();
    if (!peer || signal.aborted) return;
    const following = within(signal);
    this.#answers.set(peer, { backed: false });
    peer.channel.listen({
      lost: () => following.abort(),
      message: (message) => {
        if (message.t !== 'standing') return;
        // Whoever answers a door and does not host has just given it up, and another may take it.
        if (!this.#hear(peer, message) || (isDoor && !signal.aborted)) following.abort();
      },
    });
    await new Promise<void>((done) => onAbort(following.signal, done));
    if (this.#answers.delete(peer)) peer.channel.close();
    this.#options.changed();
  }

  /** False if the speaker has no business in this room. */
  #hear(peer: Peer, standing: MessageOf<'standing'>): boolean {
    const { last, code, bans, changed } = this.#options;
    const { as, lead } = standing;
    const { key } = peer;
    const belongs = knowsCode(peer, standing, code) || last?.members.some((member) => member.key === key);
    const answer = this.#answers.get(peer);
    this.#hasMetBanned ||= bans.includes(key);
    if (!answer || !belongs || bans.includes(key)) return false;
    answer.standing = as;
    if (lead && last) this.#dialler.dialMember(lead, false, true);
    if (as === 'host' || as === 'gathering') this.#finish({ found: 'host', peer, standing });
    else changed();
    return true;
  }

  #finish(result: SearchResult): void {
    if (result.found === 'host') {
      if (this.#life.signal.aborted) return;
      this.#answers.delete(result.peer);
      result.peer.channel.listen(null);
    }
    this.#resolve(result);
    this.#life.abort();
  }
}
