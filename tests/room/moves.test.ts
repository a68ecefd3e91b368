import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { refusalHere } from '../../lib/client/allowed.ts';
import { MOVES } from '../../lib/game/action.ts';
import { PATIENCE_MS } from '../../lib/game/rules.ts';
import { roomDeckOf } from '../../lib/room/decks/room-cards.ts';
import { REQUEST_TYPES, ROOM_REQUESTS, refusalOf } from '../../lib/room/request.ts';
import { anyRuleChange, anyRules, chanceFrom } from '../support/chance.ts';
import { range } from '../support/table.ts';
import { deckOf, World } from '../support/world.ts';

const SELDOM_DRAWN = [
  { wild: true, everyoneVotes: true, winnerJudges: false, judgesChoice: false },
  { wild: true, everyoneVotes: false, judgesChoice: true, freshHand: true },
];

/** These need a split room or a slow deck. meetings.test.ts and slow-decks.test.ts make them. */
const ONLY_AFTER_TROUBLE = ['settleDispute', 'stopWaiting'];

function refusalAt({ membership, world }, request, more) {
  const { guest, connection, hostLacks } = membership;
  const snapshot = { view: guest.view, viewAt: guest.viewAt, connection, hostLacks, ...more };
  return refusalHere(snapshot, request, world.clock.now());
}

/** A request of this type, with its fields drawn from what the browser can see. A new kind of field needs a line here. */
function anyRequest(type, { room, game, signer, decks, membership }, chance) {
  const { library } = membership.guest;
  const ours = chance.pick(roomDeckOf(room, decks).red).title;
  const member = () => chance.between(1, room.last.member + 1);
  const cards = game ? [...game.hand, ...[...game.played, ...game.offer.flat()].map(({ card }) => card)] : [];
  const values = {
    card: () =>
      ['addCard', 'editCard'].includes(type)
        ? { title: `Ours ${chance.next()}`, note: '' }
        : chance.pick([...cards, 0]),
    // Only the host can tell a title that is in no deck, so each is one that is there.
    title: () => (type === 'strikeCard' ? chance.pick(library.red).title : ours),
    was: () => ({ pile: 'red', title: ours }),
    text: () => chance.pick(['Word', 'Word', '']),
    slot: () => chance.between(0, 4),
    option: () => chance.between(0, 2),
    seat: () => chance.pick(game?.round.skipped ?? []) ?? member(),
    to: member,
    name: () => 'Kit',
    avatar: () => 3,
    pile: () => 'red',
    key: () => signer.key,
    rules: () => ({
      ...anyRuleChange(chance),
      goal: chance.between(1, 3),
      timeBoxMinutes: 60,
      endless: false,
      wild: true,
    }),
    decks: () => room.decks,
    policy: () => ({ openDeck: chance.odds(0.5) }),
  };
  const { fields = {} } = MOVES[type] ?? ROOM_REQUESTS[type];
  const draw = (name) => (fields[name].type === 'boolean' ? chance.odds(0.3) : values[name]());
  return { type, ...Object.fromEntries(Object.keys(fields).map((name) => [name, draw(name)])) };
}

/** Enough ordinary play between the odd requests for a game to reach every phase. */
async function goOnPlaying(world, chance) {
  for (const browser of world.connected) {
    if (chance.odds(0.3)) browser.takeTurn();
    for (const type of ['start', 'resume', 'playAgain'])
      if (!refusalAt(browser, type) && chance.odds(0.1)) browser.membership.guest.ask({ type });
  }
  if (chance.odds(0.005) && world.connected.length > 4) chance.pick(world.connected).membership.leave();
  await world.run(chance.odds(0.02) ? PATIENCE_MS : 1);
}

