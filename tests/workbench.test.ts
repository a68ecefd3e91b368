import './support/database.ts';
import { build, mergeConfig } from 'vite';
import { describe, expect, it } from 'vitest';
import { isTransient, SENT_REASONS } from '../lib/room/connection/close-reason.ts';
import { loadLastRoom } from '../lib/store/last-room.ts';
import webPage from '../web.config.ts';
import { STATES } from '../workbench/fixtures/index.ts';

// The type checker asks for a fixture for each phase, stop, trouble and final reason. These ask that each is true to its name.

/** The fixtures whose ids fit, each with the part of its id that the pattern captures. */
function named(pattern) {
  const found = [...STATES].filter(([id]) => pattern.test(id));
  expect(found).not.toEqual([]);
  return found.map(([id, make]) => [pattern.exec(id)[1], make()]);
}

describe('the gallery', () => {
  it('plays its way to every state, and to the same one each time', () => {
    for (const [id, make] of STATES) expect(make().snapshot, id).toEqual(make().snapshot);
  });

  it('has each phase as the judge, a player and a watcher see it', () => {
    for (const [phase, { snapshot }] of named(/^phases\/([a-z]+)-/))
      expect(snapshot.view.game.stage.phase).toBe(phase);
    for (const [role, { snapshot }] of named(/^phases\/.*-(judge|player|watcher)$/)) {
      const { room, game } = snapshot.view;
      const isSeated = game.seats.some(({ id }) => id === room.you);
      expect(game.round.judge === room.you ? 'judge' : isSeated ? 'player' : 'watcher').toBe(role);
    }
  });

  it('has each stop, each trouble and each reason for dealing a round again', () => {
    for (const [stop, { snapshot }] of named(/\/stop-(.*)/)) expect(snapshot.view.game.stop).toBe(stop);
    for (const [trouble, { snapshot }] of named(/\/trouble-(.*)/))
      expect(snapshot.connection.trouble).toBe(trouble);
    for (const [after, { snapshot }] of named(/\/round-after-(.*)/))
      expect(snapshot.view.game.round.after).toBe(after);
  });

  it('has each reason for being out of a room', async () => {
    const stored = [];
    for (const [, fixture] of named(/^endings\/(.*)/)) {
      await fixture.stored();
      stored.push((await loadLastRoom()).ending);
    }
    expect(stored).toEqual(expect.arrayContaining(SENT_REASONS.filter((why) => !isTransient(why))));
  });
});

it('a build that imports any of the workbench is stopped', async () => {
  const config = mergeConfig(webPage, {
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input: 'workbench/gallery/fake-platform.ts' } },
  });
  await expect(build(config)).rejects.toThrow('The workbench is never shipped');
});
