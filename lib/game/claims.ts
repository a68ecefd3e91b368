import { reclaim, topUp } from './piles.ts';
import { shuffled } from './random.ts';
import { playsEach } from './rules.ts';
import { seatOf } from './seats.ts';
import {
  type CardId,
  type Game,
  isDecided,
  type Laid,
  type Phase,
  type Play,
  type Seat,
  type SeatId,
} from './state.ts';
import type { GameView, TableView } from './view.ts';

// After a change of host, only its owner knows a hand, a play or a vote. This is how they get back into the game.

type RoundOf = Pick<TableView, 'round'>;

/** Two halves of a split room use the same ids, so the prompts have to agree too, as far as both had seen them. */
export function isSameRound({ round: one }: RoundOf, { round: other }: RoundOf): boolean {
  const isUnseen = one.prompts.length === 0 || other.prompts.length === 0;
  return one.id === other.id && (isUnseen || String(one.prompts) === String(other.prompts));
}

/** A hand, with what it played into a round that is still undecided, or for a prompt that was then put back. */
export function heldIn(view: GameView, table: RoundOf & { stage: { phase: Phase } } = view): CardId[] {
  const isOpen = isSameRound(view, table) && !isDecided(table.stage);
  const wentBack = table.round.id === view.round.id + 1 && table.round.number === view.round.number;
  return isOpen || (wentBack && !isDecided(view.stage))
    ? [...view.played.map(({ card }) => card), ...view.hand]
    : view.hand;
}

/** The hand counts too: a play can be on the table before its player has heard so. */
export function hadCard({ hand, played }: GameView, card: CardId): boolean {
  return hand.includes(card) || played.some((face) => face.card === card);
}

/** Only a rebuild leaves a hand empty, so a seat claims one hand, once. Nobody has seen a bot's, so it gives way. */
export function takeHand(game: Game, seat: Seat, cards: CardId[]): void {
  if (seat.hand.length > 0) return;
  const robbed = game.seats.filter(({ bot, hand }) => bot && hand.some((card) => cards.includes(card)));
  for (const bot of robbed) {
    game.answers.stack.push(...bot.hand.filter((card) => cards.includes(card)));
    bot.hand = bot.hand.filter((card) => !cards.includes(card));
  }
  seat.hand = reclaim(game.answers, cards, game.rules.handSize);
  for (const bot of robbed) topUp(game, bot);
}

/** Takes what a seat says that it played out of its hand. */
export function takePlays(
  { rules }: Game,
  seat: Seat,
  saw: Pick<GameView, 'played'>,
  most = playsEach(rules),
): Play[] {
  const faces = saw.played.filter(({ card }) => seat.hand.includes(card));
  const plays = [...new Map(faces.map((face) => [face.card, face])).values()].slice(0, most);
  seat.hand = seat.hand.filter((held) => !plays.some(({ card }) => card === held));
  return plays.map((face) => ({ ...face, seat: seat.id }));
}

/** The table, with this seat as the player of the turned cards that it had. */
export function claimTurned({ rules }: Game, table: Laid[], { id }: Seat, saw: GameView): Laid[] {
  const own = table
    .filter(({ card, unclaimed }) => unclaimed && hadCard(saw, card))
    .slice(0, playsEach(rules));
  return table.map((laid) => (own.includes(laid) ? { ...laid, seat: id, unclaimed: undefined } : laid));
}

export function claimVote({ stage }: Game, { id }: Seat, saw: GameView): void {
  if (stage.phase !== 'voting' || saw.stage.phase !== 'voting' || saw.vote === null) return;
  const card = saw.stage.table[saw.vote]?.card;
  const slot = stage.table.findIndex((laid) => laid.card === card && laid.seat !== id);
  if (slot >= 0) stage.votes = [...stage.votes, { seat: id, slot }];
}

/** What only this member knew besides its cards: its swap, its guesses, and a watcher's favourite. */
export function claimAsides(game: Game, id: SeatId, saw: GameView): void {
  const seat = seatOf(game, id);
  if (saw.match.number !== game.match.number) return;
  if (seat && Object.keys(seat.reads).length === 0) seat.reads = saw.reads;
  if (seat && saw.round.number === game.round.number) seat.swappedCard ||= saw.swappedCard;
  if (!isSameRound(saw, game)) return;
  if (saw.guess !== null) game.guesses = { [id]: saw.guess, ...game.guesses };
  if (saw.favourite !== null) game.favourites = { [id]: saw.favourite, ...game.favourites };
}

/** For somebody who was not there when this round was rebuilt. */
export function rejoinRound(game: Game, seat: Seat, saw: GameView | undefined): void {
  const { stage } = game;
  const wasMissed = game.unheard.includes(seat.id);
  game.unheard = game.unheard.filter((id) => id !== seat.id);
  if (!wasMissed || !saw || !isSameRound(saw, game) || isDecided(stage)) return;
  if ('table' in stage) stage.table = claimTurned(game, stage.table, seat, saw);
  claimVote(game, seat, saw);
  if ('plays' in stage) stage.plays = [...stage.plays, ...takePlays(game, seat, saw)];
  // Once a card has been turned, one that came late would stand out.
  if (stage.phase === 'judging' && stage.table.every(({ faceUp }) => !faceUp)) {
    const late = takePlays(game, seat, saw).map((play) => ({ ...play, faceUp: false }));
    stage.table = shuffled([...stage.table, ...late], game.random);
  }
}
