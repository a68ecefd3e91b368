import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { playRound } from '../support/play.ts';
import { town } from './town.ts';

/** Long after the browsers have given up on an address, and the routers have forgotten it. */
const LATE_MS = 120_000;
const CHAT_MESSAGE = 500;

/** Returns the message for the chat. */
async function hostWithNoServer(host) {
  await host.menu('Pair without a server');
  await host.box('What should they call you?').fill(host.name);
  await host.press('Or host, without a server', 'Pair without a server');
  return host.copied('Copy for the chat');
}

async function pasteLateAndPlay(host, guest, question, reply) {
  expect(question.length).toBeLessThanOrEqual(CHAT_MESSAGE);
  expect(reply.length).toBeLessThanOrEqual(CHAT_MESSAGE);
  await sleep(LATE_MS);
  await host.box('2. Paste their reply').fill(reply);
  await host.press('Connect');
  await host.sees('Paired!');
  await host.press('Close');
  await host.sees(guest.name);
  await host.press('Fill the table', 'Start game');
  await playRound([host, guest]);
}

// One test for both browsers, so that the two minutes are spent once.
test('behind ordinary routers and with no broker, a reply pasted two minutes late still pairs', async () => {
  const { night, behind, firefoxBehind } = await town();
  await night.stopBroker();
  const [dana, priya, sam] = await Promise.all(
    ['Dana', 'Priya', 'Sam'].map((name) => behind('ordinary', name)),
  );
  const fay = await firefoxBehind('ordinary', 'Fay');

  const toSam = await hostWithNoServer(dana);
  await sam.tryToJoin(toSam);
  const fromSam = await sam.copied('Copy for the chat');
  const toFay = await hostWithNoServer(priya);
  await fay.tryToJoin(toFay);
  const fromFay = await fay.copied('Copy for the chat');

  const outcomes = await Promise.allSettled([
    pasteLateAndPlay(dana, sam, toSam, fromSam),
    pasteLateAndPlay(priya, fay, toFay, fromFay),
  ]);
  const [chromium, firefox] = outcomes.map(({ reason }) => reason?.message ?? 'played');
  expect({ chromium, firefox }).toEqual({ chromium: 'played', firefox: 'played' });
});
