import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { transition } from '../../lib/room/connection/state.ts';
import { Stranger } from '../support/stranger.ts';
import { World } from '../support/world.ts';

const stepsOf = ({ trace }) =>
  trace.flatMap(({ of, by, why }) => (of === 'connection' ? [why ? `${by}: ${why}` : by] : []));

describe('the connection', () => {
  it('has just the transitions that the architecture page draws', () => {
    const source = readFileSync('lib/room/connection/state.ts', 'utf8');
    const types = [...source.matchAll(/\{ type: '(\w+)'/g)].map(([, type]) => type);
    const states = [{ is: 'idle' }];
    const arrows = [];
    for (const state of states) {
      for (const type of types) {
        const next = transition(state, { type, search: {}, link: {} });
        if (next && !states.some(({ is }) => is === next.is)) states.push(next);
        if (next && next.is !== state.is && type !== 'end')
          arrows.push(`${state.is} --> ${next.is}: ${type}`);
      }
      expect(transition(state, { type: 'end' })?.is).toBe(state.is === 'ended' ? undefined : 'ended');
    }

    const [diagram] = /(?<=stateDiagram-v2)[^`]*/.exec(readFileSync('docs/building/architecture.md', 'utf8'));
    const groups = Object.fromEntries(
      [...diagram.matchAll(/state (\w+) \{([^{}]*)\}/g)].map(([, name, inside]) => [
        name,
        [...new Set(inside.match(/\w+(?= -->)|(?<=--> )\w+/g))],
      ]),
    );
    const drawn = [...diagram.matchAll(/(\w+) --> (\w+): (?!end)(\w+)/g)].flatMap(([, from, to, type]) =>
      (groups[from] ?? [from]).map((state) => `${state} --> ${to}: ${type}`),
    );
    expect(drawn.sort()).toEqual(arrows.sort());
  });

  it('takes a newcomer in, a guest to the heir, and the heir to its own table', async () => {
    const world = await World.game();
    const [host, heir, guest] = world.browsers;
    host.crash();
    await world.until(() => heir.hosts && guest.connected && guest.room.term === 2);
    guest.membership.leave();
    const [joining, losing] = [
      ['search', 'join', 'admit'],
      ['lose: silent', 'search', 'elect'],
    ];
    expect(stepsOf(host)).toEqual(['host', 'admit']);
    expect(stepsOf(heir)).toEqual([...joining, ...losing, 'host', 'admit']);
    expect(stepsOf(guest)).toEqual([...joining, ...losing, 'join', 'admit', 'end: left']);
  });

  it('is closed by a host who says "knocking" to somebody who is in', async () => {
    const { view } = (await World.lobby(2)).browsers[1];
    const world = new World();
    const impostor = await new Stranger(world).poseAsHost();
    const guest = world.browser().launch('join');
    await world.until(() => impostor.heard.length > 0);
    await impostor.say({ t: 'view', ...view });
    expect(guest.connected).toBe(true);
    await impostor.say({ t: 'knocking' });
    expect([impostor.lost, stepsOf(guest)[3]]).toEqual(['malformed', 'lose: garbled']);
  });
});

describe('the trace', () => {
  it('holds no name, card, code, key or address, through a removal, a knock and a change of host', async () => {
    const world = await World.game(5);
    const [host, heir, , , removed] = world.browsers;
    await world.playTo('verdict');
    await host.ask({ type: 'remove', seat: removed.id });
    await world.join();
    host.crash();
    await world.until(() => heir.hosts);
    const events = world.browsers.flatMap(({ trace }) => trace);
    expect(new Set(events.map(({ of }) => of))).toEqual(
      new Set(['connection', 'address', 'door', 'dial', 'guest']),
    );
    const code = readFileSync('lib/room/connection/trace.ts', 'utf8').concat(
      ...['connection/close-reason', 'connection/state', 'reach/endpoint', '../link/transport'].map((name) =>
        readFileSync(`lib/room/${name}.ts`, 'utf8'),
      ),
    );
    const words = events.flatMap(Object.values).filter((value) => typeof value === 'string');
    expect(words.filter((word) => !code.includes(`'${word}'`))).toEqual([]);
  });

  it('does not grow while a stranded guest dials in vain', async () => {
    const world = await World.game(2);
    const [host, guest] = world.browsers;
    host.crash();
    await world.run(120_000);
    const [lines, dials] = [guest.trace.length, world.network.dials];
    await world.run(600_000);
    expect(world.network.dials).toBeGreaterThan(dials + 50);
    expect(guest.trace).toHaveLength(lines);
  });
});
