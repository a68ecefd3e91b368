import { clearTable, endGame, timeBoxWinners } from './ending.ts';
import { dealOurs } from './ours.ts';
import { draw, drawPrinted, pileSize, topUp } from './piles.ts';
import { shuffled } from './random.ts';
import { adoptWanted } from './rule-changes.ts';
import { COUNTDOWN_MS, promptsEach } from './rules.ts';
import { fixedJudge, mayJudge, nextJudge, presentSeats, seatOf } from './seats.ts';
import { type CardId, enter, type Game, isBlank, type Play, type Round, type Seat } from './state.ts';
import { discardStruck } from './striking.ts';

// A round: [choosing] → [writing] → [countdown] → playing → judging → [voting] → verdict.
// In Apple Potpourri, playing comes first.

/** Ends the round, decided or void, and begins the next unless the game is over. */
export function nextRound(game: Game, after?: Round['after']): void {
  const winners = timeBoxWinners(game);
  if (winners) endGame(game, winners);
  else beginRound(game, game.round.number + 1, after);
}

export function beginRound(game: Game, number: number, after?: Round['after']): void {
  game.round.out = [];
  game.unheard = [];
  clearTable(game);
  for (const seat of game.seats) {
    if (seat.presence === 'removed') game.prompts.discards.push(...seat.won.splice(0));
    seat.swappedCard = false;
  }
  adoptWanted(game);
  const judge =
    (fixedJudge(game) ?? (number > 1 ? winnerToJudge(game) : undefined) ?? nextJudge(game))?.id ??
    game.round.judge;
  game.seats = game.seats.filter((seat) => seat.presence !== 'removed');
  game.round = { id: game.round.id + 1, number, judge, prompts: [], out: [], ...(after && { after }) };
  openRound(game);
}

/** Fills the hands and opens the round that `game.round` describes, on an empty table. */
export function openRound(game: Game): void {
  enter(game, { phase: 'playing', plays: [], closesAt: null });
  game.guesses = {};
  game.favourites = {};
  discardStruck(game);
  dealOurs(game);
  for (const seat of presentSeats(game)) topUp(game, seat);
  const noPrompt = game.round.prompts.length + pileSize(game.prompts) === 0;
  if (noPrompt || presentSeats(game).some((seat) => seat.hand.length === 0)) endGame(game);
  else if (!game.rules.potpourri) turnPrompt(game, []);
}

function winnerToJudge(game: Game): Seat | undefined {
  const { stage, rules } = game;
  if (!rules.winnerJudges || !('picks' in stage)) return undefined;
  const winner = seatOf(game, stage.table.find((_, slot) => stage.picks.includes(slot))?.seat ?? null);
  return winner && mayJudge(game, winner) ? winner : undefined;
}

/** Takes the next step towards having the prompt on show, and goes on from there once it is. */
export function turnPrompt(game: Game, plays: Play[]): void {
  const { round, rules } = game;
  if (round.prompts.length === 0) {
    const offered = rules.judgesChoice && pileSize(game.prompts) >= 2 * promptsEach(rules);
    if (offered) {
      enter(game, { phase: 'choosing', options: [drawPrompts(game), drawPrompts(game)], plays });
      return;
    }
    round.prompts = drawPrompts(game);
  }
  if (round.prompts.some((card) => isUnwritten(game, card))) enter(game, { phase: 'writing', plays });
  else if (rules.potpourri) layTable(game, plays);
  else if (rules.race) enter(game, { phase: 'countdown', until: game.time + COUNTDOWN_MS });
  else enter(game, { phase: 'playing', plays, closesAt: null });
}

function isUnwritten(game: Game, card: CardId): boolean {
  return isBlank(card) && game.written[card] === undefined;
}

/** A blank that comes round again is wiped. */
function drawPrompts(game: Game): CardId[] {
  const cards = draw(game.prompts, promptsEach(game.rules), game.random);
  game.written = Object.fromEntries(
    Object.entries(game.written).filter(([id]) => !cards.includes(Number(id))),
  );
  return cards;
}

export function closeTable(game: Game, plays: Play[]): void {
  if (game.rules.potpourri && plays.length > 0) turnPrompt(game, plays);
  else layTable(game, plays);
}

function layTable(game: Game, plays: Play[]): void {
  if (plays.length === 0) {
    nextRound(game, 'void');
    return;
  }
  const stray = game.rules.nobody ? drawPrinted(game.answers, game.random) : [];
  const mixed = shuffled<Play>([...plays, ...stray.map((card) => ({ seat: null, card }))], game.random);
  const table = mixed.map((play) => ({ ...play, faceUp: game.rules.turnAtOnce }));
  enter(game, { phase: 'judging', table, lingering: null });
}
