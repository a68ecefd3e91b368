// One state, alone in its document. `data-state` on the root says when it is `ready`, or that it has `failed`.
import 'fake-indexeddb/auto';
import { startExtension } from '../../components/wiring/start-extension.ts';
import { chooseLanguage } from '../../lib/client/choose-language.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { saveSettings } from '../../lib/store/settings.ts';
import { language } from '../../lib/text/language.ts';
import { isTag } from '../../lib/text/languages.ts';
import { STATES } from '../fixtures/index.ts';
import { sight } from '../fixtures/steps.ts';
import { PSEUDO } from '../pseudo-language.ts';
import { fakePlatform } from './fake-platform.ts';
import { stopTheClock } from './stop-the-clock.ts';

/** A pinned footer covers the rest of the height. */
const FOLD = 0.85;

const address = new URLSearchParams(location.search);
const root = document.documentElement;

async function draw(id: string): Promise<void> {
  const make = STATES.get(id);
  if (!make) throw new Error(`There is no state called “${id}”.`);
  const { shows, snapshot, page, surface = page ? 'tab' : 'panel', stored, steps = [] } = make();
  const { platform, report } = fakePlatform(surface, { ...NO_ROOM, ...snapshot });
  root.dataset.surface = surface;
  await saveSettings({ language: 'en' });
  await stored?.();
  await startExtension(platform, page);
  for (const step of steps) await step(report);
  const proof = await sight(shows);
  // Last, since the steps name things in English.
  const tag = address.get('lang');
  if (isTag(tag)) await chooseLanguage(tag, true);
  if (tag === PSEUDO.tag) language.value = PSEUDO;
  await document.fonts.ready;
  if (window !== parent) reveal(proof);
}

/** What sets a state apart may lie below the fold. `scrollIntoView` would scroll the gallery too. */
function reveal(element: Element): void {
  for (let box = element.parentElement; box; box = box.parentElement) {
    const { top } = element.getBoundingClientRect();
    if (top > FOLD * innerHeight) box.scrollTop += top - innerHeight / 2;
  }
}

stopTheClock();
// Chromium promises to keep the store of a site that is often visited, so a state would depend on those before it.
navigator.storage.persisted = navigator.storage.persist = async () => false;
try {
  await draw(address.get('state') ?? '');
  root.dataset.state = 'ready';
} catch (error) {
  root.dataset.state = 'failed';
  document.body.textContent = String(error);
  throw error;
}
