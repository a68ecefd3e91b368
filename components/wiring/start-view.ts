import type { Snapshot } from '../../lib/client/snapshot.ts';
import type { ViewPlatform } from '../../lib/platform/platform.ts';
import { connectClient } from '../state/client.ts';
import { restoreDrafts } from '../state/drafts.ts';
import { followLanguage } from '../state/language.ts';
import { setPlatform } from '../state/platform.ts';
import { screen } from '../state/scene.ts';
import { followSettings } from '../state/settings.ts';
import { openSheet } from '../state/sheet.ts';
import { stageChange } from '../state/staging.ts';
import { followViewState, viewState } from '../state/view-state.ts';
import { announceChange, hearNews } from './news.ts';
import { unlockSoundsOnTaps } from './unlock-sounds.ts';

function change(before: Snapshot, after: Snapshot): void {
  stageChange(before, after);
  announceChange(before, after);
}

/** Resolves once there is something true to draw, so that a popup never flashes the wrong screen. */
export async function startView(on: ViewPlatform): Promise<void> {
  setPlatform(on);
  if (on.surface === 'page') unlockSoundsOnTaps();
  await Promise.all([
    connectClient(on, { news: hearNews, change }),
    followSettings(),
    followViewState(),
    restoreDrafts(),
  ]);
  await followLanguage();
  if (on.surface === 'popup' && screen.peek() === 'lobby' && viewState.peek().guideOpen)
    openSheet({ name: 'page-guide' });
}
