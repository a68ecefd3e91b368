import { World } from '../../support/world.ts';
import { atMost, noted, sum } from '../figures.ts';
import { fromRelease1Bench } from '../release-1.ts';
import { RivalMatch } from '../rival/match.ts';
import { DECK, GAME, RULES, winningSlot } from '../same-game.ts';

const LONG_GAME = 200;
/** Game time is in every update, so it should have as many digits as on a real evening. */
const THINK_MS = 3_000;
const GUESTS = GAME.players - 1;
const required = { required: true };

export async function measure() {
  const rivals = [await rivalBytes(false), await rivalBytes(true)];
  const best = (pick) => Math.min(...rivals.map(pick));
  const [perRound, short, long] = ['perRound', GAME.rounds, LONG_GAME].map((key) => best((of) => of[key]));
  const ours = await ourBytes();
  const most = (from, to) => Math.max(...ours.rejoins.slice(from, to));
  const half = LONG_GAME / 2;
  const figures = [
    noted('boardgame.io: bytes to one guest per round, deltaState off', rivals[0].perRound),
    noted('boardgame.io: bytes to one guest per round, deltaState on', rivals[1].perRound),
    atMost('Game bytes to one guest per round', ours.perRound, 0.4 * perRound, required),
    atMost('The same, with every new move made in every round', ours.withNewMoves, 0.4 * perRound, required),
    noted('Ping bytes to one guest per second', ours.pingsPerSecond),
    noted('boardgame.io: bytes to rejoin after 20 rounds', short),
    atMost('Bytes to rejoin after 20 rounds', ours.rejoins[GAME.rounds - 1], short / 6, required),
    noted('boardgame.io: bytes to rejoin after 200 rounds', long),
    atMost('Bytes to rejoin after 200 rounds', ours.rejoins[LONG_GAME - 1], long / 6, required),
    // Round ids and times gain a digit now and then, and titles differ in length.
    atMost('Most bytes to rejoin in rounds 101 to 200', most(half), 1.05 * most(0, half), required),
  ];
  const ownOnes = figures.filter(({ name }) => !name.startsWith('boardgame.io'));
  return [...figures, ...(await fromRelease1Bench('bytes', ownOnes))];
}

async function rivalBytes(deltaState) {
  let bytes = 0;
  const match = await RivalMatch.begin(deltaState, (player, text) => {
    if (player !== '0') bytes += Buffer.byteLength(text);
  });
  const found = {};
  for (let round = 1; round <= LONG_GAME; round++) {
    await match.playRound();
    if (round === GAME.rounds) found.perRound = bytes / GUESTS / round;
    if (round !== GAME.rounds && round !== LONG_GAME) continue;
    bytes = 0;
    await match.sync('1');
    found[round] = bytes;
  }
  return found;
}

const table = () => World.game(GAME.players, { rules: RULES, deck: DECK });

async function ourBytes() {
  const watched = await table();
  const watcher = await watched.join({ watching: true });

  // At a table of its own, since a guest who comes and goes adds to everybody's traffic.
  const other = await table();
  const stale = other.browsers.at(-1).view;
  const rejoins = [];
  const atVerdict = async () => rejoins.push(await rejoin(other, stale));
  while (rejoins.length < LONG_GAME) await playRound(other, { atVerdict });
  return {
    ...(await bytesToGuests(await table())),
    withNewMoves: (await bytesToGuests(watched, { watcher })).perRound,
    rejoins,
  };
}

async function bytesToGuests(world, options) {
  const start = world.clock.now();
  const messages = await overheard(world, async () => {
    for (let round = 0; round < GAME.rounds; round++) await playRound(world, options);
  });
  const guests = world.browsers.slice(1, GAME.players).map(({ machine }) => machine);
  const toGuests = messages.filter(({ to }) => guests.includes(to));
  const seconds = (world.clock.now() - start) / 1_000;
  return {
    perRound: bytesIn(toGuests.filter(({ isPing }) => !isPing)) / GUESTS / GAME.rounds,
    pingsPerSecond: bytesIn(toGuests.filter(({ isPing }) => isPing)) / GUESTS / seconds,
  };
}

/** With a `watcher`, the judge asks for another green card, everybody swaps a card and guesses, and the watcher votes. */
async function playRound(world, { watcher, atVerdict } = {}) {
  const browsers = world.browsers.slice(0, GAME.players);
  const [host] = browsers;
  const move = async (browser, request) => {
    await world.run(THINK_MS);
    const refusal = await browser.ask(request);
    if (refusal) throw new Error(`${request.type} was refused: ${refusal}`);
  };
  const seated = (seat) => browsers.find(({ id }) => id === seat);
  const judge = seated(host.game.round.judge);
  const players = browsers.filter((browser) => browser !== judge);
  if (watcher) await move(judge, { type: 'anotherPrompt' });
  for (const player of players) {
    if (watcher) await move(player, { type: 'swapCard', card: player.game.hand[0] });
    await move(player, { type: 'play', card: player.game.hand[0] });
  }
  if (watcher) {
    for (const [slot, player] of players.entries()) await move(player, { type: 'guess', slot });
    await move(watcher, { type: 'favour', slot: 0 });
  }
  const slotOf = (seat) =>
    host.game.stage.table.findIndex(({ card }) => card === seated(seat).game.played[0].card);
  await move(judge, { type: 'pick', slot: winningSlot(host.game, slotOf) });
  await atVerdict?.();
  await move(judge, { type: host.game.stage.phase === 'over' ? 'playAgain' : 'next' });
}

/** The worst case: the table is full of cards, and the guest, who is last in line to host, has missed every round. */
async function rejoin(world, view) {
  const guest = world.browsers.at(-1);
  const messages = await overheard(world, async () => {
    guest.crash();
    guest.launch('rejoin', { view: structuredClone(view), history: [] });
    await world.until(() => guest.connected);
    await world.run(1_000);
  });
  return bytesIn(messages.filter(({ from, to, isPing }) => !isPing && [from, to].includes(guest.machine)));
}

async function overheard({ network }, work) {
  const messages = [];
  network.tap = (from, to, text) => messages.push({ from, to, text, isPing: JSON.parse(text).t === 'ping' });
  await work();
  network.tap = () => {};
  return messages;
}

const bytesIn = (messages) => sum(messages.map(({ text }) => Buffer.byteLength(text)));
