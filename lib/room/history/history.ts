import type { Cards } from '../../game/faces.ts';
import { type CardId, isDecided } from '../../game/state.ts';
import { headOf, type Parting } from '../lineage/lineage.ts';
import { REACTIONS } from '../reactions.ts';
import type { View } from '../view.ts';
import { Ledger } from './ledger.ts';
import {
  bestLoved,
  type Entry,
  type GameRecord,
  gameRecordOf,
  isUnclaimed,
  type Reactions,
  type Records,
  type RoundRecord,
  roundRecordOf,
  withDebtsPaid,
} from './records.ts';

export const MOST_ROUNDS = 500;
export const MOST_GAMES = 50;
export const LATEST_ROUNDS = 5;

/** The reactions to one round. */
export interface Cheers {
  round: number;
  counts: Reactions;
}

/** Records, by their steps. */
type Known = Record<keyof Records, number[]>;

export interface SavedHistory {
  history: RoundRecord[];
  games: GameRecord[];
  cheers: Cheers;
}

/** A room's rounds and results. Each member writes its own from the views that it gets, so none of it is in the View. */
export class History {
  cheers: Cheers;
  readonly #rounds: Ledger<RoundRecord>;
  readonly #games: Ledger<GameRecord>;

  constructor({ history = [], games = [], cheers = { round: 0, counts: {} } }: Partial<SavedHistory> = {}) {
    this.cheers = cheers;
    this.#rounds = new Ledger(history, {
      place: ({ match, number }) => [match, number],
      story: ({ prompts, plays }) => [
        prompts,
        plays.flatMap(({ seat, title }) => (seat === undefined ? [] : title)),
      ],
      most: MOST_ROUNDS,
    });
    this.#games = new Ledger(games, {
      place: ({ match }) => [match, 0],
      story: ({ winners }) => winners,
      most: MOST_GAMES,
    });
  }

  get rounds(): RoundRecord[] {
    return this.#rounds.entries;
  }

  get games(): GameRecord[] {
    return this.#games.entries;
  }

  get saved(): SavedHistory {
    return { history: this.rounds, games: this.games, cheers: this.cheers };
  }

  /** The steps that need no retelling. The latest round may have had reactions since. */
  get known(): Known {
    const stepsOf = (entries: Entry[]): number[] => entries.flatMap(({ step }) => step ?? []);
    const settled = this.#rounds.counted.slice(0, -1).filter((round) => !isUnclaimed(round));
    return { rounds: stepsOf(settled), games: stepsOf(this.#games.counted) };
  }

  /** All that counts, but for these steps. */
  beyond(known: Known = { rounds: [], games: [] }): Records {
    const but = <T extends Entry>(steps: number[], entries: T[]): T[] =>
      entries.filter(({ step }) => step === undefined || !steps.includes(step));
    return { rounds: but(known.rounds, this.#rounds.counted), games: but(known.games, this.#games.counted) };
  }

  /** Of that, just the latest rounds and what the latest recap needs, so that it is little however long the evening. */
  brieflyBeyond(known?: Known): Records {
    const all = this.#rounds.counted;
    const loved = bestLoved(all, all.at(-1)?.match ?? 0).map(({ round }) => round);
    const wanted = [...all.slice(-LATEST_ROUNDS), ...loved];
    const { rounds, games } = this.beyond(known);
    return { rounds: rounds.filter((round) => wanted.includes(round)), games: games.slice(-1) };
  }

  /** Those of another member's records that fill a gap in these. */
  gapsFilledBy({ rounds, games }: Records, view: View): Records {
    return {
      rounds: rounds.filter((round) => isRoundPast(round, view) && !this.#rounds.rivalOf(round)),
      games: games.filter((game) => isGamePast(game, view) && !this.#games.rivalOf(game)),
    };
  }

  add({ rounds, games }: Records): void {
    for (const round of rounds) this.#rounds.add(round);
    for (const game of games) this.#games.add(game);
  }

  /** On going from one table to another: marks what was played only at the first, and returns those rounds. */
  moveTo(view: View, { ours, at }: Parting): RoundRecord[] {
    // With no stint in common, it is the latest rounds that the new table lacks, and the old steps mean nothing.
    const latest = at === undefined && ours.steps > 0 ? this.#rounds.counted.slice(-ours.steps) : [];
    const isApart = ({ step = 0 }: Entry): boolean => step > (at ?? Infinity);
    this.#games.drop((game) => isApart(game) || !isGamePast(game, view));
    const lost = this.#rounds.drop(
      (round) => isApart(round) || latest.includes(round) || !isRoundPast(round, view),
    );
    if (at === undefined) {
      this.#rounds.revise((round) => ({ ...round, step: undefined }));
      this.#games.revise((game) => ({ ...game, step: undefined }));
    }
    this.cheers = lost.length > 0 ? { round: 0, counts: {} } : this.cheers;
    return lost;
  }

  /** As a group goes on to another evening, whose games are numbered anew. */
  clear(): void {
    this.#rounds.forget(() => true);
    this.#games.forget(() => true);
    this.cheers = { round: 0, counts: {} };
  }

  react(round: number, card: CardId, emoji: number): void {
    if (round !== this.cheers.round) return;
    const counts = this.cheers.counts[card] ?? REACTIONS.map(() => 0);
    this.cheers = {
      round,
      counts: { ...this.cheers.counts, [card]: counts.with(emoji, (counts[emoji] ?? 0) + 1) },
    };
  }

  observe({ room, game }: View, cards: Cards | undefined): void {
    if (!game) return;
    if (game.round.id !== this.cheers.round) this.cheers = { round: game.round.id, counts: {} };
    // "Keep playing" takes an ending back.
    if (game.stage.phase !== 'over')
      this.#games.forget(({ match, dropped }) => match === game.match.number && !dropped);
    if (game.debts.length > 0) this.#rounds.revise((round) => withDebtsPaid(round, room, game));
    if (!cards) return;
    const step = room.lineage.length > 0 ? headOf(room.lineage).steps : undefined;
    const round = roundRecordOf(room, game, cards, this.cheers.counts);
    const result = gameRecordOf(room, game, cards);
    if (round) this.#rounds.add({ ...round, step: this.#rounds.rivalOf(round)?.step ?? step });
    if (result) this.#games.add({ ...result, step: this.#games.rivalOf(result)?.step ?? step });
  }
}

function isRoundPast({ match, number }: RoundRecord, { room, game }: View): boolean {
  if (!game) return match <= room.last.match;
  const isOnShow = isDecided(game.stage) && game.round.prompts.length > 0;
  return (match - game.match.number || number - game.round.number || (isOnShow ? -1 : 0)) < 0;
}

function isGamePast({ match }: GameRecord, { room, game }: View): boolean {
  if (!game) return match <= room.last.match;
  return match < game.match.number || (match === game.match.number && game.stage.phase === 'over');
}
