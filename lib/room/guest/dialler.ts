import { sleep, within } from '../../core/clock.ts';
import { rateLimit } from '../../core/rate-limit.ts';
import type { Link } from '../../link/link.ts';
import { DIAL_MS, type DialFailure } from '../../link/transport.ts';
import { doorsFor } from '../doors.ts';
import type { Environment } from '../environment.ts';
import type { Endpoints } from '../reach/endpoints.ts';
import { relayIdOf } from '../reach/relay.ts';
import { MEMBER_OFFERS, pauseMs } from './dial-pace.ts';

/** How long the direct path is tried alone. It is shorter where the relay was needed before, to be in time for an heir. */
const DIRECT_ALONE_MS = { usual: 2_500, wasRelayed: 800 };
/** A direct dial that began longer ago than this has had no chance at somebody who has only now turned up. */
const FRESH_MS = 10_000;
/** A link that lasted this long was no failure. */
const SOUND_MS = 5_000;
/** A dead host's door is freed before this many dials have gone unanswered there. */
const MOST_SILENCES = 9;
/** Leads are other members' word, so there has to be an end to them. */
const MOST_ADDRESSES = 64;

type Called = 'door' | 'member';

interface DiallerOptions {
  env: Environment;
  endpoints: Endpoints;
  code: string;
  /** Listens to whoever answered, and resolves when that link has ended. */
  follow(link: Link, to: Called): Promise<void>;
  /** Somebody holds this door at the broker, though no path to them may open. */
  doorPickedUp(door: string): void;
  /** What a dial through the broker to a door has come to. */
  doorFailed(door: string, why: DialFailure): void;
  /** Has this member's id held at the relay. False if it has none to use. */
  openRelay(): boolean;
}

/** One id at one server, dialled again and again. */
interface Line {
  id: string;
  /** The same for a member's two ids. */
  whom: string;
  to: Called;
  via: 'broker' | 'relay';
  tries: number;
  startedAt: number;
  /** Dials in a row of which nothing was heard. Until one has ended, the first is taken for that. */
  silences: number;
  lastResult?: DialFailure | 'answered';
  /** Aborts to have it dialled again at once. */
  pause: AbortController;
}

/** Decides when a search dials whom, and by which way: direct first, then the relay, and ever less often. */
export class Dialler {
  readonly #options: DiallerOptions;
  readonly #signal: AbortSignal;
  readonly #headStart: AbortController;
  /** At the broker. */
  #doors: Line[] = [];
  readonly #members = new Map<string, Line>();
  /** Whom a link is open to. A second would only push the first out. */
  readonly #reached = new Set<string>();
  readonly #mayOffer: (cost?: number) => boolean;

  constructor(options: DiallerOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.#headStart = within(signal);
    this.#mayOffer = rateLimit(options.env.clock, MEMBER_OFFERS);
  }

  dialDoors(wasRelayed: boolean): void {
    this.#doors = doorsFor(this.#options.code).map((door) => this.#line(door, 'door', 'broker'));
    void this.#start(this.#doors, wasRelayed);
  }

