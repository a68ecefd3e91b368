// Speaks PeerServer's protocol. The `peer` package is not used, because nothing outside it can bound its
// queues or stop its timers. tests/server/peer-server.test.ts holds the two to the same answers.
import * as v from 'valibot';
import { jsonIn } from '../../lib/core/json.ts';
import { Absent } from './absent.ts';
import type { Caller, Service } from './gate.ts';
import type { Reader } from './inbox.ts';
import { BROKER_LIMITS } from './limits.ts';

const KEY = 'peerjs';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(BROKER_LIMITS.idLength));
const claimSchema = v.object({ id: name, token: name, key: v.literal(KEY) });
const messageSchema = v.object({
  type: v.picklist(['HEARTBEAT', 'OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE', 'EXPIRE']),
  dst: v.optional(name),
  payload: v.optional(v.unknown()),
});

interface Holder extends Caller {
  token: string;
}

interface Message {
  type: string;
  src?: string;
  dst?: string;
  payload?: unknown;
}

/** Nothing, for a message that is nested too deeply to write, or that is too long once written. */
function bytesOf(message: Message): Buffer | undefined {
  try {
    const bytes = Buffer.from(JSON.stringify(message));
    return bytes.length <= BROKER_LIMITS.messageBytes ? bytes : undefined;
  } catch {
    return undefined;
  }
}

function tell(caller: Caller | undefined, message: Message): void {
  caller?.outbox.send(Buffer.from(JSON.stringify(message)));
}

function refuse(caller: Caller, type: string, msg: string): Reader {
  tell(caller, { type, payload: { msg } });
  caller.dismiss();
  return { split: () => [], take() {}, end() {} };
}

export function createBroker(): Service {
  const holders = new Map<string, Holder>();
  const absent = new Absent((from, to) => tell(holders.get(from), { type: 'EXPIRE', src: to, dst: from }));

  function pass(message: Message & { src: string; dst: string }): void {
    const { type, src, dst } = message;
    const bytes = bytesOf(message);
    if (!bytes) return;
    const holder = holders.get(dst);
    if (holder) holder.outbox.send(bytes);
    else if (type !== 'LEAVE' && type !== 'EXPIRE') absent.keep(src, dst, bytes);
  }

  function register(id: string, caller: Holder): Reader {
    holders.set(id, caller);
    tell(caller, { type: 'OPEN' });
    for (const message of absent.collect(id)) caller.outbox.send(message);
    const silence = setTimeout(caller.cutOff, BROKER_LIMITS.silenceMs);
    return {
      split: (message) => [message],
      take(message) {
        const parsed = v.safeParse(messageSchema, jsonIn(String(message)));
        if (!parsed.success) return;
        const { type, dst, payload } = parsed.output;
        if (type === 'HEARTBEAT') silence.refresh();
        else if (dst) pass({ type, src: id, dst, payload });
        else if (type === 'LEAVE') caller.cutOff();
      },
      end() {
        clearTimeout(silence);
        if (holders.get(id) === caller) holders.delete(id);
      },
    };
  }

  return {
    path: '/peerjs',
    limits: BROKER_LIMITS,
    accept(caller, query) {
      const claim = v.safeParse(claimSchema, Object.fromEntries(query));
      if (!claim.success) return refuse(caller, 'ERROR', `Give an id, a token and the key “${KEY}”.`);
      const { id, token } = claim.output;
      const holder = holders.get(id);
      if (holder && holder.token !== token) return refuse(caller, 'ID-TAKEN', 'Somebody has that id.');
      // The same token is the same client, back before its old socket was missed.
      holder?.cutOff();
      return register(id, { ...caller, token });
    },
    close: () => absent.clear(),
  };
}
