import type { History } from '../history/history.ts';
import { isSafeToRetell, ROUNDS_PER_MESSAGE, recordsIn, retold } from '../history/retelling.ts';
import { headOf } from '../lineage/lineage.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import type { Dealer } from './dealer.ts';
import type { GuestLink } from './guest-link.ts';

/** Passes round what each member keeps beside the view: History, the reactions, and seals. */
export class RecordExchange {
  readonly #dealer: Dealer;
  /** That of the host's own seat, which hears each view a moment after it is sent. */
  readonly #history: History;
  readonly #links: Map<string, GuestLink>;
  #hostSeal: MessageOf<'seal'> | undefined;

  constructor(dealer: Dealer, history: History, links: Map<string, GuestLink>) {
    this.#dealer = dealer;
    this.#history = history;
    this.#links = links;
  }

  /** Call after a link's first view of a table. `heard` is the last round that it has. */
  greet(link: GuestLink, heard = Infinity): void {
    if (this.#isOwn(link)) return;
    queueMicrotask(() => {
      const { cheers, known } = this.#history;
      if (this.#hostSeal) link.send(this.#hostSeal);
      if (Object.keys(cheers.counts).length > 0) link.send({ t: 'cheers', ...cheers });
      if (link.peer.version === 1) {
        // It does not ask for what it has missed.
        const rounds = this.#history.beyond().rounds.filter(({ id }) => id > heard);
        for (const message of retold({ rounds: rounds.slice(-ROUNDS_PER_MESSAGE), games: [] }))
          link.send(message);
      } else if (this.#dealer.room.term > 1) link.send({ t: 'recall', known });
    });
  }

  hear(link: GuestLink, message: MessageOf<'recall' | 'history' | 'seal'>): void {
    const { room, env } = this.#dealer;
    if (message.t === 'recall') {
      const { known, briefly } = message;
      const records = briefly ? this.#history.brieflyBeyond(known) : this.#history.beyond(known);
      if (!this.#isOwn(link)) for (const reply of retold(records)) link.send(reply);
    } else if (message.t === 'history') {
      if (message.stint !== headOf(room.lineage).id || !isSafeToRetell(message)) return;
      const news = this.#history.gapsFilledBy(recordsIn(message), this.#dealer.ownView);
      for (const reply of retold(news)) this.#tell(reply);
    } else if (this.#isOwn(link)) {
      this.#hostSeal = message;
      this.#tell(message, link);
    } else this.#links.get(env.signer.key)?.send({ ...message, key: link.peer.key });
  }

  #tell(message: Message, but?: GuestLink): void {
    for (const link of this.#links.values()) if (link !== but) link.send(message);
  }

  #isOwn({ peer }: GuestLink): boolean {
    return peer.key === this.#dealer.env.signer.key;
  }
}
