import { goalFor, playsEach, promptsEach, type Rules } from './rules.ts';

// Guesses, not measurements: a round's fixed part, and what each card adds when it is read out.
const ROUND_S = 50;
const CARD_S = { oneByOne: 5, atOnce: 2 };
const STEP = 0.05;

/**
 * How many rounds it takes until one of the `contenders` reaches the goal, if every seat is as likely to
 * take each. Spread the rounds out at random in time and each seat's wins are a Poisson process of its own.
 */
export function expectedRounds(seats: number, contenders: number, winsNeeded: number): number {
  let rounds = 0;
  for (let mean = STEP / 2; mean < 3 * winsNeeded + 10; mean += STEP) {
    let term = Math.exp(-mean);
    let stillShort = 0;
    for (let wins = 1; wins <= winsNeeded; wins++) {
      stillShort += term;
      term *= mean / wins;
    }
    rounds += seats * stillShort ** contenders * STEP;
  }
  return rounds;
}

/** Not for an endless game. */
export function estimateLength(
  rules: Rules,
  seats: number,
  people: number,
): { rounds: number; minutes: number } {
  const contenders = people < 2 || rules.botsCompete ? seats : people;
  const toGoal = expectedRounds(seats, contenders, Math.ceil(goalFor(rules, seats) / promptsEach(rules)));
  const cards = (seats - 1) * ((1 + playsEach(rules)) / 2);
  const roundMinutes = (ROUND_S + cards * CARD_S[rules.turnAtOnce ? 'atOnce' : 'oneByOne']) / 60;
  const minutes = Math.min(toGoal * roundMinutes, rules.timeBoxMinutes || Infinity);
  return { rounds: Math.round(minutes / roundMinutes), minutes: Math.round(minutes) };
}
