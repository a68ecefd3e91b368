import { beforeEach, expect, it } from 'vitest';
import { setDecks, setRules } from '../../components/screens/lobby/choices.ts';
import { changeSettings } from '../../components/state/settings.ts';
import { PRESETS } from '../../lib/game/rules.ts';
import { loadSettings } from '../../lib/store/settings.ts';
import { DANA, room } from '../../workbench/fixtures/staged-room.ts';
import { wipe } from '../support/database.ts';
import { clientWith } from './client.ts';

beforeEach(wipe);

it.each([
  ['a room', false, { rules: { goal: 7 }, decks: [{ id: 'food' }] }],
  ['practice', true, { rules: PRESETS.classic, decks: [{ id: 'work' }] }],
])('the next room starts as it should after choices made in %s', async (_, practice, remembered) => {
  await changeSettings({ rules: PRESETS.classic, decks: [{ kind: 'pack', id: 'work' }] });
  const { sent } = await clientWith(room().seenBy(DANA, { practice }));
  setRules({ goal: 7 });
  setDecks([{ kind: 'pack', id: 'food' }]);
  expect(sent).toEqual(['ask', 'chooseDecks']);
  expect(await loadSettings()).toMatchObject(remembered);
});
