import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { PUBLIC_RELAY } from '../../../lib/link/servers.ts';
import { SERVER } from '../support/nat.ts';
import { playRound, playToWinner } from '../support/play.ts';
import { serve } from './command.ts';
import { startMosquitto } from './mosquitto.ts';
import { startProxy } from './proxy.ts';
import { town } from './town.ts';

const PAGE_PORT = 8443;
const PAGE = `https://${SERVER}:${PAGE_PORT}/`;

async function withoutWebRtc(player) {
  await player.context.addInitScript('delete window.RTCPeerConnection');
  return player;
}

/**
 * Dana hosts, and Sam connects directly. Noor has no WebRTC, in an office that lets out nothing but the page's port.
 * Dana is killed after a round, and the other two play on to a winner.
 */
async function playThroughACrash(behind, afterRound = async () => {}) {
  const [dana, sam, noor] = await Promise.all([
    behind('ordinary', 'Dana', PAGE),
    behind('ordinary', 'Sam', 'about:blank'),
    behind({ onlyPort: PAGE_PORT }, 'Noor', 'about:blank').then(withoutWebRtc),
  ]);
  const fetched = [];
  sam.context.on('request', (request) => fetched.push(request.url()));
  const code = await dana.startRoom();
  const [link] = (await dana.copied('Copy invite')).split('\n');
  for (const guest of [sam, noor]) {
    expect(fetched.filter((url) => url.includes('mqtt'))).toEqual([]);
    await guest.openView(link);
    await guest.accept();
    await guest.button('Leave').waitFor();
  }
  await expect.poll(() => dana.items('Players').nth(2).textContent()).toContain('by relay');
  await dana.setGoal(2);
  await dana.press('Add bot', 'Start game');
  await playRound([noor, dana, sam]);
  await afterRound({ code, players: [dana, sam, noor] });

  const scores = await noor.scores();
  await dana.signal('SIGKILL');
  await noor.sees('Sam is hosting now');
  expect(await noor.scores()).toMatchObject({ Sam: scores.Sam, Noor: scores.Noor });
  await noor.press('Menu');
  await noor.sees('who is hosting, through the relay');
  await noor.press('Close');
  await playToWinner([noor, sam]);
  await noor.sees(/wins?!/);
}

test('on `serve`, a guest with no WebRTC and only the page’s port plays through the host’s crash', async () => {
  const { internet, behind, certificate } = await town();
  await serve(
    internet,
    '--host',
    SERVER,
    '--port',
    `${PAGE_PORT}`,
    '--cert',
    certificate.cert,
    '--key',
    certificate.key,
  );
  await playThroughACrash(behind);
});

test('so they do on Mosquitto, where a listener learns nothing, and replays and alters it all to no effect', async () => {
  const { internet, behind, certificate } = await town();
  const relayPort = await startMosquitto(internet);
  const { port } = new URL(await serve(internet, '--relay', `wss://${SERVER}:${PAGE_PORT}/mqtt/`));
  await startProxy(certificate, { '/mqtt/': relayPort, '/': port }, PAGE_PORT);
  const listener = await mqtt.connectAsync(`ws://127.0.0.1:${relayPort}/`);
  onTestFinished(() => listener.endAsync(true));
  const record = [];
  listener.on('message', (topic, payload) => record.push({ topic, payload }));
  await listener.subscribeAsync('#');

  await playThroughACrash(behind, async ({ code, players }) => {
    const [dana, , noor] = players;
    await dana.menu('Pause the game');
    await noor.sees('The game is paused');
    const tables = () =>
      Promise.all(players.map(async (player) => [await player.scores(), await player.hand()]));
    const [before, heard] = [await tables(), [...record]];
    const all = Buffer.concat(heard.flatMap(({ topic, payload }) => [Buffer.from(topic), payload]));
    const cards = (await noor.hand()).filter((title) => title.length > 5);
    const secrets = ['Dana', 'Noor', code, code.replace('-', ''), 'windfall-', '"pass"', ...cards];
    expect([heard.length > 30, secrets.filter((word) => all.includes(word))]).toEqual([true, []]);

    for (const [nth, { topic, payload }] of [...heard, ...heard.toReversed()].entries()) {
      const altered = payload.map((byte, at) => (at === (nth * 7) % payload.length ? byte ^ 1 : byte));
      for (const forgery of [payload, altered]) await listener.publishAsync(topic, forgery);
    }
    // Noor's request crosses the relay behind all of that.
    await expect.poll(() => record.length).toBeGreaterThan(5 * heard.length);
    await noor.press('Resume');
    await dana.button('Resume').waitFor({ state: 'hidden' });
    expect(await tables()).toEqual(before);
    expect(JSON.stringify((await noor.records()).trace)).not.toContain('by=lose');
  });
});

test('with no server of their own, a blocked guest asks the host, who switches the public relay on', async () => {
  const { internet, behind, certificate } = await town();
  // Its name leads to a Mosquitto of this test's own.
  const { host: name, pathname } = new URL(PUBLIC_RELAY);
  const { host: standIn } = new URL(
    await startProxy(certificate, { [pathname]: await startMosquitto(internet) }),
  );
  const flags = [`--host-resolver-rules=MAP ${name} ${standIn}, MAP * ~NOTFOUND, EXCLUDE ${SERVER}`];
  const [dana, priya, sam] = await Promise.all(
    [
      ['ordinary', 'Dana'],
      ['ordinary', 'Priya'],
      ['symmetric', 'Sam'],
    ].map(([router, who]) => behind(router, who, undefined, flags)),
  );
  const code = await dana.startRoom();
  await priya.join(code);
  await sam.tryToJoin(code);
  await dana.sees('Somebody tried to join');
  expect(await sam.copied('Copy a line for the host')).toContain('“Help friends on strict networks”');
  await sam.press('Try the public relay');
  await dana.press('Help friends on strict networks');
  await priya.sees('This room now uses the public relay');
  await sam.button('Leave').waitFor();
  await dana.press('Add bot', 'Start game');
  await playRound([sam, dana, priya]);

  // It is remembered, and travels in the invite, which needs no question.
  for (const player of [sam, priya, dana]) await player.press('Leave');
  await dana.startRoom();
  await sam.box('Room code or invite').fill(await dana.copied('Copy invite'));
  await sam.sees('This room uses the public relay');
  await sam.press('Join');
  await dana.sees('by relay');
});
