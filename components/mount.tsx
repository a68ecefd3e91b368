import './theme.css';
import { type ComponentType, render } from 'preact';
import type { ViewPlatform } from '../lib/platform/platform.ts';
import { language, t } from '../lib/text/language.ts';
import { directionOf } from '../lib/text/languages.ts';
import { App } from './screens/app.tsx';
import { screen } from './state/scene.ts';
import { followRoomOnScreen } from './wiring/room-on-screen.ts';
import { startView } from './wiring/start-view.ts';

const PAGES: Record<string, () => Promise<ComponentType>> = {
  decks: async () => (await import('./screens/decks/editor.tsx')).Editor,
  packs: async () => (await import('./screens/decks/editor.tsx')).editorAtPacks(),
  table: async () => (await import('./screens/stage/stage.tsx')).Stage,
  welcome: async () => (await import('./screens/pages/welcome.tsx')).Welcome,
};

/** Draws the game, or another of the pages, in this document. */
export async function mount(platform: ViewPlatform, page?: string | null): Promise<void> {
  // Asked for now, the font is there for the first layout, which would otherwise be done twice.
  document.fonts.load('1em "Fredoka Variable"').catch(() => {});
  const load = page && Object.hasOwn(PAGES, page) ? PAGES[page] : undefined;
  language.subscribe(({ tag }) => {
    Object.assign(document.documentElement, { lang: tag, dir: directionOf(tag) });
    // The game keeps its own title, which tells of a turn.
    if (load) document.title = t('common.appName');
  });
  const [Page = App] = await Promise.all([load?.(), startView(platform)]);
  // The big table is sized in units of its own.
  if (page !== 'table') followRoomOnScreen(platform.surface === 'popup');
  render(<Page />, document.body);
  // Somebody who opens the popup in mid-game wants their hand, not to see it dealt again.
  if (screen.peek() === 'game') for (const animation of document.getAnimations()) animation.cancel();
}
