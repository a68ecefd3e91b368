import { describe, expect, it } from 'vitest';
import { rememberedIn } from '../../lib/client/remembered.ts';
import { LIMITS } from '../../lib/core/limits.ts';
import { markOf } from '../../lib/room/decks/room-cards.ts';
import { KEPT, MOST_ENTRIES } from '../../lib/room/group/bounds.ts';
import { callbackIn } from '../../lib/room/group/callback.ts';
import { inMessages, sumsOf } from '../../lib/room/group/comparing.ts';
import { digits, gameIdOf, HIGHEST_RANK, tagOf } from '../../lib/room/group/entries.ts';
import { Memory } from '../../lib/room/group/memory.ts';
import { standingsIn } from '../../lib/room/group/standings.ts';
import { parseMessage } from '../../lib/room/wire/protocol.ts';
import { chanceFrom } from '../support/chance.ts';
import { Club, cardsOf } from '../support/group.ts';
import { range } from '../support/table.ts';
import { CODE } from '../support/world.ts';

const keyOf = (person) => digits(person + 1, 12).padStart(64, '0');
const eveningAt = (number) => digits(number, 9).padEnd(16, '0');
const blank = (now = 0) => new Memory([], { now: () => now });
const person = (number) => ({
  kind: 'person',
  id: keyOf(number),
  rank: 1,
  name: 'Sam',
  avatar: 0,
  code: CODE,
  evening: eveningAt(0),
});
const card = (title, rank = 1, note = '') => ({
  kind: 'card',
  id: markOf('red', title),
  rank,
  face: { pile: 'red', card: { title, note } },
});
const play = (evening, round, more) => ({
  kind: 'play',
  id: `${gameIdOf(eveningAt(evening), 1)}${digits(round, 4)}01`,
  rank: 0,
  prompts: [`Green ${evening} ${round}`],
  title: `Red ${evening} ${round}`,
  won: true,
  ...more,
});
const game = (evening, match, results) => ({
  kind: 'game',
  id: gameIdOf(eveningAt(evening), match),
  rank: 1,
  round: 1,
  isOver: true,
  results,
});

/** Far more than is kept of each kind, and as long as each may be. */
function tooMuch() {
  const long = (number, length) => String(number).padEnd(length, '"');
  const seats = (first) =>
    range(LIMITS.seats).map((seat) => ({
      who: tagOf(keyOf((first + seat) % 150)),
      points: 9999,
      won: false,
    }));
  return [
    ...range(150).map(person),
    ...range(300).map((number) => game(number, 1, seats(number))),
    ...range(700).map((number) => card(long(number, LIMITS.title), 1, long(0, LIMITS.note))),
    ...range(1200).map((number) => ({ kind: 'card', id: digits(number, 12), rank: number })),
    ...range(400).map((round) => play(1, round, { rank: 400 - round, title: long(round, LIMITS.title) })),
  ];
}

