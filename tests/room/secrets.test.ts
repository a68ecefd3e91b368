import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyRules, chanceFrom } from '../support/chance.ts';
import { playersWish } from '../support/simulation/wishes.ts';
import { deckOf, World } from '../support/world.ts';

// Everything that may be sent to a guest in a game. A new field fails this test until somebody has thought about it.
const SENT = {
  kinds: ['hello', 'proof', 'standing', 'ping', 'piece', 'done', 'history', 'seal', 'view'],
  view: ['room', 'game'],
  room: `code term host rev members bots bans reported policy rules decks tally last lineage you heirs door supply
    loading starting knocks dispute cutOff missedCall relay authors blanks removal pardons group`.split(
    /\s+/,
  ),
  game: `rules match seats won debts written struck round stage awaited stop time since hand played offer chosen vote
    swappedCard guess reads favourite`.split(/\s+/),
  stage: 'phase until played closesAt table lingering wins nextAt heldBy winners called readers'.split(' '),
  shown: ['card', 'text', 'aside', 'votes', 'crowd'],
};

const extras = (object, kind) => Object.keys(object ?? {}).filter((key) => !SENT[kind].includes(key));

it('no message to a guest or watcher gives away a hand, the piles or who played what', async () => {
  const games = fc.asyncProperty(fc.nat(), fc.integer({ min: 4, max: 20 }), async (seed, seats) => {
    const rules = { ...anyRules(chanceFrom(seed)), goal: 2 };
    const world = await World.lobby(seats, { seed, rules, deck: deckOf(300, 300) });
    const [host] = world.browsers;
    const held = new Map();
    const faults = [];
    const onShow = new Set();
    let tablesSeen = 0;

    world.network.tap = (from, to, text) => {
      const { t, ...message } = JSON.parse(text);
      if (from !== host.machine) return;
      if (!SENT.kinds.includes(t)) faults.push(t);
      for (const { plays } of message.rounds ?? []) {
        if (!rules.everyoneVotes && plays.filter((play) => 'seat' in play).length > 1)
          faults.push('A loser was named');
      }
      if (t !== 'view') return;
      const { room, game } = message;
      const table = game?.stage?.table ?? [];
      faults.push(...extras(message, 'view'), ...extras(room, 'room'), ...extras(game, 'game'));
      faults.push(...extras(game?.stage, 'stage'), ...table.flatMap((shown) => extras(shown, 'shown')));
      for (const text of [...table.map((face) => face?.text), ...Object.values(game?.written ?? {})])
        onShow.add(text);
      if (room?.blanks?.some(({ title }) => !onShow.has(title)))
        faults.push('A blank was told before it was shown');
      if (game?.stage?.phase === 'judging' && !rules.turnAtOnce && table.every((shown) => !shown))
        tablesSeen++;
      const before = held.get(to) ?? {};
      held.set(to, { hand: game?.hand ?? before.hand ?? [], played: game?.played ?? before.played ?? [] });
    };

    await host.ask('start');
    const watcher = await world.join({ watching: true });
    const chance = chanceFrom(seed + 1);
    await world.playUntil(() => {
      const meddler = chance.pick(world.browsers);
      const courtesy = chance.odds(0.3) && playersWish(chance, meddler);
      if (courtesy && meddler.membership.guest.pending.length === 0) meddler.membership.guest.ask(courtesy);
      // Once a change has gone out to all, no card may have been named to two members as their own.
      const cards = [...held.values()].flatMap(({ hand, played }) => [
        ...hand,
        ...played.map(({ card }) => card),
      ]);
      if (new Set(cards).size < cards.length) faults.push('A card was sent to two members');
      return host.game.stage.phase === 'over';
    });

    watcher.membership.guest.recall();
    await world.run(100);
    expect(faults).toEqual([]);
    expect(held.get(watcher.machine)).toEqual({ hand: [], played: [] });
    expect(tablesSeen > 0 || rules.turnAtOnce).toBe(true);
  });
  await fc.assert(games, { seed: 26, numRuns: 12 });
});

it('the order on the table owes nothing to the order of play, the seats or the ids', async () => {
  const world = await World.game(4, { rules: { goal: 12, turnAtOnce: true }, deck: deckOf(300, 200) });
  const [host] = world.browsers;
  const firstSlot = { earliestPlayer: 0, lowestId: 0 };
  const rounds = 120;
  for (let round = 0; round < rounds; round++) {
    const players = world.browsers.filter(({ id }) => host.game.awaited.includes(id));
    const cards = players.map(({ game }) => game.hand[0]);
    for (const player of players) await player.playFirst();
    const [{ card }] = players[1].game.stage.table;
    firstSlot.earliestPlayer += Number(card === cards[0]);
    firstSlot.lowestId += Number(card === Math.min(...cards));
    await world.browsers[host.game.round.judge - 1].ask({ type: 'pick', slot: 0 });
    await host.ask(host.game.stage.phase === 'over' ? 'playAgain' : 'next');
  }
  for (const count of Object.values(firstSlot)) expect(Math.abs(count / rounds - 1 / 3)).toBeLessThan(0.13);
});
