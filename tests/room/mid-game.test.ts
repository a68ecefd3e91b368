import { describe, expect, it } from 'vitest';
import { loseHost } from '../support/lose-host.ts';
import { range } from '../support/table.ts';
import { deckOf, World } from '../support/world.ts';

const setRules = (rules) => ({ type: 'setRules', rules });

function otherDeck({ decks }, cards = 60, note = '') {
  const pile = (colour) => range(cards).map((index) => ({ title: `New ${colour} ${index}`, note }));
  return decks.put({ name: 'New', red: pile('red'), green: pile('green') }, { kind: 'own', id: 'new' });
}

const promptOf = ({ game, membership }) => membership.guest.library.green[game.round.prompts[0]].title;

async function playRound(world) {
  await world.playTo('verdict');
  await world.connected[0].ask('next');
}

describe('the rules in mid-game', () => {
  it('change for everybody, and what waits for the next round outlasts the host', async () => {
    const world = await World.game(5);
    const [host, , guest] = world.browsers;
    expect(await guest.ask(setRules({ goal: 6 }))).toBe('not-host');
    await host.ask(setRules({ goal: 14, twoForOne: true }));
    await loseHost(world);
    expect([guest.game.match.goal, guest.game.round.prompts.length]).toEqual([14, 1]);
    await playRound(world);
    expect(guest.game.round.prompts).toHaveLength(2);
  });

  it('are refused where the game could not go on by them', async () => {
    const world = await World.game(4, { deck: deckOf(30, 20), rules: { race: true } });
    const [host] = world.browsers;
    await world.playTo('verdict');
    const refusals = [];
    for (const rules of [{ turnovers: true }, { potpourri: true }, { goal: 1 }, { handSize: 8 }, { goal: 6 }])
      refusals.push(await host.ask(setRules(rules)));
    expect(refusals).toEqual([
      'only-in-lobby',
      'rules-clash',
      'goal-reached',
      'too-few-cards',
      'too-few-cards',
    ]);
  });
});

describe('the decks in mid-game', () => {
  it('are only added at the end, and one that is dropped leaves with the game', async () => {
    const world = await World.lobby(5);
    const [host, guest] = world.browsers;
    await guest.ask({ type: 'addCard', pile: 'red', card: { title: 'The Fern', note: '' } });
    await host.ask('start');
    const { hand } = guest.game;
    await host.ask({ type: 'setDecks', decks: [otherDeck(host)] });
    const layout = () => guest.room.decks.map(({ source, dropped }) => [source.id, Boolean(dropped)]);
    expect(layout()).toEqual([
      ['test', true],
      ['', false],
      ['new', false],
    ]);
    expect(guest.room.supply).toEqual({ red: 61, green: 60 });

    const heir = await loseHost(world);
    expect(guest.game.hand).toEqual(hand);
    await playRound(world);
    expect(promptOf(guest)).toMatch(/^New green/);
    for (const type of ['end', 'toLobby']) await heir.ask(type);
    expect(layout()).toEqual([
      ['new', false],
      ['', false],
    ]);
  });

  it('cannot be left too small', async () => {
    const [host] = (await World.game()).browsers;
    expect(await host.ask({ type: 'setDecks', decks: [otherDeck(host, 19)] })).toBe('too-few-cards');
  });

  it('cost somebody who was away none of their hand', async () => {
    const world = await World.game(5);
    const [host, , , , absentee] = world.browsers;
    const { hand } = absentee.game;
    absentee.crash();
    await host.ask({ type: 'setDecks', decks: [otherDeck(host)] });
    await loseHost(world);
    absentee.restart();
    await world.until(() => absentee.connected);
    // The others' hands were filled from the new deck, so all of it is still to be had.
    expect(absentee.game.hand).toEqual(hand);
  });

  describe('with a big one on its way', () => {
    async function sending() {
      const world = await World.game(4, { rules: { goal: 12 } });
      const [host] = world.browsers;
      world.network.throttle(host.machine, 20_000);
      await host.ask({ type: 'setDecks', decks: [otherDeck(host, 2_000, 'x'.repeat(100))] });
      await world.run(5_000);
      expect(Object.keys(host.room.loading)).toHaveLength(3);
      return world;
    }

    it('nobody sits out, and it is dealt once all have it', async () => {
      const world = await sending();
      const [host] = world.browsers;
      await playRound(world);
      expect([host.game.stop, host.game.awaited.length, promptOf(host)]).toEqual([
        null,
        3,
        expect.stringMatching(/^Green/),
      ]);
      await world.until(() => Object.keys(host.room.loading).length === 0, 600_000);
      await playRound(world);
      expect(promptOf(host)).toMatch(/^New green/);
    });

    it('the game goes on without it if the host is lost', async () => {
      const world = await sending();
      const [host, guest] = world.browsers;
      await playRound(world);
      const { won } = host.game;
      await world.run(5_000);
      await loseHost(world);
      expect([guest.game.won, guest.room.decks.length]).toEqual([won, 1]);
      await playRound(world);
      expect(promptOf(guest)).toMatch(/^Green/);
    });
  });
});
