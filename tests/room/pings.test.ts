import { describe, expect, it } from 'vitest';
import { FROM_CALLER, openChannel } from '../../lib/room/wire/channel.ts';
import { FakeClock } from '../support/fake-clock.ts';

/** Opens two links 300 ms apart, to peers that answer every ping, and gives the moments of each one's pings. */
async function pingsOfTwo({ relayed }) {
  const clock = new FakeClock();
  const start = clock.now();
  const open = () => {
    const moments = [];
    let listener = null;
    const send = (text) => {
      moments.push(clock.now() - start);
      clock.after(50, () => listener.data(text));
    };
    openChannel({ relayed, send, close() {}, listen: (given) => (listener = given) }, clock, FROM_CALLER);
    return moments;
  };
  await clock.run(100);
  const first = open();
  await clock.run(300);
  const second = open();
  await clock.run(6_500);
  return [first, second];
}

describe('pings', () => {
  it('go out together on direct links, so that the browser wakes once', async () => {
    expect(await pingsOfTwo({ relayed: false })).toEqual([
      [2_000, 4_000, 6_000],
      [2_000, 4_000, 6_000],
    ]);
  });

  it('keep each relayed link’s own time, so that rooms do not reach the relay in one wave', async () => {
    expect(await pingsOfTwo({ relayed: true })).toEqual([
      [2_100, 4_100, 6_100],
      [2_400, 4_400, 6_400],
    ]);
  });
});
