import { describe, expect, it } from 'vitest';
import { Bulletin, readingMs } from '../../lib/client/bulletin.ts';
import { forAll } from '../../lib/client/lines.ts';
import { newsWatcher, SETTLE_MS } from '../../lib/client/news-watcher.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { deckOf, World } from '../support/world.ts';

/** Gives a browser a screen. `told()` is what it has said since it was last asked. */
function listen(browser) {
  const { world } = browser;
  let lines = [];
  const look = () => ({ ...NO_ROOM, view: browser.view ?? null, connection: browser.connection });
  let last = look();
  const watch = newsWatcher(world.clock, (news) => lines.push(...news));
  browser.onChange = () => {
    const now = look();
    watch(last, now);
    last = now;
  };
  browser.told = async (readers = 'own') => {
    await world.run(SETTLE_MS + 100);
    const words = lines.flatMap((line) => line[readers]?.() ?? []);
    lines = [];
    return words;
  };
  return browser;
}

/** The first hosts and judges. */
async function table(rules = {}) {
  const world = await World.game(4, { rules });
  return [world, ...world.browsers.map(listen)];
}

const set = (host, rules) => host.ask({ type: 'setRules', rules });
const nameOf = ({ profile }) => profile.name;

describe('a change of rules is told', () => {
  it.each([
    [{ goal: 6 }, ['The goal is now 6.']],
    [{ endless: true }, ['There is no goal now: play goes on until the host ends it.']],
    [{ playSeconds: 30 }, ['There are now 30 seconds to play a card.']],
    [{ timeBoxMinutes: 10 }, ['The time box now has 10 minutes left.']],
    [{ handSize: 7 }, ['Hands hold 7 cards from the next round.']],
    [{ turnAtOnce: true }, ['Turn all at once is on. Played cards are laid face up.']],
    [{ opposite: true }, ['Opposite is on from the next round. The judge looks for the worst match.']],
    [{ guessing: false }, ['Know the judge is off.']],
    [
      { goal: 5, race: true, nobody: true, relaxed: true, crowdVotes: false },
      [
        'The goal is now 5.',
        'Switched on: Relaxed pace.',
        'On from the next round: Race and Mr. Nobody.',
        'Switched off: Crowd’s favourite.',
      ],
    ],
  ])('%j', async (rules, lines) => {
    const [, host, guest, other] = await table();
    await set(host, rules);
    expect([await host.told(), await guest.told(), await other.told('shared')]).toEqual([
      lines,
      lines,
      lines,
    ]);
  });

  it('once, however many presses it took, and not at all if it is taken back at once', async () => {
    const [world, host, guest] = await table();
    for (const goal of [5, 6, 7, 8, 9]) {
      await set(host, { goal });
      await world.run(400);
    }
    for (const race of [true, false]) await set(host, { race });
    expect(await guest.told()).toEqual(['The goal is now 9.']);
  });

  it('not again when it comes into force', async () => {
    const [world, host, guest] = await table();
    await set(host, { opposite: true });
    await guest.told();
    await world.playUntil(() => guest.game.rules.opposite);
    expect(await guest.told()).toEqual([]);
  });

  it('not in the lobby, which shows it, nor when the game starts', async () => {
    const [host, guest] = (await World.lobby(3)).browsers.map(listen);
    await set(host, { race: true, goal: 6 });
    await host.ask('start');
    expect([guest.game.match.goal, await guest.told()]).toEqual([6, []]);
  });
});

it('added minutes and a fixed judge are told', async () => {
  const [, host, guest] = await table({ timeBoxMinutes: 3 });
  await host.ask('addMinutes');
  await host.ask({ type: 'setPolicy', policy: { fixedJudge: host.id } });
  expect(await guest.told()).toEqual([
    'More time: 8 minutes left.',
    `${nameOf(host)} is the only judge from the next round.`,
  ]);
  await host.ask({ type: 'setPolicy', policy: { fixedJudge: null } });
  await set(host, { timeBoxMinutes: 0 });
  expect(await guest.told()).toEqual(['The time box is off.', 'You take turns to judge again.']);
});

it('decks that come and go are told', async () => {
  const [, host, guest] = await table();
  const [first] = host.room.decks;
  const added = host.decks.put({ ...deckOf(210, 90), name: 'Ours' }, { kind: 'own', id: 'ours' });
  await host.ask({ type: 'setDecks', decks: [added] });
  expect(await guest.told()).toEqual(['Shuffled in: Ours.', `No longer dealt: ${first.name}.`]);
  await host.ask({ type: 'setDecks', decks: [added, first] });
  expect(await guest.told()).toEqual([`Shuffled in: ${first.name}.`]);
});

it('“Keep playing” is told, and “Play again” is not', async () => {
  const [world, host, guest] = await table({ goal: 1 });
  await world.playTo('over');
  await host.ask('keepPlaying');
  expect(await guest.told()).toEqual(['The game goes on, with the same scores: first to 3.']);
  await world.playTo('over');
  await set(host, { race: true });
  expect(await guest.told()).toEqual(['The rules for the next game have changed. They are in the menu.']);
  await host.ask('playAgain');
  expect([guest.game.match.number, await guest.told()]).toEqual([2, []]);
});

it('the lock and a new code are told, without the code', async () => {
  const [, host, guest] = await table();
  for (const locked of [true, false]) await host.ask({ type: 'setPolicy', policy: { locked } });
  await host.ask('changeCode');
  expect(await guest.told('shared')).toEqual([
    'The room is locked now.',
    'The room is open to newcomers again.',
    'The room has a new code. Old invites no longer work.',
  ]);
});

