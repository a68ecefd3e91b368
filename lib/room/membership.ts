import { backOffMs, onAbort, sleep, within } from '../core/clock.ts';
import { steadyClock } from '../core/steady-clock.ts';
import { brokerId } from '../link/broker-id.ts';
import type { Link } from '../link/link.ts';
import type { Registration } from '../link/transport.ts';
import { type CloseReason, type FinalReason, isTransient } from './connection/close-reason.ts';
import { Connection } from './connection/connection.ts';
import { isLinked, isSearching } from './connection/state.ts';
import type { ConnectionStatus } from './connection/status.ts';
import { type Environment, usesServers } from './environment.ts';
import { type Approach, afterLoss, following, onLaunch } from './guest/approach.ts';
import { type Greeting, Guest } from './guest/guest.ts';
import { HostLink } from './guest/host-link.ts';
import { HostSearch, type SearchResult } from './guest/host-search.ts';
import type { RoomEvent } from './guest/room-event.ts';
import { WaitingPeers } from './guest/waiting-peers.ts';
import { Takeover } from './host/takeover.ts';
import type { JoinOptions } from './join-options.ts';
import { type EndpointState, Endpoints } from './reach/endpoints.ts';
import { needsRelay, relayFor } from './reach/relay.ts';
import { REQUEST_TYPES, type RequestType } from './request.ts';
import { memberIn } from './view.ts';
import { type Capabilities, understands } from './wire/capabilities.ts';
import { localPeers, type Peer } from './wire/handshake.ts';
import type { MessageOf } from './wire/protocol.ts';
import { knowsCode } from './wire/reception.ts';

interface MembershipListener {
  changed(): void;
  onEvent(event: RoomEvent): void;
}

/** A stay shorter than this was a failure, and the next is not rushed. */
const SOUND_STAY_MS = 5_000;
/** A newcomer then gives up. At a relay that loses one message in fifty, about one try in five fails. */
const MOST_FAILED_JOINS = 5;
const LONGEST_PAUSE_MS = 30_000;

/** One browser's life in one room: find a host or become one, stay while the link lasts, and start again. */
export class Membership {
  readonly guest: Guest;
  readonly #options: JoinOptions;
  readonly #env: Environment;
  readonly #listener: MembershipListener;
  readonly #life = new AbortController();
  readonly #connection: Connection;
  readonly #waiting: WaitingPeers;
  readonly #endpoints: Endpoints;
  #hidden = false;
  #language: string | undefined;
  /** Until one has been met, the oldest that there could be. */
  #lastHost: Capabilities = { version: 1, features: [] };

