import { later, onAbort } from '../../core/clock.ts';
import { passFor } from '../doors.ts';
import type { Environment } from '../environment.ts';
import { INTRODUCTION_MS, type Peer } from './handshake.ts';
import type { Message, MessageOf, Standing } from './protocol.ts';

// What is said on a link between the handshake and joining.

export function tellStanding(
  { channel, binding }: Peer,
  as: Standing,
  code: string,
  key: string,
  more?: Pick<MessageOf<'standing'>, 'stint' | 'lead' | 'former'>,
): void {
  channel.send({ t: 'standing', as, pass: passFor(code, binding, key), ...more });
}

/** Whether whoever said that has this code, as the room's or as one that it had. */
export function knowsCode(
  { binding, key }: Peer,
  { pass, former = [] }: MessageOf<'standing'>,
  code: string,
): boolean {
  return [pass, ...former].includes(passFor(code, binding, key));
}

/** The first message of one of these kinds. A peer that sends none in time is closed. */
export function firstOf<T extends Message['t']>(
  kinds: T[],
  { channel }: Peer,
  { clock }: Environment,
  signal: AbortSignal,
): Promise<MessageOf<T> | undefined> {
  return new Promise((resolve) => {
    const giveUp = (): void => {
      channel.close();
      finish();
    };
    const cancelTimer = later(clock, INTRODUCTION_MS, signal, giveUp);
    const forget = onAbort(signal, () => queueMicrotask(giveUp));

    function finish(message?: Message): void {
      cancelTimer();
      forget();
      channel.listen(null);
      resolve(message as MessageOf<T> | undefined);
    }

    channel.listen({
      lost: () => finish(),
      message: (message) => kinds.some((kind) => kind === message.t) && finish(message),
    });
  });
}