it('each move and room request is a file of its own name, and no two share a name', () => {
  const names = ['lib/game/moves', 'lib/room/requests']
    .flatMap((folder) => readdirSync(folder))
    .filter((file) => file !== 'index.ts')
    .map((file) => file.replace('.ts', '').replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  expect(names.sort()).toEqual(REQUEST_TYPES.toSorted());
});

it('a member’s own view foretells the host’s answer to every request', async () => {
  const [granted, refusals] = [new Set(), new Set()];
  for (const seed of range(24)) {
    const chance = chanceFrom(seed);
    const rules = { ...anyRules(chance), ...SELDOM_DRAWN[seed % 2], playSeconds: 0, judgeSeconds: 0 };
    const deck = deckOf(rules.handSize * 6 - 5, 90);
    const world = await World.lobby(5, { seed, rules, deck, delay: () => 0 });
    await world.join({ watching: true });
    for (const browser of world.browsers)
      await browser.ask({ type: 'addCard', pile: 'red', card: { title: browser.machine, note: '' } });
    for (const _ of range(150)) {
      await goOnPlaying(world, chance);
      const host = world.connected.find(({ hosts }) => hosts);
      if (!host) continue;

      const awaited = world.connected.filter(({ id }) => host.game?.awaited.includes(id));
      // Those that are seldom open get their turn first.
      const untried = (one) => REQUEST_TYPES.filter((type) => !granted.has(type) && !refusalAt(one, type));
      const asker =
        awaited.find((one) => untried(one).some((type) => type in MOVES)) ??
        chance.pick([host, chance.pick(awaited) ?? host, chance.pick(world.connected)]);
      const request = anyRequest(chance.pick(untried(asker)) ?? chance.pick(REQUEST_TYPES), asker, chance);
      const [foretold, ofAnyKind] = [refusalAt(asker, request), refusalAt(asker, request.type)];
      const before = asker.refusals.length;
      asker.membership.guest.ask(request);
      await world.run(0);
      expect(asker.refusals[before], `Seed ${seed}: ${JSON.stringify(request)}`).toBe(foretold);
      if (ofAnyKind) expect(foretold).toBe(ofAnyKind);
      if (foretold) refusals.add(foretold);
      else granted.add(request.type);
    }
  }
  expect([...granted, ...ONLY_AFTER_TROUBLE].sort()).toEqual(REQUEST_TYPES.toSorted());
  expect(refusals.size).toBeGreaterThan(15);
});

describe('a screen is told in advance', () => {
  it('that a hand cannot be swapped in a pause', async () => {
    const [host, guest] = (await World.game(4, { rules: { freshHand: true } })).browsers;
    expect(refusalOf(guest.view, 'swapHand')).toBeUndefined();
    await host.ask('pause');
    expect(refusalOf(guest.view, 'swapHand')).toBe('paused');
  });

  it('that a full table takes no bot, but seats a watcher in a bot’s place', async () => {
    const world = await World.lobby(1);
    const [host] = world.browsers;
    const watcher = await world.join({ watching: true });
    for (const _ of range(19)) await host.ask('addBot');
    expect(refusalOf(host.view, 'addBot')).toBe('seats-full');
    expect(refusalOf(watcher.view, { type: 'watch', watching: false })).toBeUndefined();
  });

  it('when the table may go on, although no view has come since the wait began', async () => {
    const world = await World.game();
    const [judge] = world.browsers;
    await world.run(PATIENCE_MS - 1_000);
    expect(refusalAt(judge, 'goOn')).toBe('too-soon');
    await world.run(1_000);
    expect([refusalAt(judge, 'goOn'), await judge.ask('goOn')]).toEqual([undefined, undefined]);
  });

  it('that the host’s release does not know a request', async () => {
    const [, guest] = (await World.game()).browsers;
    expect(refusalAt(guest, 'pause')).toBeUndefined();
    expect(refusalAt(guest, 'pause', { hostLacks: ['pause'] })).toBe('not-allowed');
  });

  it('which requests have to wait for the link', async () => {
    const world = await World.game();
    const [, guest] = world.browsers;
    world.network.isolate(guest.machine);
    await world.until(() => !guest.connected);
    expect(['play', 'pause', 'pick'].map((type) => refusalAt(guest, type))).toEqual([
      undefined,
      'not-connected',
      'not-judge',
    ]);
    expect(await guest.ask('pause')).toBe('not-connected');
  });
});
