import { timerEnd } from '../game/timer.ts';
import { type TableView, tableOf } from '../game/view.ts';

/** The shortest and longest that a bot takes, in milliseconds. */
export type Pace = readonly [number, number];

const THINKING: Pace = [2_000, 5_000];
/** Nobody is left to wait for but bots. */
const HURRYING: Pace = [800, 2_000];
/** Long enough for a person to read seven cards first. */
const RACING: Pace = [10_000, 18_000];
const READING_ALOUD: Pace = [2_200, 3_000];
const READING_MS_PER_CARD = 1_200;
const LONGEST_READING_MS = 12_000;
/** Of a timer's length, so that no bot is ever skipped. */
const SHARE_OF_TIMER = 0.7;

/** How long a bot takes over the move that the table is waiting for. */
export function paceOf(view: TableView): Pace {
  const timerMs = timerEnd(view.rules, view.stage.phase, 0) ?? Infinity;
  const [shortest, longest] = unhurried(view);
  const scale = Math.min(1, (timerMs * SHARE_OF_TIMER) / longest);
  return [shortest * scale, longest * scale];
}

function unhurried({ stage, rules, seats, awaited }: TableView): Pace {
  const table = tableOf(stage);
  if (table.includes(null)) return table.some(Boolean) ? READING_ALOUD : HURRYING;
  if (stage.phase === 'judging') {
    const readingMs = rules.turnAtOnce
      ? Math.min(LONGEST_READING_MS, table.length * READING_MS_PER_CARD)
      : 1_000;
    return [readingMs + THINKING[0], readingMs + THINKING[1]];
  }
  if (!seats.some(({ id, bot }) => !bot && awaited.includes(id))) return HURRYING;
  return rules.race && stage.phase === 'playing' ? RACING : THINKING;
}
