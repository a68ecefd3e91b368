import { systemClock } from '../core/clock.ts';
import type { ClientPlatform } from '../platform/platform.ts';
import { onChange } from '../store/records.ts';
import { loadSettings, SETTINGS_KEY } from '../store/settings.ts';
import { language, t } from '../text/language.ts';
import { type Cue, cuesBetween, inTime, isMyTurn } from './cues.ts';
import { type News, NO_ROOM, type Snapshot } from './snapshot.ts';
import { chime } from './sounds.ts';
import { speak } from './speech.ts';
import type { ViewPorts } from './view-ports.ts';

/** What a big table never sounds, since it is nobody's own. */
const PERSONAL: Cue['kind'][] = ['turn', 'nudge'];

/** Calls the person back from their call. It is the client's job, because most often no view is open. */
export class Notifier {
  readonly #platform: ClientPlatform;
  readonly #views: ViewPorts;
  #before = NO_ROOM;
  #settings = loadSettings();
  readonly #stopWatchingSettings = onChange((key) => {
    if (key === SETTINGS_KEY) this.#settings = loadSettings();
  });
  readonly #stopWatchingLanguage: () => void;

  constructor(platform: ClientPlatform, views: ViewPorts) {
    this.#platform = platform;
    this.#views = views;
    this.#stopWatchingLanguage = language.subscribe(() => {
      if (isMyTurn(this.#before)) platform.showTurn(t('cues.turnTitle'));
    });
  }

  /** A web page outlives its client. */
  stop(): void {
    this.#stopWatchingSettings();
    this.#stopWatchingLanguage();
  }

  watch(snapshot: Snapshot): void {
    const before = this.#before;
    this.#before = snapshot;
    if (isMyTurn(snapshot) !== isMyTurn(before))
      this.#platform.showTurn(isMyTurn(snapshot) ? t('cues.turnTitle') : null);
    inTime(cuesBetween(before, snapshot), systemClock, (cues) => void this.#sound(cues));
  }

  hear(news: News): void {
    if (news.kind === 'nudged') void this.#sound([{ kind: 'nudge' }]);
  }

  async #sound(cues: Cue[]): Promise<void> {
    const { sounds, readAloud } = await this.#settings;
    for (const { kind, words } of cues) {
      const isForHere = PERSONAL.includes(kind) || !this.#views.isAnyAloud;
      if (sounds && isForHere && kind !== 'remark') void chime(kind);
      if (readAloud && words) await speak(words);
    }
  }
}
