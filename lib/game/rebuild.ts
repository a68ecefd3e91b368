import { restoreWonBlanks } from './blanks.ts';
import { claimAsides, claimTurned, claimVote, heldIn, isSameRound, takeHand, takePlays } from './claims.ts';
import { bareTable } from './deal.ts';
import { isOpen } from './debts.ts';
import { drawPrinted, reclaim, type Stock, topUp } from './piles.ts';
import { shuffled } from './random.ts';
import { turnPrompt } from './round.ts';
import { type Rules, VERDICT_MS } from './rules.ts';
import { peoplePresent, players, presentSeats, seatOf } from './seats.ts';
import { settle } from './settle.ts';
import { viewFor } from './show.ts';
import { enter, type Game, isDecided, type Laid, type Play, type Seat, type SeatId, SIDES } from './state.ts';
import { discardStruck } from './striking.ts';
import { type Face, type GameView, type StageView, type TableView, tableOf } from './view.ts';

/** A member's word for its own cards, from the last view that it had. */
export interface Claim {
  seat: SeatId;
  view: GameView;
}

export interface RebuildInput {
  /** The newest table that anybody saw. */
  table: TableView;
  /** As the host last chose them, if some have yet to take effect. */
  wanted?: Rules;
  /** Newest first: a disputed card goes to the earlier claim. */
  claims: Claim[];
  present: SeatId[];
  /** Whether somebody who is left alone has already chosen to play on. */
  playOn?: boolean;
  /** The card that a bot with this view would play. */
  botPlay(view: GameView): Face | undefined;
  stock: Stock;
  seed: string;
  now: number;
}

/** A seat, and what it saw of the round that is being rebuilt. */
type Witness = [seat: Seat, saw: GameView];

/** Makes a game from what its players could see. Every card that nobody accounts for is shuffled anew. */
export function rebuild(input: RebuildInput): Game {
  const { table, claims, playOn } = input;
  const { round, stage, rules } = table;
  const game = restoreSeats(input);
  reclaim(
    game.answers,
    tableOf(stage).flatMap((shown) => shown?.card ?? []),
  );
  const prompts = reclaim(game.prompts, round.prompts);
  game.round = isDecided(stage) ? round : { ...round, prompts };

  const witnesses: Witness[] = [];
  const heard = new Set<SeatId>();
  for (const { seat: id, view } of claims) {
    claimAsides(game, id, view);
    const seat = seatOf(game, id);
    if (!seat || seat.presence === 'removed' || heard.has(id)) continue;
    heard.add(id);
    takeHand(game, seat, heldIn(view, table));
    if (isSameRound(view, table)) witnesses.push([seat, view]);
  }
  game.unheard = game.seats
    .filter(({ id, bot }) => !bot && !heard.has(id) && (rules.everyoneVotes || id !== round.judge))
    .map(({ id }) => id);

  if ('wins' in stage) {
    game.prompts.discards.push(...prompts);
    restoreResult(game, stage, witnesses);
  } else if ('table' in stage) {
    restoreTable(game, stage, witnesses, input);
  } else restorePlays(game, stage, witnesses);

  if (game.stage.phase !== 'over') game.pause = pauseAfter(table, peoplePresent(game) === 1 && !playOn);
  settle(game);
  return game;
}

/** The scores, and who is there. Hands are still empty. */
function restoreSeats({ table, wanted, present, stock, seed, now }: RebuildInput): Game {
  const game = bareTable({ rules: table.rules, seats: table.seats, stock, seed, now });
  game.wanted = wanted ?? table.rules;
  game.match = table.match;
  game.written = table.written;
  game.time = table.time;
  for (const side of SIDES) game[side].struck = table.struck[side];
  restoreWonBlanks(game, table);
  game.seats.forEach((seat, index) => {
    const was = table.seats[index];
    seat.swapped = was?.swapped ?? false;
    seat.missed = was?.missed ?? 0;
    seat.won = reclaim(game.prompts, table.won[index] ?? []);
    if (was?.presence === 'removed') seat.presence = 'removed';
    else if (!present.includes(seat.id)) seat.presence = 'absent';
  });
  game.debts = table.debts.map((debt) =>
    isOpen(debt) ? { ...debt, prompts: reclaim(game.prompts, debt.prompts) } : debt,
  );
  return game;
}

