import { describe, expect, it } from 'vitest';
import { relayDoorFor } from '../../lib/link/relay/slow-hash.ts';
import { relayTransport } from '../../lib/link/relay/transport.ts';
import { relayIdOf } from '../../lib/room/reach/relay.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { frozen } from './frozen.ts';

const sample = frozen(2).json('relay.json');
const { signal } = new AbortController();

/** Today's code as one end of the frozen link, with the secret that this end had. */
async function standIn({ id, secret }, answer) {
  const end = { frames: [], clock: new FakeClock() };
  const open = async (topics, { message }) => {
    end.topics = topics;
    end.hear = (frames) => {
      for (const { topic, hex } of frames)
        if (topics.includes(topic)) message(Uint8Array.from(Buffer.from(hex, 'hex')));
    };
    const publish = (topic, bytes) => end.frames.push({ topic, hex: Buffer.from(bytes).toString('hex') });
    return { publish, close() {} };
  };
  const transport = relayTransport({ open, clock: end.clock, secret: () => secret });
  end.registration = await transport.claim(id, answer, signal);
  return end;
}

describe('a member of release 2 at a relay', () => {
  const { code, door, address, binding, caller, callee } = sample;

  it('is looked for under the same id', async () => {
    expect(await relayIdOf({ relay: { doorFor: relayDoorFor } }, code, address)).toBe(caller.id);
  });

  it('is answered and understood when it calls', async () => {
    const heard = [];
    const end = await standIn(callee, (link) => {
      heard.push(link.binding);
      link.send(callee.says);
      link.listen({ data: (text) => heard.push(text), closed: () => heard.push('closed') });
    });
    end.hear(caller.frames.slice(0, -1));
    await end.clock.run(6_500);
    end.hear(caller.frames.slice(-1));
    await end.clock.run(10);
    expect(heard).toEqual([binding, caller.says, 'closed']);
    expect(end).toMatchObject({ topics: callee.topics, frames: callee.frames });
  });

  it('is called and understood when it answers', async () => {
    const heard = [];
    const end = await standIn(caller, () => {});
    const dialling = end.registration.dial(door, signal);
    end.hear(callee.frames);
    expect(end.frames).toEqual(caller.frames.slice(0, 2));
    const link = await dialling;
    link.listen({ data: (text) => heard.push(text), closed() {} });
    link.send(caller.says);
    await end.clock.run(6_500);
    link.close();
    expect([link.binding, ...heard]).toEqual([binding, callee.says]);
    expect(end).toMatchObject({ topics: caller.topics, frames: caller.frames });
  });
});
