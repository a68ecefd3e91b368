import { expect, it } from 'vitest';
import { game, SAM } from '../../workbench/fixtures/staged-room.ts';
import { openView } from './view.ts';

it('news that has waited for a view is told, though it comes before the view has all its code', async () => {
  const load = () => [import('../../components/state/messages.ts')];
  const view = await openView(game().seenBy(SAM), load, () => {}, { kind: 'rounds-dropped', rounds: [3] });
  expect(view.toastWords.value).toContain('Round 3 was dropped');
});
