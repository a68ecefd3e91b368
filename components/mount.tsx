import './theme.css';
import { type ComponentType, type JSX, render } from 'preact';
import type { ViewPlatform } from '../lib/platform/platform.ts';
import { language, t } from '../lib/text/language.ts';
import { directionOf } from '../lib/text/languages.ts';
import { App } from './screens/app.tsx';
import { screen } from './state/screen.ts';
import { followRoomOnScreen } from './wiring/room-on-screen.ts';
import { completeView, inRoom, type LoadInRoom, startView } from './wiring/start-view.ts';

const PAGES: Record<string, () => Promise<ComponentType>> = {
  decks: async () => (await import('./screens/decks/editor.tsx')).Editor,
  packs: async () => (await import('./screens/decks/editor.tsx')).editorAtPacks(),
  table: async () => (await import('./screens/stage/stage.tsx')).Stage,
  welcome: async () => (await import('./screens/pages/welcome.tsx')).Welcome,
};

const Game = (): JSX.Element => <App RoomScreen={inRoom.value?.RoomScreen} />;

interface MountOptions {
  loadInRoom: LoadInRoom;
  page?: string | null;
  /** Called once the client has reported. */
  beforeDrawing?(): void;
}

/** Draws the game, or another of the pages, in this document. */
export async function mount(
  platform: ViewPlatform,
  { loadInRoom, page, beforeDrawing }: MountOptions,
): Promise<void> {
  // Asked for now, the font is there for the first layout, which would otherwise be done twice.
  document.fonts.load('1em "Fredoka Variable"').catch(() => {});
  const load = page && Object.hasOwn(PAGES, page) ? PAGES[page] : undefined;
  language.subscribe(({ tag }) => {
    Object.assign(document.documentElement, { lang: tag, dir: directionOf(tag) });
    document.title = t('common.appName');
  });
  const [Page = Game] = await Promise.all([load?.(), startView(platform, loadInRoom)]);
  if (load) await completeView();
  // The big table is sized in units of its own.
  if (page !== 'table') followRoomOnScreen(platform.surface === 'popup');
  beforeDrawing?.();
  render(<Page />, document.body);
  // Somebody who opens the popup in mid-game wants their hand, not to see it dealt again.
  if (screen.peek() === 'game') for (const animation of document.getAnimations()) animation.cancel();
}

/** For a page whose second script cannot be had. Its invitation and whatever was typed outlast the reload. */
export function showNotLoaded(): void {
  render(
    <p class="plain-words" role="alert">
      {t('device.notLoaded')}
    </p>,
    document.body,
  );
}
