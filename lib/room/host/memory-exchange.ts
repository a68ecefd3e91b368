import { rateLimit } from '../../core/rate-limit.ts';
import { answerTo, inMessages, MemoryFetch, printsIn, sumsOf } from '../group/comparing.ts';
import type { Entry } from '../group/entries.ts';
import type { Group } from '../group/group.ts';
import type { Memory } from '../group/memory.ts';
import { type Member, matchNumberOf } from '../view.ts';
import type { MessageOf } from '../wire/protocol.ts';
import type { Dealer } from './dealer.ts';
import type { GuestLink } from './guest-link.ts';

/** A guest makes one offer to each table. */
const OFFERS = { burst: 5, perSecond: 1 / 60 };

interface Source {
  fetch: MemoryFetch;
  mayOffer(): boolean;
}

/** Compares the group's memory with each guest's, and passes on to all whatever one of them adds. */
export class MemoryExchange {
  readonly #dealer: Dealer;
  /** That of the host's own seat. */
  readonly #memory: Memory;
  readonly #links: Map<string, GuestLink>;
  readonly #sources = new WeakMap<GuestLink, Source>();
  /** The keys of those who were at the table under an earlier host. */
  readonly #elders: string[];

  constructor(dealer: Dealer, memory: Memory, links: Map<string, GuestLink>) {
    this.#dealer = dealer;
    this.#memory = memory;
    this.#links = links;
    this.#elders = dealer.room.members.map(({ key }) => key);
  }

  tellAll(news: Entry[]): void {
    for (const message of inMessages(news)) for (const link of this.#links.values()) link.send(message);
  }

  /** True if the room has something to catch up with. */
  hear(
    link: GuestLink,
    from: Member,
    message: MessageOf<'sums' | 'prints' | 'remind' | 'memories'>,
  ): boolean {
    const { room } = this.#dealer;
    if (message.t === 'sums' && !room.group) return this.#takeName(from, message.group);
    if (!room.group) return false;
    const { fetch, mayOffer } = this.#sourceOn(link);
    if (message.t === 'sums') this.#compare(link, message.sums);
    if (message.t === 'remind') link.send(answerTo(message, this.#memory));
    if (message.t === 'prints' && mayOffer()) fetch.follow(message.prints);
    const news = message.t === 'memories' ? fetch.take(message.entries) : [];
    this.tellAll(news);
    return news.length > 0;
  }

  /** This host missed the naming, or came while release 1 hosted. A newcomer's word is not enough. */
  #takeName({ key }: Member, group: Group): boolean {
    const { room } = this.#dealer;
    if (!this.#elders.includes(key)) return false;
    room.group = group.evening ? group : { ...group, countsAfter: matchNumberOf(this.#dealer) };
    // At the lowest rank, since this table may be weeks old.
    this.#memory.merge([
      { kind: 'name', id: '', rank: 0, value: group.name },
      { kind: 'code', id: '', rank: 0, value: room.code },
      { kind: 'rules', id: '', rank: 0, value: room.rules },
    ]);
    return true;
  }

  #compare(link: GuestLink, theirs: string[]): void {
    const parts = sumsOf(this.#memory).flatMap((sum, part) => (sum === theirs[part] ? [] : part));
    if (parts.length > 0) link.send({ t: 'prints', parts, prints: printsIn(this.#memory, parts) });
  }

  #sourceOn(link: GuestLink): Source {
    const { clock } = this.#dealer.env;
    const source = this.#sources.get(link) ?? {
      fetch: new MemoryFetch(this.#memory, clock, (message) => link.send(message)),
      mayOffer: rateLimit(clock, OFFERS),
    };
    this.#sources.set(link, source);
    return source;
  }
}
