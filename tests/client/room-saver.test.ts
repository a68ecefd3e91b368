import { expect, it, vi } from 'vitest';
import { RoomSaver } from '../../lib/client/room-saver.ts';
import { freshSecret } from '../../lib/core/hash.ts';
import { SeenCards } from '../../lib/store/seen-cards.ts';
import { World } from '../support/world.ts';

const writes = vi.hoisted(() => []);
vi.mock('../../lib/store/kept-rooms.ts', () => ({
  saveRoom: (room) => new Promise((finish) => writes.push({ room, finish })),
}));

it('a disk that has fallen behind is given the latest room next, and none of those between', async () => {
  const world = await World.game(3);
  const [, guest] = world.browsers;
  const saver = new RoomSaver(guest.membership, { secret: freshSecret() }, new SeenCards(), () => {});
  guest.onChange = () => saver.noteChange();
  await world.playUntil(() => guest.rounds.length === 3);
  expect(writes).toHaveLength(1);

  writes[0].finish(true);
  await expect.poll(() => writes.map(({ room }) => room.history.length)).toEqual([0, 3]);
});
