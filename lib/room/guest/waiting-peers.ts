import type { RoomView } from '../view.ts';
import type { Peer } from '../wire/handshake.ts';
import type { Standing } from '../wire/protocol.ts';
import { tellStanding } from '../wire/reception.ts';

/** Members who have lost the host and dialled this one. They stay on the link, and hear when its standing changes. */
export class WaitingPeers {
  readonly #held = new Map<string, { peer: Peer; backing: boolean; told?: string }>();
  readonly #key: string;
  readonly #changed: () => void;

  constructor(ownKey: string, changed: () => void) {
    this.#key = ownKey;
    this.#changed = changed;
  }

  get backers(): string[] {
    return [...this.#held].flatMap(([key, { backing }]) => (backing ? [key] : []));
  }

  receive(peer: Peer, room: RoomView | undefined): void {
    const { key, channel } = peer;
    if (!room?.members.some((member) => member.key === key)) {
      channel.close();
      return;
    }
    const caller = { peer, backing: false };
    this.#held.get(key)?.peer.channel.close();
    this.#held.set(key, caller);
    channel.listen({
      lost: () => this.#held.delete(key),
      message: (message) => {
        if (message.t !== 'back') return;
        caller.backing = message.backing;
        this.#changed();
      },
    });
    this.#changed();
  }

  /** `lead` is the address of the host that this member hears, which the others may not know. */
  tell(standing: Standing, code: string, lead?: string | null): void {
    const news = `${standing} ${lead}`;
    for (const caller of this.#held.values()) {
      if (caller.told !== news) tellStanding(caller.peer, standing, code, this.#key, { lead });
      caller.told = news;
    }
  }

  /** Hands every peer on, to a new owner or to be closed. */
  release(): Peer[] {
    const peers = [...this.#held.values()].map(({ peer }) => peer);
    this.#held.clear();
    for (const { channel } of peers) channel.listen(null);
    return peers;
  }
}
