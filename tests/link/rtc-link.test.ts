import { expect, it, vi } from 'vitest';
import { rtcLink } from '../../lib/link/rtc-link.ts';

function linked(local = 'AA', remote = 'BB') {
  const description = (fingerprints) => ({
    sdp: fingerprints.replace(/\w+ ?/g, 'a=fingerprint:sha-256 $&\r\n'),
  });
  const channel = Object.assign(new EventTarget(), {
    readyState: 'open',
    bufferedAmount: 0,
    send: vi.fn(),
    close: vi.fn(),
  });
  const hangUp = vi.fn();
  const link = rtcLink(
    { localDescription: description(local), remoteDescription: description(remote) },
    channel,
    hangUp,
  );
  const arrive = (data) => channel.dispatchEvent(Object.assign(new Event('message'), { data }));
  return { link, channel, hangUp, arrive, listener: { data: vi.fn(), closed: vi.fn() } };
}

it('both ends have one binding, which an added certificate changes', () => {
  expect(linked('AA', 'BB').link.binding).toBe(linked('bb', 'aa').link.binding);
  expect(linked('AA', 'BB CC').link.binding).not.toBe(linked('AA', 'BB').link.binding);
});

it('what arrives before anybody listens is kept, in order', () => {
  const { link, arrive, listener } = linked();
  arrive('one');
  arrive('two');
  link.listen(listener);
  expect(listener.data.mock.calls).toEqual([['one'], ['two']]);
});

it('a link that has a megabyte waiting to go is closed rather than given more', async () => {
  const { link, channel, hangUp, listener } = linked();
  link.listen(listener);
  channel.bufferedAmount = 1_000_001;
  link.send('more');
  await Promise.resolve();
  expect([channel.send, hangUp, listener.closed].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 1]);
});

it('its owner hears nothing after closing it', async () => {
  const { link, channel, arrive, listener } = linked();
  link.listen(listener);
  link.close();
  arrive('late');
  channel.dispatchEvent(new Event('close'));
  await Promise.resolve();
  expect([listener.data, listener.closed].map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
});