describe('a group’s memory', () => {
  it.each([1, 2, 3])(
    'has exact standings after years of evenings that most people miss (seed %i)',
    (seed) => {
      const chance = chanceFrom(seed);
      const memories = range(8).map(() => blank());
      const truth = range(8).map(() => ({ games: 0, wins: 0, points: 0 }));
      const meet = (people) => {
        const [host, ...guests] = people.map((one) => memories[one]);
        for (const guest of guests) host.merge(guest.entries);
        for (const guest of guests) guest.merge(host.entries);
      };
      for (const [number, memory] of memories.entries()) memory.merge([person(number)]);
      for (const evening of range(240)) {
        // For long stretches the two halves never meet.
        const half = 4 * chance.between(0, 1);
        const pool = evening % 110 < 10 ? range(8) : range(4).map((one) => one + half);
        const people = pool.filter(() => chance.odds(0.6));
        if (people.length < 2) continue;
        meet(people);
        for (const match of range(4)) {
          const results = people.map((one) => ({
            who: tagOf(keyOf(one)),
            points: chance.between(0, 5),
            won: chance.odds(0.3),
          }));
          for (const [seat, one] of people.entries()) {
            const [{ games, wins, points }, result] = [truth[one], results[seat]];
            truth[one] = {
              games: games + 1,
              wins: wins + Number(result.won),
              points: points + result.points,
            };
            memories[one].merge([game(evening, match, results)]);
          }
        }
      }
      meet(range(8));
      expect(Math.min(...truth.map(({ games }) => games))).toBeGreaterThan(KEPT.games);
      for (const memory of memories) {
        expect(standingsIn(memory.entries, []).sort((a, b) => a.key.localeCompare(b.key))).toMatchObject(
          truth,
        );
        expect(sumsOf(memory)).toEqual(sumsOf(memories[0]));
      }
    },
  );

  it('stays within its bounds, keeps the best loved however old, and fits its messages', () => {
    const memory = blank();
    memory.merge(tooMuch());
    expect(memory.entries).toHaveLength(MOST_ENTRIES - 3);
    expect(JSON.stringify(memory.entries).length).toBeLessThan(1_000_000);
    expect(rememberedIn(memory.entries, { group: null, bans: [] }).bestLoved[0].cheers).toBe(400);
    for (const message of inMessages(memory.entries))
      expect(parseMessage(JSON.stringify(message))).toEqual(message);
  });

  it('reaches a newcomer whole at its largest, without breaking a link', async () => {
    const { world, host } = await Club.found(2);
    const [, sam] = world.browsers;
    sam.membership.guest.memory.merge(tooMuch());
    world.network.snapLinks(sam.machine);
    await world.run(60_000);
    const lee = await world.join();
    await world.run(60_000);
    const sums = [host, sam, lee].map(({ membership }) => sumsOf(membership.guest.memory));
    expect(sums).toEqual([sums[1], sums[1], sums[1]]);
    expect(cardsOf(lee)).toHaveLength(LIMITS.roomCards);
    expect(host.trace.filter(({ is }) => is === 'lost')).toEqual([
      { of: 'guest', seat: sam.id, is: 'lost', why: 'dropped' },
    ]);
  });

  it('takes a change over what was known, though this clock is behind', () => {
    const [ahead, behind] = [blank(9e12), blank(1e12)];
    ahead.write([card('The Fern')]);
    behind.merge(ahead.entries);
    behind.write([{ kind: 'card', id: markOf('red', 'The Fern') }]);
    ahead.merge([...behind.entries, card('The Fern', 0)]);
    expect(ahead.all('card').map(({ face }) => face)).toEqual([undefined]);
  });

  it('takes nothing from a peer that could never be changed', () => {
    const memory = blank(2e12);
    const named = (rank) => ({ kind: 'name', id: '', rank, value: 'For Ever' });
    expect(memory.hear([named(HIGHEST_RANK)])).toEqual([]);
    memory.hear([named(2 ** 35)]);
    memory.write([{ kind: 'name', id: '', value: 'Club' }]);
    expect(blank(2e12).hear(memory.entries)).toMatchObject([{ value: 'Club' }]);
  });

  it.each([
    ['a card under another’s id', { ...card('The Fern'), id: markOf('red', 'The Van') }],
    ['a name that is too long', { kind: 'name', id: '', rank: 1, value: 'x'.repeat(61) }],
    ['a rank that could not be passed', { ...card('The Fern'), rank: 2 ** 40 }],
    ['an unknown kind', { kind: 'secret', id: '', rank: 1 }],
  ])('refuses %s', (_, entry) => {
    expect(parseMessage(JSON.stringify({ t: 'memories', entries: [entry] }))).toBeUndefined();
  });
});

describe('a callback', () => {
  const memory = blank();
  memory.merge([
    play(1, 1),
    play(2, 1),
    play(2, 2, { rank: 3 }),
    play(2, 3, { rank: 9, won: false }),
    play(3, 1),
  ]);
  const { earlierEvenings } = rememberedIn(memory.entries, { group: { evening: eveningAt(3) }, bans: [] });
  const calledIn = (number, prompt = 'New', from = earlierEvenings) =>
    callbackIn(from, { match: 1, number, prompts: [prompt] })?.title;

  it('comes in one round of five, from the last evening’s winners, the best loved first', () => {
    const rounds = range(8).map((index) => calledIn(index + 1));
    expect(rounds).toEqual([undefined, 'Red 2 2', ...Array(4).fill(undefined), 'Red 2 1', undefined]);
  });

  it('comes whenever a prompt of an earlier evening returns', () => {
    expect([calledIn(1, 'green 1 1'), calledIn(1, 'Green 3 1')]).toEqual(['Red 1 1', undefined]);
  });

  it('never comes on a first evening', () => {
    expect(calledIn(2, 'New', [])).toBeUndefined();
  });
});