  /** A `lead` is where somebody has said that the host is, which is worth an offer whatever has been spent. */
  dialMember(address: string, wasRelayed: boolean, isLead = false): void {
    if (this.#members.has(address) || this.#members.size >= MOST_ADDRESSES) return;
    const line = this.#line(address, 'member', 'broker');
    if (isLead) line.pause.abort();
    this.#members.set(address, line);
    void this.#start([line], wasRelayed, address);
  }

  /** Dials the doors and this member again now. */
  hurry(address?: string | null): void {
    for (const line of [...this.#doors, this.#members.get(address ?? '')]) line?.pause.abort();
  }

  /** With no broker, there is no direct path to wait for. */
  skipHeadStart(): void {
    this.#headStart.abort();
  }

  #line(id: string, to: Called, via: Line['via'], whom = id): Line {
    return { id, whom, to, via, tries: 0, startedAt: -Infinity, silences: 1, pause: within(this.#signal) };
  }

  async #start(direct: Line[], wasRelayed: boolean, address?: string): Promise<void> {
    const { env, endpoints, code, openRelay } = this.#options;
    const { clock } = env;
    const headStartMs = wasRelayed ? DIRECT_ALONE_MS.wasRelayed : DIRECT_ALONE_MS.usual;
    if (endpoints.broker) {
      for (const line of direct) void this.#keepDialling(line);
      await sleep(clock, headStartMs, this.#headStart.signal);
    }
    if (this.#signal.aborted || !openRelay()) return;

    const relayed = this.#line(
      await relayIdOf(env, code, address),
      address ? 'member' : 'door',
      'relay',
      address,
    );
    let hurriedAt = -Infinity;
    await this.#keepDialling(relayed, async (link) => {
      const triedAt = Math.max(hurriedAt, Math.min(...direct.map(({ startedAt }) => startedAt)));
      if (clock.now() - triedAt < FRESH_MS || endpoints.state.broker !== 'open') return true;
      link.close();
      hurriedAt = clock.now();
      for (const { pause } of direct) pause.abort();
      await sleep(clock, headStartMs, this.#signal);
      relayed.pause.abort();
      return false;
    });
  }

  async #keepDialling(line: Line, isWanted = async (_: Link) => true): Promise<void> {
    const { env, endpoints, follow, doorFailed } = this.#options;
    const { clock } = env;
    const { id, whom, to, via } = line;
    for (; !this.#signal.aborted; line.tries++) {
      await endpoints[via]?.whenOpen(this.#signal);
      const link = await this.#dial(line);
      if (typeof link === 'object' && this.#reached.has(whom)) link.close();
      else if (typeof link === 'object' && (await isWanted(link))) {
        const linkedAt = clock.now();
        this.#reached.add(whom);
        await follow(link, to);
        this.#reached.delete(whom);
        if (clock.now() - linkedAt >= SOUND_MS) line.tries = 0;
      }
      if (link && this.#doors.includes(line)) doorFailed(id, typeof link === 'object' ? 'blocked' : link);
      await sleep(clock, line.startedAt + this.#pauseMs(line) - clock.now(), line.pause.signal);
    }
  }

  /** Nothing, if this turn is passed over. */
  async #dial(line: Line): Promise<Link | DialFailure | undefined> {
    const { env, endpoints, doorPickedUp } = this.#options;
    const { id, whom, to, via } = line;
    const isHurried = line.pause.signal.aborted;
    const isCounted = to === 'member' && via === 'broker' && !isHurried;
    if (isHurried) line.pause = within(this.#signal);
    line.startedAt = env.clock.now();
    if (this.#reached.has(whom) || (isCounted && !this.#mayOffer())) return undefined;

    const pickedUp = this.#doors.includes(line) ? () => doorPickedUp(id) : undefined;
    const link = (await endpoints[via]?.dial(id, this.#signal, pickedUp)) ?? 'broker-down';
    const result = typeof link === 'object' ? 'answered' : link;
    if (isCounted && result === 'answered') this.#mayOffer(-1);
    // Only changes, or an hour of retries would push everything else out of the trace.
    if (result !== line.lastResult && !this.#signal.aborted) env.trace({ of: 'dial', to, via, result });
    line.lastResult = result;
    const isSilent = result === 'absent' && env.clock.now() - line.startedAt >= DIAL_MS;
    // A door that was free has been taken and left, so the next host will be at the next.
    if (isSilent && line.silences === 0 && this.#doors.includes(line)) this.hurry();
    line.silences = isSilent ? line.silences + 1 : 0;
    return link;
  }

  #pauseMs(line: Line): number {
    const earlier = this.#doors.slice(0, Math.max(0, this.#doors.indexOf(line)));
    const isLikely = earlier.every(({ silences }) => silences > 0 && silences < MOST_SILENCES);
    const other = this.#members.size === 0 || line.lastResult === 'blocked' ? 'watchedDoor' : 'otherDoor';
    const door = isLikely ? 'likelyDoor' : other;
    const kind = line.via === 'relay' ? 'relay' : line.to === 'member' ? 'member' : door;
    return pauseMs(kind, line.tries, this.#options.env.chance());
  }
}
