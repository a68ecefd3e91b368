// The public broker is a PeerServer, and the browser tests use ours in its place. So each test runs on both.
import { PeerServer } from 'peer';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BROKER_LIMITS } from '../../scripts/server/limits.ts';
import { claim, lower, peerOn, serve, until } from './support.ts';

const BROKERS = {
  ours({ waitMs = 5000, silenceMs = 90_000 } = {}) {
    expect(BROKER_LIMITS).toMatchObject({ waitMs: 5000, silenceMs: 90_000 });
    lower(BROKER_LIMITS, { waitMs, silenceMs });
    return serve();
  },
  async PeerServer({ waitMs = 5000, silenceMs = 90_000 } = {}) {
    const times = { expire_timeout: waitMs, alive_timeout: silenceMs, cleanup_out_msgs: 20 };
    const server = await new Promise((ready) =>
      PeerServer({ host: '127.0.0.1', port: 0, ...times }, ready).on('error', () => {}),
    );
    onTestFinished(() => void server.close());
    return server.address();
  },
};

describe.each(Object.entries(BROKERS))('%s', (_, start) => {
  it('passes each kind of message on, under its true sender', async () => {
    const server = await start();
    const [dana, sam] = [await peerOn(server, 'dana'), await peerOn(server, 'sam')];
    for (const type of ['OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE', 'EXPIRE']) {
      for (const ignored of ['HEARTBEAT', 'OPEN', 'ERROR', 'ID-TAKEN'])
        dana.send({ type: ignored, dst: 'sam' });
      dana.socket.send('not JSON');
      dana.send({ type, src: 'lee', dst: 'sam', payload: { sdp: 'é' }, more: 1 });
      expect(await sam.next()).toEqual({ type, src: 'dana', dst: 'sam', payload: { sdp: 'é' } });
    }
  });

  it('sends text, which is all that PeerJS reads', async () => {
    const dana = await peerOn(await start());
    const isBinary = new Promise((resolve) => dana.socket.once('message', (_, flag) => resolve(flag)));
    dana.send({ type: 'OFFER', dst: dana.id });
    expect(await isBinary).toBe(false);
  });

  it('expires a dial to an absent id, once', async () => {
    const dana = await peerOn(await start({ waitMs: 200 }), 'dana');
    dana.send({ type: 'LEAVE', dst: 'gone' });
    for (const type of ['OFFER', 'CANDIDATE', 'CANDIDATE']) dana.send({ type, dst: 'nobody' });
    expect(await dana.next()).toEqual({ type: 'EXPIRE', src: 'nobody', dst: 'dana' });
    dana.send({ type: 'OFFER', dst: 'dana' });
    expect((await dana.next()).type).toBe('OFFER');
  });

  it('keeps a dial for an id that is claimed in time', async () => {
    const server = await start();
    const dana = await peerOn(server);
    for (const type of ['OFFER', 'CANDIDATE']) dana.send({ type, dst: 'sam' });
    dana.send({ type: 'OFFER', dst: dana.id });
    await dana.next();
    const sam = await peerOn(server, 'sam');
    expect([(await sam.next()).type, (await sam.next()).type]).toEqual(['OFFER', 'CANDIDATE']);
  });

  it('refuses a taken id until its holder goes', async () => {
    const server = await start();
    const dana = await peerOn(server, 'dana');
    const rival = await claim(server, 'dana', 'another');
    expect((await rival.next()).type).toBe('ID-TAKEN');
    await rival.closed;
    expect(dana.isOpen()).toBe(true);
    dana.socket.close();
    await until(async () =>
      expect((await (await claim(server, 'dana', 'another')).next()).type).toBe('OPEN'),
    );
  });

  it.each([
    ['', 'token', 'peerjs'],
    ['dana', '', 'peerjs'],
    ['dana', 'token', 'another'],
  ])('refuses the id “%s” with the token “%s” and the key “%s”', async (...claimed) => {
    const dana = await claim(await start(), ...claimed);
    expect(await dana.next()).toEqual({ type: 'ERROR', payload: { msg: expect.any(String) } });
    await dana.closed;
  });

  it('closes a client with no heartbeat, and only that one', async () => {
    const server = await start({ silenceMs: 500 });
    const beating = await peerOn(server);
    const heart = setInterval(() => beating.send({ type: 'HEARTBEAT' }), 20);
    onTestFinished(() => clearInterval(heart));
    await (await peerOn(server)).closed;
    expect(beating.isOpen()).toBe(true);
  });

  it('hands out an id to any site, and no list of them', async () => {
    const address = `http://127.0.0.1:${(await start()).port}/`;
    const response = await fetch(`${address}peerjs/id?ts=1`, { headers: { Origin: 'http://localhost' } });
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe('http://localhost');
    expect(await response.text()).toMatch(/^[\da-f-]{36}$/);
    expect((await fetch(`${address}peerjs/peers`)).status).toBe(401);
    expect((await (await fetch(address)).json()).name).toBe('PeerJS Server');
  });
});
