import { LIMITS } from '../core/limits.ts';
import type { Pile } from '../decks/card.ts';
import { and, count, isolated } from './grammar.ts';

const few = (names: string[]): string => (names.length > 3 ? `${names.length} players` : and(names));

export const round = (number: number): string => `Round ${number}`;
export const goal = (cards: number): string => `first to ${cards}`;
export const minutesLeft = (minutes: number): string => `${minutes} min left`;
export const lastRound = 'last round';
export const decider = 'decider';

export const hand = 'Your hand';
export const handHidden = 'Your hand is hidden. Show it';
export const table = 'Table';
export const faceDown = 'face down';
export const blank = 'Blank card';
export const blankNote = 'Yours to write.';
export const writeHere = 'Write your card';
export const blankTooLong = `That is too long for a card. The limit is ${LIMITS.blank} characters.`;
export const offer = 'Cards to choose from';
export const otherCards = 'The other cards';
export const yours = 'yours';
export const lingering = 'hmm…';
export const aside = 'set aside';
export const yourVote = 'your vote';
export const votes = (number: number): string => count(number, 'vote');
export const judgeTag = 'judge';
export const readerTag = 'reader';
export const isDone = 'done';
export const score = (cards: number): string => count(cards, 'card');
export const you = 'you';
export const secondsLeft = (seconds: number): string => `${seconds} s`;
export const reactWith = ['Laugh', 'Applaud', 'Gasp', 'Ponder', 'Love'];
export const reactTo = (title: string): string => `React to ${title}`;

export function lookingFor(judge: string | null, votes: boolean, opposite: boolean): string {
  const who = votes ? 'We’re' : judge === null ? 'You’re' : `${isolated(judge)} is`;
  return `${who} looking for${opposite ? ' the opposite of' : ''}`;
}
export const notYetTurned = 'Still face down';
export const getReady = 'Get ready';

export const buttons = {
  play: 'Play this card',
  takeBack: 'Take back',
  swapHand: 'Swap my hand',
  turnAll: 'Turn all over',
  turnNext: 'Turn one',
  pick: 'Pick this card',
  setAside: 'Set aside',
  bringBack: 'Bring back',
  vote: 'Vote for this card',
  choose: 'Choose this one',
  write: 'Turn it up',
  next: 'Next round',
  hold: 'Hold on',
  release: 'Let go',
  nudge: 'Nudge',
};
export const youPlayed = (title: string): string => `You played ${isolated(title)}`;
export const skip = (name: string): string => `Skip ${isolated(name)}`;
export const goOn = (names: string[]): string => `Go on without ${names.length > 2 ? 'them' : and(names)}`;
export const nudged = (names: string[]): string => `You nudged ${few(names)}.`;

// The one line that says what to do, and its aside.
export const toGo = (names: string[]): string => `${few(names)} to go`;
export const waitingFor = (names: string[]): string => `Waiting for ${few(names)}`;
export const choosing = (judge: string): string => `${isolated(judge)} is choosing a card`;
export const writing = (judge: string): string => `${isolated(judge)} is writing a card`;
export const reading = (judge: string): string => `${isolated(judge)} is reading them out`;
export const deciding = (judge: string): string => `${isolated(judge)} is deciding`;
export const choose = (pile: Pile, pair: boolean): string =>
  `Choose a ${pair ? `pair of ${pile} cards` : `${pile} card`}`;
export const write = (pile: Pile): string =>
  pile === 'green' ? 'A blank! Write a describing word' : 'A blank! Write any thing you like';

const match = (opposite: boolean): string => (opposite ? 'worst match' : 'best match');
export const play = (opposite: boolean, both: boolean): string =>
  `Play your ${match(opposite)}${both ? ' for both' : ''}`;
export const pick = (opposite: boolean): string => `Pick the ${match(opposite)}`;
export const vote = (opposite: boolean): string => `Vote for the ${match(opposite)}`;

export const readItOut = (pile: Pile): string => `You judge. Read out the ${pile} card`;

export const readFirst = (pile: Pile): string => `and read out the ${pile} card`;

export const lines = {
  ready: 'Get ready to race',
  raceAhead: 'A race is about to start',
  playBlind: 'Play any card, blind',
  playSecond: 'Play a second card if you like',
  quick: 'be quick!',
  youJudge: 'You judge this round',
  lastCall: 'Last call for second cards',
  turn: 'Turn them over and read them out',
  anyReason: 'for any reason you like',
  makeCase: 'make your case',
  notYours: 'not your own',
  nextRound: 'You’re in from the next round',
  stopped: 'The game is waiting',
  tooLate: 'Too late! Your cards stay in your hand.',
  void: 'That round had no cards to judge, so here is a new one.',
  unjudged: 'Nobody was left to judge that round, so here is a new one.',
  restart: 'The round has started again, with the same card.',
};

export const takesIt = (names: string[]): string =>
  `${and(names)} ${names.length === 1 ? 'takes' : 'take'} it`;
export const youTakeIt = 'You take it!';
export const nobodyTakesIt = 'Mr. Nobody takes it, so nobody scores';
export const heldBy = (name: string): string => `${isolated(name)} is holding the next round`;

/** For somebody who is alone with bots, in their first rounds. */
export const tips = {
  playing:
    'Choose the card that suits the word best, or that would make the judge laugh. Any card is allowed.',
  awaiting: 'Everyone takes a turn as judge. The others are choosing a card for you.',
  judging: 'The cards are mixed, so the judge can’t tell whose is whose.',
  picking: 'Click each card to turn it, then pick the one that you like best.',
  verdict: 'The winner keeps the green card. Collect enough of them and you win.',
};