  constructor(options: JoinOptions, world: Environment, listener: MembershipListener) {
    const env = { ...world, clock: steadyClock(world.clock, this.#life.signal, () => this.#wake()) };
    const changed = (): void => this.#changed();
    const connection = new Connection(env, changed);
    const nextId = (): string => brokerId(env.secret());
    const report = (endpoint: EndpointState): void => void connection.apply({ type: 'register', endpoint });
    this.#options = options;
    this.#env = env;
    this.#listener = listener;
    this.#connection = connection;
    this.#waiting = new WaitingPeers(env.signer.key, changed);
    const { onEvent } = listener;
    this.guest = new Guest({
      joinOptions: options,
      connection,
      env,
      wallClock: world.clock,
      changed,
      onEvent,
    });
    // A new room's door matters more.
    const waitMs = options.mode === 'found' ? 1 : 0;
    this.#endpoints = new Endpoints(
      { env, nextId, kind: 'address', waitMs, answer: this.#answer, report },
      this.#life.signal,
    );
    onAbort(this.#life.signal, () => {
      for (const { channel } of this.#waiting.release()) channel.close();
    });
    void this.#live();
  }

  get code(): string {
    return this.guest.code;
  }

  get connection(): ConnectionStatus {
    return this.guest.status;
  }

  /** The requests that the host's release does not know. While the link is down, those that the last host's did not. */
  get hostLacks(): RequestType[] {
    return REQUEST_TYPES.filter((type) => !understands(this.#lastHost, type));
  }

  continueAlone(): void {
    const { state } = this.#connection;
    if (isSearching(state)) state.search.takeOver();
  }

  /** Goes in at the host's table, without waiting for the host to look at the one that this member has brought. */
  giveWay(): void {
    const { state } = this.#connection;
    if (state.is === 'knocking') state.link.send({ t: 'giveWay' });
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.#changed();
  }

  /** For the others' cards, while this member judges. */
  setLanguage(tag: string): void {
    this.#language = tag === 'en' ? undefined : tag;
    this.#changed();
  }

  leave(): void {
    const { state } = this.#connection;
    if (isLinked(state)) {
      state.hosting?.host?.resign();
      state.link.leave();
    }
    this.#end('left');
  }

  /** Goes without a goodbye, meaning to come back. */
  stop(): void {
    this.#end('stopped');
  }

  async #live(): Promise<void> {
    const { clock, broker, chance } = this.#env;
    const hasServers = usesServers(this.#env);
    const { mode } = this.#options;
    const { signal } = this.#life;
    const pairing = await this.#takePairings();
    const hostsAtOnce = mode === 'found' || (mode === 'open' && !hasServers);
    let approach: Approach | 'host' = hostsAtOnce
      ? 'host'
      : onLaunch({ hasServers, reopens: mode === 'reopen' });
    // So that somebody who comes back can read their hand at once, or host.
    if (!this.guest.view && this.guest.table) await this.guest.fetch.cacheSearched();
    if (!this.guest.view && hasServers && !broker && !this.#relay) return this.#end('broker-down');
    let failures = 0;
    while (!signal.aborted) {
      const result: SearchResult =
        approach === 'host' ? { found: 'self', named: true } : await this.#search(approach, pairing);
      if (result.found === 'nothing') return this.#end(result.why);
      if (result.found === 'host' && this.#belongsElsewhere(result.peer, result.standing)) {
        result.peer.channel.close();
        return this.stop();
      }
      const arrivedAt = clock.now();
      const why: CloseReason | MessageOf<'move'> = await this.#stay(result);
      if (typeof why === 'object') {
        approach = this.#followMove(why);
        continue;
      }
      if (!isTransient(why)) return this.#end(why);
      this.#connection.apply({ type: 'lose', why });
      if (why === 'silent') this.#checkSockets();
      approach = afterLoss(why, this.#connection.roundTripMs);
      failures = clock.now() - arrivedAt < SOUND_STAY_MS || !this.guest.view ? failures + 1 : 0;
      if (!this.guest.view && (!hasServers || failures >= MOST_FAILED_JOINS)) return this.#end('blocked');
      if (failures > 1) await sleep(clock, backOffMs(failures, LONGEST_PAUSE_MS, chance()), signal);
    }
  }

  #belongsElsewhere(host: Peer, standing: MessageOf<'standing'>): boolean {
    const hadCode = (code: string): boolean => knowsCode(host, standing, code);
    return !this.guest.view && Boolean(this.#options.belongsElsewhere?.(host.key, hadCode));
  }

  async #takePairings(): Promise<Registration | null> {
    const { signal } = this.#life;
    const registration = await this.#env.pairing.claim(this.code, this.#answer, signal);
    if (typeof registration === 'string') return null;
    onAbort(signal, () => registration.release());
    return registration;
  }

  #search(approach: Approach, pairing: Registration | null): Promise<SearchResult> {
    const search = new HostSearch(
      {
        ...approach,
        env: this.#env,
        connection: this.#connection,
        endpoints: this.#endpoints,
        relay: this.#relay,
        pairing,
        code: this.code,
        last: this.guest.view?.room,
        triesOnce: this.#options.triesOnce ?? false,
        opens: this.#options.mode === 'open' && !this.guest.view,
        bans: this.guest.table?.room.bans ?? [],
        canHost: () => this.guest.library !== undefined,
        backers: () => this.#waiting.backers,
        changed: () => this.#changed(),
      },
      this.#life.signal,
    );
    this.#connection.apply({ type: 'search', search });
    return search.result;
  }

  /** Lasts as long as the link to that host does. */
  async #stay(result: Exclude<SearchResult, { found: 'nothing' }>): HostLink['closed'] {
    const stay = within(this.#life.signal);
    const link =
      result.found === 'host'
        ? this.#join(result.peer, result.standing, stay.signal)
        : this.#host(result, stay.signal);
    const why = await link.closed;
    stay.abort();
    return why;
  }

  #join(host: Peer, standing: MessageOf<'standing'>, signal: AbortSignal): HostLink {
    const link = this.#linkTo(host, standing, signal);
    this.#connection.apply({ type: 'join', link });
    return link;
  }

  /** Starts hosting, and joins that host as any guest would. */
  #host(
    { byChoice: playOn = false, named = false }: SearchResult & { found: 'self' },
    signal: AbortSignal,
  ): HostLink {
    if (!this.guest.view || this.guest.isSpent) this.guest.open();
    const { view, history, memory } = this.guest;
    if (!view) throw new Error('Only a member who has seen the room can host it');
    const hosting = new Takeover(
      {
        last: view,
        playOn,
        decks: this.#options.decks,
        env: this.#env,
        connection: this.#connection,
        endpoints: this.#endpoints,
        history,
        memory,
        hostStays: named,
      },
      signal,
    );
    const [ownSeat, ownHost] = localPeers(this.#env.signer.key);
    for (const peer of [ownSeat, ...this.#waiting.release()]) void hosting.receive(peer);
    const link = this.#linkTo(ownHost, { as: 'gathering' }, signal);
    this.#connection.apply({ type: 'host', link, hosting });
    return link;
  }

  #linkTo(host: Peer, standing: Greeting, signal: AbortSignal): HostLink {
    const join = this.guest.joinFor(host, standing, this.#language);
    this.#lastHost = host;
    return new HostLink(host, join, (message) => this.guest.hear(message), signal);
  }

  #followMove({ address }: MessageOf<'move'>): Approach | 'host' {
    this.#connection.apply({ type: 'lose', why: 'moved' });
    const isNamed = address !== null && address === this.#connection.state.endpoint.address;
    return isNamed && this.guest.library ? 'host' : following(address, this.#connection.roundTripMs);
  }

  /** Greets somebody who has reached this member at its own address, by whichever transport. */
  readonly #answer = async (link: Link): Promise<void> => {
    const peer = await this.#connection.greet(link, 'callee', this.#life.signal);
    if (!peer) return;
    const { state } = this.#connection;
    if (state.is === 'ended') peer.channel.close();
    else if (isLinked(state) && state.hosting) void state.hosting.receive(peer);
    else this.#waiting.receive(peer, this.guest.view?.room);
    if (isSearching(state)) state.search.noteCallFrom(peer.key);
  };

  /** A member who has lost its host cannot know that the room still has none. */
  get #relay(): string | undefined {
    const room = this.guest.view?.room;
    return relayFor(room?.relay || this.#connection.state.is === 'connected' ? room : undefined, this.#env);
  }

  /** A group may have played and parted meanwhile, and its next evening must not grow from this table. */
  #wake(): void {
    if (this.guest.view && this.guest.isSpent) this.#end('idle');
    else this.#checkSockets();
  }

  #checkSockets(): void {
    const { state } = this.#connection;
    this.#endpoints.broker?.check();
    if (isLinked(state)) state.hosting?.host?.checkDoor();
  }

  #changed(): void {
    const { state } = this.#connection;
    const needed = needsRelay(state, this.guest.view?.room) ?? this.#endpoints.relay !== undefined;
    const hasMoved = this.#endpoints.useRelay(needed ? this.#relay : undefined, this.code);
    // That transition comes back here.
    if (hasMoved && this.#connection.apply({ type: 'register', endpoint: this.#endpoints.state })) return;
    if (state.is === 'connected')
      state.link.report({
        address: state.endpoint.address,
        canRelay: this.#relay !== undefined && !['slow', 'down'].includes(state.endpoint.relay),
        hidden: this.#hidden,
        language: this.#language,
        tenths: this.guest.fetch.tenths,
      });
    if (state.is !== 'ended') {
      const room = state.is === 'connected' ? this.guest.view?.room : undefined;
      const standing = isLinked(state) ? 'guest' : this.guest.library ? 'seeking' : 'unready';
      this.#waiting.tell(standing, this.code, room && memberIn(room, room.host)?.address);
    }
    if (isSearching(state)) state.search.reconsider();
    this.#listener.changed();
  }

  #end(why: FinalReason): void {
    this.#connection.apply({ type: 'end', why });
    this.#life.abort();
  }
}
