import { type Stock, stillIn, takeOut } from './piles.ts';
import { shuffled } from './random.ts';
import { presentSeats } from './seats.ts';
import type { CardId, Game, Side } from './state.ts';

// The group's own cards would be lost among a thousand others, and are wasted on a bot.

/** Own prompts are mixed into at least this many from the top, so that nobody knows which round brings one. */
const FIRST_PROMPTS = 5;

/** For freshly shuffled piles. */
export function favourOurs(game: Game, ours: NonNullable<Stock['ours']>): void {
  const take = (side: Side): CardId[] =>
    takeOut(
      game[side],
      ours[side].flatMap((layer) => shuffled(layer, game.random)),
    );
  const [answers, prompts] = [take('answers'), take('prompts')];
  game.ours = answers;
  game.answers.stack.unshift(...answers);
  const { stack } = game.prompts;
  const first = prompts.splice(0, FIRST_PROMPTS);
  const others = stack.splice(Math.max(0, stack.length - FIRST_PROMPTS + first.length));
  stack.push(...prompts.reverse(), ...shuffled([...first, ...others], game.random));
}

/** Before hands are filled for a round: one at a time round the people, and half of a new hand at most. */
export function dealOurs(game: Game): void {
  if (game.ours.length === 0) return;
  const { handSize } = game.rules;
  const neverPlays = game.rules.everyoneVotes ? undefined : game.match.fixedJudge;
  const people = shuffled(presentSeats(game), game.random).filter(({ id, bot }) => !bot && id !== neverPlays);
  const waiting = stillIn(game.answers, game.ours);
  for (let lap = 0; lap < handSize / 2; lap++) {
    for (const { hand } of people.filter((seat) => seat.hand.length < handSize))
      hand.push(...takeOut(game.answers, waiting.splice(0, 1)));
  }
  game.ours = waiting;
}
