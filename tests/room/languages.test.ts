import { expect, it } from 'vitest';
import { World } from '../support/world.ts';

const languagesAt = ({ room }) => room.members.map(({ language }) => language);

it('everybody is told what the others read, as it changes and through a change of host', async () => {
  const world = await World.game(4);
  const [host, sam, priya, lee] = world.browsers;
  host.membership.setLanguage('ja');
  sam.membership.setLanguage('pt-BR');
  priya.membership.setLanguage('ar');
  await world.run(200);
  expect(languagesAt(lee)).toEqual(['ja', 'pt-BR', 'ar', undefined]);

  priya.membership.setLanguage('en');
  host.crash();
  lee.membership.setLanguage('hi');
  await world.until(() => sam.hosts && priya.connected && lee.connected);
  await world.run(1_000);
  expect(languagesAt(priya)).toEqual(['ja', 'pt-BR', undefined, 'hi']);
});

it('a language of a later release is passed on', async () => {
  const world = await World.lobby(2);
  world.browsers[1].membership.setLanguage('sr-Latn');
  await world.run(200);
  expect(languagesAt(world.browsers[0])).toEqual([undefined, 'sr-Latn']);
});

it('only a pack’s cards are marked for translating, and History says which were not', async () => {
  const world = await World.lobby(4);
  const [host, guest] = world.browsers;
  const { red, green } = host.decks.deck(host.room.decks[0].hash);
  const decks = [
    host.decks.put({ name: 'Pack', red: [], green }, { kind: 'pack', id: 'family' }),
    host.decks.put({ name: 'Ours', red, green: [] }, { kind: 'own', id: 'ours' }),
  ];
  await host.ask({ type: 'setDecks', decks });
  await world.run(1_000);
  await host.ask('start');
  await world.playTo('verdict');
  const { library } = guest.membership.guest;
  expect([library.green[0].builtIn, library.red[0].builtIn]).toEqual([true, undefined]);

  const latecomer = await world.join();
  latecomer.membership.guest.recall();
  await world.run(2_000);
  for (const { rounds } of [guest, latecomer]) expect(rounds[0].plays[0].typed).toEqual([1]);
});
