/** The rules that are simply on or off. */
export const SWITCHES = [
  'secondCard',
  'race',
  'opposite',
  'turnovers',
  'potpourri',
  'twoForOne',
  'nobody',
  'wild',
  'judgesChoice',
  'winnerJudges',
  'everyoneVotes',
  'freshHand',
  'botsCompete',
  'turnAtOnce',
  'relaxed',
  'endless',
] as const;
export type Switch = (typeof SWITCHES)[number];

/** These are on unless the host switches them off. Only the host has to know them, so they send no release away. */
export const COURTESIES = ['secondChances', 'guessing', 'crowdVotes', 'restIdlers'] as const;
export type Courtesy = (typeof COURTESIES)[number];

/** The rules that are numbers, with their least and greatest values. */
export const RANGES = {
  handSize: [3, 10],
  /** 0 lets the size of the table decide. */
  goal: [0, 30],
  /** For these three, 0 is off. */
  timeBoxMinutes: [0, 120],
  playSeconds: [0, 300],
  judgeSeconds: [0, 300],
} as const;
export type Amount = keyof typeof RANGES;

export type Rules = Record<Switch | Courtesy, boolean> & Record<Amount, number>;
export type RuleName = keyof Rules;

export const BASIC: Rules = {
  ...(Object.fromEntries(SWITCHES.map((name) => [name, false])) as Record<Switch, boolean>),
  ...(Object.fromEntries(COURTESIES.map((name) => [name, true])) as Record<Courtesy, boolean>),
  handSize: 5,
  goal: 4,
  timeBoxMinutes: 0,
  playSeconds: 0,
  judgeSeconds: 0,
};

export const RULE_NAMES = Object.keys(BASIC) as RuleName[];

/** A preset sets these five rules and leaves the variations as they are. */
export const PRESETS = {
  basic: { handSize: 5, goal: 4, secondCard: false, race: false, opposite: false },
  classic: { handSize: 7, goal: 0, secondCard: true, race: true, opposite: false },
  baked: { handSize: 7, goal: 0, secondCard: true, race: false, opposite: false },
  crab: { handSize: 7, goal: 0, secondCard: true, race: true, opposite: true },
} as const satisfies Record<string, Partial<Rules>>;
export type Preset = keyof typeof PRESETS;

/** For a slot in a meeting. */
export const TEN_MINUTES = {
  timeBoxMinutes: 10,
  playSeconds: 30,
  judgeSeconds: 45,
  turnAtOnce: true,
} as const satisfies Partial<Rules>;

export const SEATS_TO_START = 4;
export const SEATS_TO_GO_ON = 3;
/** The goal of an endless game. It keeps a view within its limits. */
export const ENDLESS = 999;
/** Whoever is skipped this many times running sits out. */
export const SKIPS_TO_SIT_OUT = 2;
export const EXTRA_MINUTES = 5;

export const COUNTDOWN_MS = 3_000;
export const SECOND_CARD_MS = 5_000;
export const VERDICT_MS = 15_000;
export const PATIENCE_MS = 45_000;
export const RELAXED_PATIENCE_MS = 180_000;

const CLASHES = [
  ['potpourri', 'race'],
  ['everyoneVotes', 'winnerJudges'],
  ['everyoneVotes', 'judgesChoice'],
] as const satisfies [Switch, Switch][];
export type Clash = (typeof CLASHES)[number];

/** The first pair of rules in force that cannot go together. */
export function clashIn(rules: Rules): Clash | undefined {
  return CLASHES.find(([one, other]) => rules[one] && rules[other]);
}

export function follows(rules: Rules, part: Partial<Rules>): boolean {
  return RULE_NAMES.every((name) => (part[name] ?? rules[name]) === rules[name]);
}

export function presetOf(rules: Rules): Preset | undefined {
  return (Object.keys(PRESETS) as Preset[]).find((name) => follows(rules, PRESETS[name]));
}

/** The rules that differ from Basic. */
export function rulesInForce(rules: Rules): RuleName[] {
  return RULE_NAMES.filter((name) => rules[name] !== BASIC[name]);
}

export function isCourtesy(name: RuleName): name is Courtesy {
  return COURTESIES.some((courtesy) => courtesy === name);
}

export function goalFor(rules: Rules, seats: number): number {
  return rules.endless ? ENDLESS : rules.goal || Math.min(8, Math.max(4, 12 - seats));
}

/** Three people need no bot. With fewer, three seats would leave the judge little to choose from. */
export function seatsToStart(people: number): number {
  return people >= SEATS_TO_GO_ON ? SEATS_TO_GO_ON : SEATS_TO_START;
}

/** How long the table waits for somebody before any player may go on without them. */
export function patienceFor(rules: Rules): number {
  return rules.relaxed ? RELAXED_PATIENCE_MS : PATIENCE_MS;
}

export function playsEach(rules: Rules): number {
  return rules.secondCard ? 2 : 1;
}

export function promptsEach(rules: Rules): number {
  return rules.twoForOne ? 2 : 1;
}

/** The fewest cards with which every hand is full and somebody must reach the goal. An endless game stops when they run out. */
export function cardsNeeded(rules: Rules, seats: number): { answers: number; prompts: number } {
  const perRound = promptsEach(rules);
  const winsNeeded = Math.ceil((rules.endless ? BASIC.goal : goalFor(rules, seats)) / perRound);
  return {
    answers: seats * rules.handSize + (rules.nobody ? 1 : 0),
    prompts: (seats * (winsNeeded - 1) + (rules.judgesChoice ? 2 : 1)) * perRound,
  };
}
