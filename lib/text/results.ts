import { and, count, isolated } from './grammar.ts';

export const playAgain = 'Play again';
export const changeRules = 'Change the game';
export const lastRound = (prompts: string[]): string => `The last round, for ${and(prompts)}:`;
export const portrait = (words: string[]): string =>
  words.length > 0 ? `is ${and(words)}` : 'remains a mystery';
export const gamesWon = (games: number): string => `${count(games, 'game')} tonight`;
export const botsDoNotWin = 'Bots take rounds, but not the game.';
export const bestLoved = 'Best-loved plays';
export const cheers = (number: number): string => count(number, 'reaction');
export const copyRecap = 'Copy recap';
export const savePicture = 'Save picture';
export const pictureName = 'windfall-recap.png';
export const history = 'History';
export const noHistory = 'No round has been decided yet.';
export const game = (number: number): string => `Game ${number}`;
export const roundBy = (number: number, judge: string): string => `Round ${number} · ${isolated(judge)}`;
export const play = (prompts: string[], title: string): string => `${and(prompts)}: ${isolated(title)}`;
export const line = (name: string, words: string[]): string => `${isolated(name)} ${portrait(words)}`;
export const signature = 'Played with Windfall';
