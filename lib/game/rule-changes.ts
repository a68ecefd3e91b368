import { dropBlanks, shuffleInBlanks } from './blanks.ts';
import {
  COURTESIES,
  EXTRA_MINUTES,
  goalFor,
  RANGES,
  RULE_NAMES,
  type RuleName,
  type Rules,
  VERDICT_MS,
} from './rules.ts';
import { presentSeats } from './seats.ts';
import type { Game } from './state.ts';
import { isTimeUp, MINUTE_MS } from './timer.ts';

/** These take effect in mid-round. The others wait for the next. */
export const AT_ONCE: RuleName[] = [
  'goal',
  'endless',
  'timeBoxMinutes',
  'playSeconds',
  'judgeSeconds',
  'turnAtOnce',
  'relaxed',
  'freshHand',
  ...COURTESIES,
];
/** It decides which pile the hands and the points come from. */
export const ONLY_IN_LOBBY: RuleName[] = ['turnovers'];

export function changeRules(game: Game, changes: Partial<Rules>): void {
  const { rules: before, match } = game;
  game.wanted = { ...game.wanted, ...changes };
  // A time box that is set in mid-game counts from then.
  if (changes.timeBoxMinutes && !before.timeBoxMinutes)
    game.match = { ...match, extraMinutes: minutesPlayed(game) || undefined };
  // The scores on show were played for under the old rules.
  if (game.stage.phase === 'over') return;
  adopt(game, AT_ONCE);
  const { rules } = game;
  if ('goal' in changes || 'endless' in changes)
    game.match = { ...game.match, goal: goalFor(rules, presentSeats(game).length) };
  // Nobody is timed out, and no verdict is whisked away, by a limit that they did not know of.
  if (rules.playSeconds !== before.playSeconds || rules.judgeSeconds !== before.judgeSeconds)
    game.since = game.time;
  if (game.stage.phase === 'verdict' && before.relaxed && !rules.relaxed)
    game.stage.nextAt = game.time + VERDICT_MS;
}

/** Five more, or five from now if time is up. */
export function addMinutes(game: Game): void {
  const overdue = Math.max(0, Math.ceil(game.time / MINUTE_MS) - game.rules.timeBoxMinutes);
  game.match = { ...game.match, extraMinutes: (game.match.extraMinutes ?? 0) + overdue + EXTRA_MINUTES };
  adopt(game, ['timeBoxMinutes']);
}

/** Between two rounds, with the table cleared. */
export function adoptWanted(game: Game): void {
  const hadBlanks = game.rules.wild;
  adopt(game, RULE_NAMES);
  const { wild, handSize } = game.rules;
  if (!wild) dropBlanks(game);
  else if (!hadBlanks) shuffleInBlanks(game);
  for (const { hand } of game.seats) game.answers.discards.push(...hand.splice(handSize));
}

function adopt(game: Game, names: RuleName[]): void {
  const { wanted, match } = game;
  const minutes = wanted.timeBoxMinutes && wanted.timeBoxMinutes + (match.extraMinutes ?? 0);
  // A game that has been stretched past the longest time box has none.
  const all = { ...wanted, timeBoxMinutes: minutes > RANGES.timeBoxMinutes[1] ? 0 : minutes };
  game.rules = { ...game.rules, ...Object.fromEntries(names.map((name) => [name, all[name]])) };
  if (!isTimeUp(game) && match.decider !== null) game.match = { ...match, decider: null };
}

function minutesPlayed({ time }: Game): number {
  return Math.floor(time / MINUTE_MS);
}
