import { describe, expect, it } from 'vitest';
import { cuesBetween } from '../../lib/client/cues.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { BEAT_MS, isAhead, NOTHING_STAGED, Staging, withoutPointAhead } from '../../lib/client/staging.ts';
import { eventsBetween } from '../../lib/client/table-events.ts';
import { tableOf } from '../../lib/game/view.ts';
import { DANA, game, PRIYA, room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { FakeClock } from '../support/fake-clock.ts';

const CROWD = { names: Array.from({ length: 20 }, (_, nth) => `Guest ${nth}`), bots: 0 };
const seen = (table) => ({ ...NO_ROOM, ...table.seenBy(PRIYA) });

/** One screen, which follows the table from now on. */
function screenAt(table) {
  const clock = new FakeClock();
  const screen = { clock, staged: NOTHING_STAGED, begun: [], snapshot: seen(table) };
  const queue = new Staging(clock, (staged, begun) => {
    screen.staged = staged;
    screen.begun.push(...begun.map(({ kind }) => kind));
  });
  screen.follow = (happen) => {
    happen(table);
    const before = screen.snapshot;
    screen.snapshot = seen(table);
    queue.feed(eventsBetween(before, screen.snapshot));
    return before;
  };
  screen.points = () => withoutPointAhead(screen.snapshot.view.game, screen.staged).won.flat().length;
  return screen;
}

const turnAll = (table) => table.act(DANA, { type: 'turnAll' });

it('a round is a deal, its prompt, each play, each turn, a linger, and the three beats of a verdict', async () => {
  const screen = screenAt(room({ bots: 0, names: ['Dana', 'Sam', 'Priya', 'Lee'] }));
  for (const happen of [
    (table) => table.start(),
    ...[SAM, PRIYA, 4].map((seat) => (table) => table.play(seat)),
    (table) => table.act(DANA, { type: 'turn', slot: 1 }),
    turnAll,
    (table) => table.act(DANA, { type: 'linger', slot: 0 }),
    (table) => table.award(SAM),
  ]) {
    screen.follow(happen);
    await screen.clock.run(10_000);
  }
  expect(screen.begun.join(' ')).toBe('deal prompt play play play turn turn turn linger pair taker point');
  expect([screen.staged, screen.clock.timers]).toEqual([NOTHING_STAGED, 0]);
});

describe('a verdict', () => {
  it('gives away neither who played it nor the point before their beats', async () => {
    const screen = screenAt(turnAll(game().until('judging')));
    screen.follow((table) => table.award(SAM));
    const shown = () => [isAhead(screen.staged, 'taker'), screen.points()];
    await screen.clock.run(BEAT_MS.pair - 1);
    expect(shown()).toEqual([true, 0]);
    await screen.clock.run(1);
    expect(shown()).toEqual([false, 0]);
    await screen.clock.run(BEAT_MS.taker);
    expect(shown()).toEqual([false, 1]);
  });

  it('that ends the game comes before the ending, on the screen and in what is said', async () => {
    const screen = screenAt(turnAll(game({ goal: 1 }).until('judging')));
    const before = screen.follow((table) => table.award(SAM));
    const beats = [];
    for (const kind of ['taker', 'win'])
      beats.push((beats.at(-1) ?? 0) + (await screen.clock.until(() => screen.begun.includes(kind), 10_000)));
    const said = cuesBetween(before, screen.snapshot).filter(({ words }) => words?.includes('Sam'));
    expect(said.map(({ afterMs }) => afterMs)).toEqual(beats);
    expect(beats[0]).toBeGreaterThan(1_000);
  });

  it('is dropped at once, point and all, when somebody moves on', async () => {
    const screen = screenAt(turnAll(game().until('judging')));
    screen.follow((table) => table.award(SAM));
    await screen.clock.run(500);
    screen.follow((table) => table.act(DANA, { type: 'next' }));
    expect([screen.staged, screen.points(), screen.clock.timers]).toEqual([NOTHING_STAGED, 1, 0]);
  });
});

describe('turned cards', () => {
  it('each have the spotlight in their order, and nineteen take under 15 s', async () => {
    const table = room(CROWD).until('judging');
    const screen = screenAt(table);
    screen.follow(turnAll);
    const lit = new Set();
    const tookMs = await screen.clock.until(
      () => !screen.staged.now || !lit.add(screen.staged.now.card),
      60_000,
    );
    expect([...lit]).toEqual(tableOf(table.view().stage).map(({ card }) => card));
    expect(tookMs).toBeLessThan(15_000);
  });

  it.each([
    ['lingers', (table) => table.act(DANA, { type: 'linger', slot: 3 }), null],
    ['picks', (table) => table.award(SAM), 'pair'],
  ])('are skipped when the judge %s before they are through', async (_, happen, now) => {
    const screen = screenAt(room(CROWD).until('judging'));
    screen.follow(turnAll);
    await screen.clock.run(2_000);
    screen.follow(happen);
    expect([screen.staged.now?.kind ?? null, isAhead(screen.staged, 'turn')]).toEqual([now, false]);
  });

  it('make way for the next as soon as they have been seen', async () => {
    const screen = screenAt(game().until('judging'));
    screen.follow((table) => table.act(DANA, { type: 'turn', slot: 0 }));
    await screen.clock.run(2_000);
    screen.follow((table) => table.act(DANA, { type: 'turn', slot: 1 }));
    expect(screen.staged).toEqual({
      now: { kind: 'turn', card: screen.snapshot.view.game.stage.table[1].card },
      ahead: [],
    });
  });
});

it('a screen that has been asleep passes over what it missed', () => {
  let [time, wake, staged] = [0];
  const clock = {
    now: () => time,
    after: (_, run) => {
      wake = run;
      return () => {};
    },
  };
  new Staging(clock, (next) => {
    staged = next;
  }).feed([{ kind: 'pair' }, { kind: 'taker' }, { kind: 'point', scoresBefore: {} }]);
  time = 60_000;
  wake();
  expect(staged).toEqual(NOTHING_STAGED);
});