/** Before the table has closed, or in Apple Potpourri before the prompt is known. */
function restorePlays(game: Game, stage: Exclude<StageView, { table: unknown }>, witnesses: Witness[]): void {
  const { round } = game;
  const order = stage.phase === 'playing' ? stage.played : [];
  const cardsIn = ({ id }: Seat): number | undefined =>
    stage.phase === 'playing' ? order.filter((other) => other === id).length : undefined;
  const plays = witnesses
    .toSorted(([a], [b]) => order.indexOf(a.id) - order.indexOf(b.id))
    .flatMap(([seat, saw]) => takePlays(game, seat, saw, cardsIn(seat)));
  enter(game, { phase: 'playing', plays, closesAt: null });
  fillHands(game);
  if (stage.phase === 'playing') return;

  // Only the judge has seen these prompts.
  const [, judge] =
    witnesses.find(([{ id }, saw]) => id === round.judge && saw.stage.phase === stage.phase) ?? [];
  const offer = judge ? [...judge.offer, judge.chosen] : [];
  const options = offer
    .map((faces) =>
      reclaim(
        game.prompts,
        faces.map(({ card }) => card),
      ),
    )
    .filter((cards) => cards.length > 0);
  for (const { card, text } of offer.flat()) if (text) game.written = { ...game.written, [card]: text };
  if (stage.phase === 'choosing' && options.length > 0) enter(game, { phase: 'choosing', options, plays });
  else {
    round.prompts = options.flat();
    turnPrompt(game, plays);
  }
}

/** Turned cards keep their places. The face-down ones that can be had are mixed anew into the other slots. */
function restoreTable(
  game: Game,
  stage: Extract<StageView, { phase: 'judging' | 'voting' }>,
  witnesses: Witness[],
  { botPlay }: RebuildInput,
): void {
  const slots: (Face | null)[] = stage.table;
  let turned = slots.flatMap((shown): Laid[] =>
    shown ? [{ ...shown, seat: null, faceUp: true, unclaimed: true }] : [],
  );
  const gaps = slots.length - turned.length;
  const hidden: Play[] = [];
  for (const [seat, saw] of witnesses) {
    turned = claimTurned(game, turned, seat, saw);
    const isJudge = seat.id === game.round.judge && !game.rules.everyoneVotes;
    if (!isJudge && hidden.length < gaps) hidden.push(...takePlays(game, seat, saw));
  }
  enter(game, { phase: 'playing', plays: [...turned, ...hidden], closesAt: null });
  fillHands(game);
  for (const bot of players(game).filter((seat) => seat.bot)) {
    const face = hidden.length < gaps && botPlay(viewFor(game, bot.id));
    if (face) hidden.push(...takePlays(game, bot, { played: [face] }));
  }
  if (game.rules.nobody && hidden.length < gaps)
    hidden.push(...drawPrinted(game.answers, game.random).map((card) => ({ seat: null, card })));

  const mixed = shuffled(hidden, game.random).map((play): Laid => ({ ...play, faceUp: false }));
  const table = [...slots.flatMap((shown) => (shown ? turned : mixed).splice(0, 1)), ...mixed];
  if (table.length === 0) {
    game.round.after = 'restart';
    enter(game, { phase: 'playing', plays: [], closesAt: null });
  } else if (stage.phase === 'judging') {
    const lingering = table.findIndex(({ card }) => card === slots[stage.lingering ?? -1]?.card);
    enter(game, { phase: 'judging', table, lingering: lingering < 0 ? null : lingering });
  } else {
    enter(game, { phase: 'voting', table, votes: [] });
    for (const [seat, saw] of witnesses) claimVote(game, seat, saw);
  }
}

function restoreResult(game: Game, stage: Extract<StageView, { wins: unknown }>, witnesses: Witness[]): void {
  const table = stage.table.map((shown, slot): Laid => {
    const player = witnesses.find(([, saw]) => saw.played.some(({ card }) => card === shown.card))?.[0];
    const { seat, unclaimed } = stage.wins.find((win) => win.slot === slot) ?? { seat: player?.id ?? null };
    return { ...shown, faceUp: true, seat, unclaimed };
  });
  const picks = stage.wins.map(({ slot }) => slot);
  const result = { table, picks, called: stage.called ?? [] };
  if (stage.phase === 'over')
    enter(game, { phase: 'over', ...result, winners: stage.winners, readers: stage.readers ?? [] });
  else enter(game, { phase: 'verdict', ...result, nextAt: game.time + VERDICT_MS, heldBy: stage.heldBy });
  fillHands(game);
}

function fillHands(game: Game): void {
  discardStruck(game);
  for (const seat of presentSeats(game)) topUp(game, seat);
}

/** A break outlasts its host, and somebody whose friends have not come is asked before the bots play on. */
function pauseAfter({ stop, seats }: TableView, isAlone: boolean): Game['pause'] {
  if (stop === 'break') return stop;
  const hadCompany = seats.filter(({ bot, presence }) => !bot && presence === 'present').length >= 2;
  return isAlone && (hadCompany || stop === 'alone') ? 'alone' : null;
}
