import { type ReadonlySignal, signal } from '@preact/signals';
import { type News, NO_ROOM } from '../../lib/client/snapshot.ts';
import type { ViewPlatform } from '../../lib/platform/platform.ts';
import { connectClient, snapshot } from '../state/client.ts';
import { restoreDrafts } from '../state/drafts.ts';
import { followLanguage } from '../state/language.ts';
import { setPlatform } from '../state/platform.ts';
import { screen } from '../state/screen.ts';
import { followSettings } from '../state/settings.ts';
import { openSheet } from '../state/sheet.ts';
import { followViewState, viewState } from '../state/view-state.ts';
import { unlockSoundsOnTaps } from './unlock-sounds.ts';

type InRoom = typeof import('./in-room.ts');
export type LoadInRoom = () => Promise<InRoom>;

let loadInRoom: LoadInRoom;
const loaded = signal<InRoom | undefined>(undefined);
/** The client tells a view of dropped rounds as soon as it connects, and only once. */
const earlyNews: News[] = [];

/** Missing until `completeView` has resolved. */
export const inRoom: ReadonlySignal<InRoom | undefined> = loaded;

/** Resolves once there is something true to draw, so that a popup never flashes the wrong screen. */
export async function startView(on: ViewPlatform, load: LoadInRoom): Promise<void> {
  setPlatform(on);
  loadInRoom = load;
  if (on.surface === 'page') unlockSoundsOnTaps();
  await Promise.all([
    connectClient(on, {
      news: (news) => (loaded.peek() ? loaded.peek()?.hearNews(news) : earlyNews.push(news)),
      change: (before, after) => loaded.peek()?.showChange(before, after),
    }),
    followSettings(),
    followViewState(),
    restoreDrafts(),
  ]);
  await followLanguage();
  if (on.surface !== 'page' || snapshot.peek().connection) await completeView();
  if (on.surface === 'popup' && screen.peek() === 'lobby' && viewState.peek().guideOpen)
    openSheet({ name: 'page-guide' });
}

/** A web page that is in no room leaves this until it has been drawn. */
export async function completeView(): Promise<void> {
  const code = await loadInRoom();
  if (loaded.peek()) return;
  code.showChange(NO_ROOM, snapshot.peek());
  code.followScene();
  loaded.value = code;
  for (const news of earlyNews.splice(0)) code.hearNews(news);
}
