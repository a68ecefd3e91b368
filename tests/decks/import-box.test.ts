import { beforeEach, expect, it, vi } from 'vitest';
import { wipe } from '../support/database.ts';

function openTab() {
  vi.resetModules();
  return import('../../components/screens/importer/import-attempt.ts');
}

beforeEach(wipe);

it('what was typed in the importer’s box is there in the next tab', async () => {
  (await openTab()).setPasted('Soup\nRain');
  const tab = await openTab();
  await tab.restorePasted();
  expect(tab.pasted.value).toBe('Soup\nRain');
});
