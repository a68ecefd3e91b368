import assert from 'node:assert/strict';
import { doorsFor } from '../../lib/room/doors.ts';
import { anyRules, chanceFrom } from './chance.ts';
import { checkEnding, enlist, isUnited } from './simulation/checks.ts';
import { FamilyTree } from './simulation/family-tree.ts';
import { BEAT_MS, live, wait } from './simulation/people.ts';
import { anyNetwork, causeTrouble } from './simulation/troubles.ts';
import { CODE, deckOf, OWN_RELAY, World } from './world.ts';

const FAULTY_BEATS = 150;
const MOST_CALM_BEATS = 3_000;
const WRITERS_EVERY = 5;
const WHIMS_EVERY = 3;
const NAMED_EVERY = 4;
/** A link can be dead this long before either end knows. */
const UNNOTICED_MS = 6_000;
/** Once the faults have stopped, the room is whole again this soon. A slow path adds to it, and so does the time for which dead sockets hold every door. */
const RECOVERY = { ms: 60_000, delays: 60 };

/** The first part of an evening, in which everything goes wrong. */
export async function troubledEvening(seed, { browserFor, rulesFrom = anyRules, watch } = {}) {
  // Whatever depends on the room's code draws from a fork, so a seed brings the same faults to any version of it.
  const chance = chanceFrom(seed);
  const fork = () => chanceFrom(chance.between(0, 1e9));
  // Release 1's waits are fixed, and on a slower path it never finds the host that it has given way to.
  const slowest = chance.pick([5, 5, 40, 40, 250, 250, ...(browserFor ? [500] : [1_000, 2_000])]);
  const delays = fork();
  const delay = () => delays.between(Math.ceil(slowest / 2), slowest);
  const rules = rulesFrom(fork());
  const people = chance.odds(0.03) ? chance.between(7, 20) : chance.between(2, 6);
  const deck = people > 6 ? deckOf(320, 320) : deckOf(130, 130);
  const relay = chance.odds(0.3) ? OWN_RELAY : undefined;
  const world = await World.lobby(1, { seed, delay, rules, deck, browserFor, relay });
  const mixed = Boolean(browserFor);
  const evening = {
    world,
    chance: fork(),
    slowest,
    deck,
    mixed,
    pen: !mixed && seed % WRITERS_EVERY === 0 ? chanceFrom(~seed) : undefined,
    whims: seed % WHIMS_EVERY === 0 ? chanceFrom(seed + 1e6) : undefined,
    wished: new Set(),
    mostPeople: Math.min(20, people + 2),
    judged: new Set(),
    faults: [],
    falseTakeovers: [],
    tree: new FamilyTree(),
    calm: false,
  };
  watch?.(world);
  const [founder] = world.browsers;
  if (seed % NAMED_EVERY === 1 && !founder.release) await founder.ask({ type: 'nameRoom', name: 'Club' });
  while (world.browsers.length < people) await world.join(anyNetwork(evening, chance));
  for (const browser of world.browsers) {
    enlist(evening, browser);
    if (chance.odds(0.15)) world.network.throttle(browser.machine, chance.pick([20_000, 50_000]));
  }

  // On a slow path everything takes longer, so trouble comes less often.
  const pace = Math.max(1, slowest / 700);
  for (let beat = 0; beat < FAULTY_BEATS * pace; beat++) {
    if (chance.odds(0.1 / pace)) causeTrouble(evening, fork());
    await live(evening);
  }
  return evening;
}

/** A whole evening. Throws if the room does not come through its troubles whole. */
export async function simulate(seed, options) {
  const evening = await troubledEvening(seed, options);
  const { world, slowest, mixed } = evening;
  const browsers = calmDown(evening);
  let recoveryMs = 0;
  for (; recoveryMs < UNNOTICED_MS + 2 * slowest || !isUnited(browsers); recoveryMs += BEAT_MS) {
    const mostMs = RECOVERY.ms + RECOVERY.delays * slowest;
    // Release 1 needs a click where today's code does not.
    if (mixed)
      assert(recoveryMs < MOST_CALM_BEATS * BEAT_MS, `The room did not unite: ${describe(browsers)}`);
    else assert(recoveryMs < mostMs, `The room did not recover by itself: ${describe(browsers)}`);
    await (mixed ? live : wait)(evening);
    if (world.network.areGhosts(doorsFor(CODE))) recoveryMs -= BEAT_MS;
  }
  for (let beat = 0; !(isUnited(browsers) && browsers.every(hasFinished)); beat++) {
    assert(beat < MOST_CALM_BEATS, `The game did not end: ${describe(browsers)}`);
    await live(evening);
  }
  await world.run(3_000 + 6 * slowest);
  // Everybody opens History.
  if (!mixed) for (const { membership } of browsers) membership.guest.recall();
  await world.run(3_000 + 6 * slowest);

  assert.deepEqual(evening.faults, []);
  assert(isUnited(browsers), `The room fell apart again: ${describe(browsers)}`);
  checkEnding(evening, browsers);
  const dropped = browsers.some(({ events }) => events.some(({ kind }) => kind === 'rounds-dropped'));
  return {
    terms: browsers[0].room.term,
    dropped,
    wished: [...evening.wished],
    recoveryMs,
    slowest,
    relayed: browsers[0].room.members.some((member) => member.relayed),
  };
}

/** Ends every fault, and returns those who mean to finish the game: all but somebody who was removed. */
function calmDown(evening) {
  const { world, outcast } = evening;
  evening.calm = true;
  world.network.heal();
  world.network.setBroker('up');
  world.network.relay.setState('up');
  world.network.relay.meddle = (_, payload) => [payload];
  for (const browser of world.browsers) {
    browser.idle = false;
    browser.process.thaw();
    if (browser === outcast) {
      browser.process.run(() => browser.membership.leave());
      browser.crash();
    } else if (browser.process.dead) browser.restart();
  }
  return world.browsers.filter((browser) => browser !== outcast);
}

/** Somebody who is away will yet be given up, and the screens must not be compared while that news is on its way. */
function hasFinished({ room, game, membership }) {
  const isSettled =
    membership.guest.pending.length === 0 && room.members.every(({ status }) => status !== 'away');
  return game?.stage.phase === 'over' && isSettled;
}

function describe(browsers) {
  const lines = browsers.map(({ machine, connection, room, game }) => {
    const { term, host, you, heirs } = room ?? {};
    const { stage, stop, awaited } = game ?? {};
    return JSON.stringify({
      machine,
      connection,
      term,
      host,
      you,
      heirs,
      phase: stage?.phase,
      stop,
      awaited,
    });
  });
  return ['', ...lines].join('\n');
}
