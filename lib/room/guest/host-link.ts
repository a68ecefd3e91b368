import { onAbort } from '../../core/clock.ts';
import type { CloseReason } from '../connection/close-reason.ts';
import type { Channel } from '../wire/channel.ts';
import type { Peer } from '../wire/handshake.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';

/** What a host has to know about the browser itself. */
interface Presence {
  address: string | null;
  canRelay: boolean;
  hidden: boolean;
  language: string | undefined;
  /** How much of the decks it has. */
  tenths: number;
}

/** A member's link to one host, from `join` until it closes. */
export class HostLink {
  /** Why it closed, or where the host said to go. */
  readonly closed: Promise<CloseReason | MessageOf<'move'>>;
  readonly hostVersion: number;
  readonly #channel: Channel;
  #told: Presence;

  /** `hear` returns false for what no host should have said. */
  constructor(
    { channel, version }: Peer,
    join: MessageOf<'join'>,
    hear: (message: Message) => boolean,
    signal: AbortSignal,
  ) {
    this.hostVersion = version;
    this.#channel = channel;
    this.#told = {
      address: join.address,
      canRelay: false,
      hidden: false,
      language: join.language,
      tenths: 10,
    };
    channel.send(join);
    this.closed = new Promise((resolve) => {
      const close = (why: CloseReason | MessageOf<'move'>): void => {
        channel.close(why === 'garbled' ? 'malformed' : undefined);
        resolve(why);
      };
      onAbort(signal, () => close('dropped'));
      channel.listen({
        lost: close,
        message(message) {
          if (message.t === 'move') close(message);
          else if (!hear(message)) close('garbled');
        },
      });
    });
  }

  send(message: Message): void {
    this.#channel.send(message);
  }

  /** The host hears each change once. */
  report(presence: Presence): void {
    const { address, canRelay, hidden, language, tenths } = presence;
    if (address !== this.#told.address || canRelay !== this.#told.canRelay)
      this.send({ t: 'address', address, canRelay: canRelay || undefined });
    if (hidden !== this.#told.hidden) this.send({ t: 'background', hidden });
    if (language !== this.#told.language) this.send({ t: 'language', language });
    if (tenths !== this.#told.tenths) this.send({ t: 'loading', tenths });
    this.#told = presence;
  }

  leave(): void {
    this.#channel.close('left');
  }
}
