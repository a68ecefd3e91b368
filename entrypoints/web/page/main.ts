import importerUrl from '../../../components/screens/importer/import.worker.ts?worker&url';
import { followUse, isEditor } from '../../../components/wiring/resting.ts';
import { startWeb } from '../../../components/wiring/start-web.ts';
import { PACKS } from '../../../lib/decks/packs.ts';
import { PICTURE_INDEX } from '../../../lib/decks/pictures.ts';
import { holdAssets } from '../../../lib/platform/assets.ts';
import { Updates } from '../../../lib/platform/web/updates.ts';
import { language } from '../../../lib/text/language.ts';
import { isTag, pathOf } from '../../../lib/text/languages.ts';

/** In every browser, these came last of all that the page has polyfills for. */
const isUpToDate = 'canParse' in URL && CSS.supports('selector(:has(*))');

/** Files are fetched in the order in which a guest needs them, since on a slow link each holds up the rest. */
async function start(): Promise<void> {
  void holdAssets(['defaults.json']);
  const polyfills = isUpToDate ? undefined : await import('../../../lib/platform/web/polyfills.ts');
  await startWeb();
  polyfills?.polyfillHas();
  void import('../../../components/wiring/warm-up.ts').then(({ warmUp }) => warmUp());
  await holdAssets([PICTURE_INDEX, ...PACKS.map((id) => `packs/${id}.json`)]);
  // The page's policy starts no worker from memory, but fetching its script leaves that in the browser's cache.
  await holdAssets(['tastes.json', 'common-words.json', ...(isEditor() ? [importerUrl] : [])]);
  if (import.meta.env.PROD && Updates.arePossible) followUse(new Updates());
}

void start();

// On a first visit the language came before the service worker, which keeps only what it sees.
navigator.serviceWorker?.addEventListener('controllerchange', () => {
  const { tag } = language.value;
  if (isTag(tag) && tag !== 'en') void holdAssets([pathOf(tag, 'messages'), pathOf(tag, 'cards')]);
});
