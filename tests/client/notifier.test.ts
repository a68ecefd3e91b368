import { expect, it, vi } from 'vitest';
import { chime } from '../../lib/client/sounds.ts';
import { saveSettings } from '../../lib/store/settings.ts';
import { launch, profile, until } from './harness.ts';

vi.mock('../../lib/client/sounds.ts', () => ({ chime: vi.fn() }));

it.each([
  ['no big table is aloud', () => {}, ['prompt', 'turn']],
  ['a big table is aloud', (view) => view.send({ type: 'aloud', isAloud: true }), ['turn']],
  [
    'one has been silenced',
    (view) => [true, false].map((isAloud) => view.send({ type: 'aloud', isAloud })),
    ['prompt', 'turn'],
  ],
  [
    'one was closed while aloud',
    (view) => {
      view.send({ type: 'aloud', isAloud: true });
      view.close();
    },
    ['prompt', 'turn'],
  ],
])('the deal is sounded once in a browser where %s', async (_, prepare, sounds) => {
  chime.mockClear();
  await saveSettings({ sounds: true });
  const dana = launch();
  prepare(dana);
  dana.send({ type: 'start', kind: 'practice', profile });
  await until(() => chime.mock.calls.flat().includes('turn'));
  expect(chime.mock.calls.flat()).toEqual(sounds);
});
