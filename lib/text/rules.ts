import type { Amount, Clash, Preset, Switch } from '../game/rules.ts';
import { count, isolated } from './grammar.ts';

interface Entry {
  name: string;
  line: string;
}

export const waysToPlay = 'Ways to play';

export const presets: Record<Preset, Entry> = {
  basic: { name: 'Basic', line: 'Five cards, first to four' },
  classic: { name: 'Classic', line: 'Seven cards, be quick' },
  baked: { name: 'Baked Apples', line: 'Everyone gets a card in' },
  crab: { name: 'Crab Apples', line: 'The opposite wins' },
};

export const tenMinutes: Entry = {
  name: '10 minutes',
  line: 'For a meeting: a time box, timers and the Work pack',
};
export const ownMix = 'House rules';

export const switches: Record<Switch, Entry> = {
  secondCard: { name: 'Second card', line: 'You may play two cards in a round.' },
  race: { name: 'Race', line: 'The slowest cards don’t count, and none comes back.' },
  opposite: { name: 'Opposite', line: 'The judge looks for the worst match.' },
  turnovers: { name: 'Apple Turnovers', line: 'Hands are green, and the judge turns up a red card.' },
  potpourri: { name: 'Apple Potpourri', line: 'Play first, and see what it was for afterwards.' },
  twoForOne: { name: '2 for 1', line: 'One card answers two, and the winner takes both.' },
  nobody: { name: 'Mr. Nobody', line: 'A card from the pile plays too. If it wins, nobody scores.' },
  wild: { name: 'Wild Apples', line: 'Some cards are blank, and you write them.' },
  judgesChoice: { name: 'Judge’s choice', line: 'The judge chooses between two cards to turn up.' },
  winnerJudges: { name: 'Winner judges', line: 'Whoever takes a round judges the next.' },
  everyoneVotes: { name: 'Everyone votes', line: 'No judge: all play, and all vote for another’s card.' },
  freshHand: { name: 'Fresh hand', line: 'Once a game, you may swap your whole hand.' },
  botsCompete: { name: 'Bots compete', line: 'Bots judge too, and can win the game.' },
  turnAtOnce: { name: 'Turn all at once', line: 'Played cards are laid face up.' },
  relaxed: { name: 'Relaxed pace', line: 'Only the host can go on without somebody.' },
};

const seconds = (value: number): string => (value ? `${value} s` : 'Off');

export const amounts: Record<Amount, Entry & { value(amount: number): string }> = {
  handSize: { name: 'Hand size', line: 'How many cards each player holds.', value: String },
  goal: {
    name: 'Goal',
    line: 'How many cards win the game.',
    value: (goal) => (goal ? `${goal}` : 'By table'),
  },
  timeBoxMinutes: {
    name: 'Time box',
    line: 'When time is up, the most cards win.',
    value: (minutes) => (minutes ? `${minutes} min` : 'Off'),
  },
  playSeconds: { name: 'Playing timer', line: 'The round goes on without whoever is late.', value: seconds },
  judgeSeconds: { name: 'Judging timer', line: 'A judge who dithers is passed over.', value: seconds },
};

const CLASHES = {
  race: 'a race starts when the card is turned up, and here that comes last',
  winnerJudges: 'there is no judge for the winner to become',
  judgesChoice: 'there is no judge to choose',
};

export function clash([one, other]: Clash): string {
  return `${switches[one].name} and ${switches[other].name} can’t go together: ${CLASHES[other]}.`;
}

export const groups = { core: 'The game', variations: 'Variations', pace: 'Pace' };
export const inForce = 'Rules in force';
export const plain = (hand: number, goal: number): string =>
  `${count(hand, 'card')} in hand, first to ${goal}.`;
export const saved = 'Saved mixes';
export const mixName = 'Name for this mix';
export const mixNameMissing = 'Give the mix a name first.';
export const mixSaved = (name: string): string => `Saved as ${isolated(name)}.`;
export const forget = (name: string): string => `Forget ${name}`;
export const reset = 'Back to the plain game';