describe('people:', () => {
  it('a watcher comes, sits down, watches again and goes', async () => {
    const [world, , guest] = await table();
    const kit = listen(await world.join({ name: 'Kit', watching: true }));
    for (const watching of [false, true]) await kit.ask({ type: 'watch', watching });
    expect(await kit.told()).toEqual([]);
    kit.membership.leave();
    expect(await guest.told()).toEqual([
      'Kit is watching.',
      'Kit has taken a seat.',
      'Kit is watching.',
      'Kit has stopped watching.',
    ]);
  });

  it('somebody is sat out and brought back', async () => {
    const [, host, guest, other] = await table();
    for (const resting of [true, false]) await host.ask({ type: 'sitOut', seat: guest.id, resting });
    expect(await guest.told()).toEqual(['You’re back in the game.']);
    expect(await other.told()).toEqual([`${nameOf(guest)} is sitting out.`, `${nameOf(guest)} is back.`]);
  });

  it('a skip is told to its seat alone, and its undoing to all', async () => {
    const [, host, guest, other] = await table();
    for (const type of ['skip', 'unskip']) await host.ask({ type, seat: guest.id });
    expect(await guest.told()).toEqual([
      'You were skipped, and the table went on without you.',
      'You’re back in this round.',
    ]);
    expect(await other.told()).toEqual([`${nameOf(guest)} is back in this round.`]);
  });

  it('a time-out is told though the round has ended with it, but not on a shared screen', async () => {
    const [world, host, guest, other] = await table({ playSeconds: 15 });
    await world.until(() => guest.game.round.number === 2);
    expect([await host.told(), await guest.told(), await other.told('shared')]).toEqual([
      [],
      ['Your time ran out, and the table went on without you.'],
      [],
    ]);
  });

  it('a judge who runs out of time is told', async () => {
    const [world, host, ...guests] = await table({ judgeSeconds: 15 });
    for (const guest of guests) await guest.playFirst();
    await world.until(() => host.game.round.judge !== host.id);
    expect(await host.told()).toEqual(['Your time ran out, and the table went on without you.']);
  });

  it('a removal and its undoing are told, and the host hears what is left to do', async () => {
    const [, host, guest, other] = await table();
    await host.ask({ type: 'remove', seat: other.id });
    await host.ask('undoRemoval');
    const name = nameOf(other);
    expect(await guest.told()).toEqual([
      `${name} has been removed.`,
      `${name} may come back: the removal is undone.`,
    ]);
    expect(await host.told()).toEqual([expect.stringMatching(/can come back by the room’s link/)]);
  });
});

it('nothing is told on joining, on reloading or at a change of host', async () => {
  const [world, host, heir, guest] = await table({ timeBoxMinutes: 10 });
  const kit = listen(await world.join({ watching: true }));
  guest.crash();
  await set(host, { goal: 6, race: true });
  await host.ask({ type: 'sitOut', seat: heir.id, resting: true });
  await host.ask('addMinutes');
  const newcomer = listen(world.browser().launch('join'));
  await Promise.all([heir.told(), kit.told()]);
  await guest.told();
  guest.restart();
  await world.until(() => guest.connected && newcomer.connected);
  host.crash();
  const rest = [heir, guest, kit, newcomer];
  await world.until(() => rest.every((one) => one.connected && one.room.host !== host.id));
  await world.run(10_000);
  for (const browser of rest) expect(await browser.told()).toEqual([]);
});

describe('a bulletin', () => {
  function bulletin() {
    const clock = new FakeClock();
    const shown = [];
    const board = new Bulletin(clock, 'own', (lines) => shown.push(lines.map((words) => words()).join(' ')));
    const post = (...pairs) => board.post(pairs.map(([topic, words]) => forAll(topic, () => words)));
    return { clock, board, shown, post };
  }

  it('shows two lines at a time, and loses none', async () => {
    const { clock, shown, post } = bulletin();
    post(...[...'abcd'].map((letter) => [letter, letter]));
    post(['e', 'e']);
    await clock.run(readingMs('a b') - 1);
    expect(shown).toEqual(['a b']);
    await clock.run(60_000);
    expect([...new Set(shown.join(' ').match(/\w/g))]).toEqual([...'abcde']);
    expect([Math.max(...shown.map((words) => words.length)), shown.at(-1)]).toEqual([3, '']);
  });

  it('gives a line that outdates another its full time, and keeps no other up for longer', async () => {
    const { clock, shown, post } = bulletin();
    post(['goal', '5'], ['lock', 'locked']);
    await clock.run(2_000);
    post(['goal', '6']);
    await clock.run(readingMs('6 locked') - 1);
    expect(shown).toEqual(['5 locked', '6 locked', '6']);
    await clock.run(1);
    expect(shown.at(-1)).toBe('');
  });

  it('takes a line down when what outdates it is only for others', () => {
    const { board, shown, post } = bulletin();
    post(['seat', 'You are back']);
    board.post([{ topic: 'seat', shared: () => 'Sam is sitting out' }]);
    expect(shown).toEqual(['You are back', '']);
  });
});

it('a room’s name is told when it is given', async () => {
  const [, host, guest] = await table();
  await host.ask({ type: 'nameRoom', name: 'Friday Club' });
  expect(await guest.told()).toEqual([
    'This room is now called Friday Club. Its link stays good for next time.',
  ]);
});
