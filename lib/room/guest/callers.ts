import type { RoomView } from '../view.ts';
import type { Contact } from '../wire/handshake.ts';
import type { Standing } from '../wire/protocol.ts';
import { tellStanding } from '../wire/reception.ts';

/** Members who have lost the host and dialled this one. They hold the line, and hear when its standing changes. */
export class Callers {
  readonly #held = new Map<string, { contact: Contact; backing: boolean; told?: Standing }>();
  readonly #key: string;
  readonly #changed: () => void;

  constructor(ownKey: string, changed: () => void) {
    this.#key = ownKey;
    this.#changed = changed;
  }

  get backers(): string[] {
    return [...this.#held].flatMap(([key, { backing }]) => (backing ? [key] : []));
  }

  receive(contact: Contact, room: RoomView | undefined): void {
    const { key, channel } = contact;
    if (!room?.members.some((member) => member.key === key)) {
      channel.close();
      return;
    }
    const caller = { contact, backing: false };
    this.#held.get(key)?.contact.channel.close();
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

  tell(standing: Standing, code: string): void {
    for (const caller of this.#held.values()) {
      if (caller.told !== standing) tellStanding(caller.contact, standing, code, this.#key);
      caller.told = standing;
    }
  }

  /** Hands every line on, to a new owner or to be closed. */
  release(): Contact[] {
    const contacts = [...this.#held.values()].map(({ contact }) => contact);
    this.#held.clear();
    for (const { channel } of contacts) channel.listen(null);
    return contacts;
  }
}
