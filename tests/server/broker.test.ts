import { expect, it } from 'vitest';
import { BROKER_LIMITS } from '../../scripts/server/limits.ts';
import { claim, health, KB, lower, peerOn, serve, until } from './support.ts';

/** Waits until the broker has handled all that a peer has sent. The result is what came back meanwhile. */
async function settle(peer) {
  peer.send({ type: 'ANSWER', dst: peer.id, payload: 'last' });
  await until(() => expect(peer.got.at(-1)?.payload).toBe('last'));
  return peer.got.splice(0).slice(0, -1);
}

it.each([
  ['a `dst` that is no string', () => '{"type":"OFFER","dst":{"toString":1}}'],
  ['null', () => 'null'],
  [
    'deep nesting',
    (dst) => `{"type":"OFFER","dst":"${dst}","payload":${'['.repeat(16_000)}${']'.repeat(16_000)}}`,
  ],
  [
    'what grows when written',
    (dst) => `{"type":"OFFER","dst":"${dst}","payload":[${'1e20,'.repeat(5000)}1]}`,
  ],
])('ignores %s, and closes nobody', async (_, messageTo) => {
  const server = await serve();
  const [dana, sam] = [await peerOn(server), await peerOn(server)];
  dana.socket.send(messageTo(sam.id));
  expect([await settle(dana), await settle(sam)]).toEqual([[], []]);
});

it('closes the sender of a message that is too long', async () => {
  const dana = await peerOn(await serve());
  dana.send({ type: 'HEARTBEAT', payload: 'x'.repeat(32 * KB) });
  expect(await dana.closed).toBe(1009);
});

it('refuses an id that is too long', async () => {
  expect((await (await claim(await serve(), 'x'.repeat(129))).next()).type).toBe('ERROR');
});

it('gives an id one socket, the newest with its token', async () => {
  const server = await serve();
  const [old, fresh] = [await peerOn(server, 'dana'), await peerOn(server, 'dana')];
  await old.closed;
  await until(async () => expect((await health(server)).connections.broker).toBe(1));
  await settle(fresh);
});

it('closes the socket of a client that gives its id up', async () => {
  const dana = await peerOn(await serve());
  dana.send({ type: 'LEAVE' });
  await dana.closed;
});

it('keeps thirty dials at once whole', async () => {
  const server = await serve();
  const dana = await peerOn(server);
  for (let dial = 0; dial < 30; dial++) {
    dana.send({ type: 'OFFER', dst: `host-${dial}`, payload: 'x'.repeat(3 * KB) });
    for (let n = 0; n < 12; n++)
      dana.send({ type: 'CANDIDATE', dst: `host-${dial}`, payload: 'x'.repeat(400) });
  }
  expect(await settle(dana)).toEqual([]);
  expect(await settle(await peerOn(server, 'host-29'))).toHaveLength(13);
});

it.each([
  ['waitingBytesEach', []],
  ['waitingBytesInAll', ['EXPIRE']],
])('holds no more for absent ids than %s, and still expires each dial', async (limit, samHears) => {
  lower(BROKER_LIMITS, { [limit]: 10 * KB });
  const server = await serve();
  const [dana, sam] = [await peerOn(server), await peerOn(server)];
  const dial = async (peer, dst) => {
    peer.send({ type: 'OFFER', dst, payload: 'x'.repeat(4 * KB) });
    return (await settle(peer)).map(({ type }) => type);
  };
  for (let n = 0; n < 5; n++) expect(await dial(dana, 'lee')).toEqual([]);
  expect(await dial(dana, 'noor')).toEqual(['EXPIRE']);
  expect(await dial(sam, 'noor')).toEqual(samHears);
  expect(await settle(await peerOn(server, 'lee'))).toHaveLength(2);
  expect(await dial(dana, 'kit')).toEqual([]);
});
