import { and, isolated } from './grammar.ts';

export const language = 'en';
export const turnTitle = 'Your turn · Windfall';
export const nobody = 'Mr. Nobody';
export const someone = 'Someone';

/** Old varieties of apple. */
export const botNames =
  'Pip Russet Bramley Gala Cox Fuji Pippin Codlin Costard Spartan Winesap Baldwin Idared Elstar Melba Lobo Topaz Mutsu Akane Boskoop'.split(
    ' ',
  );

/** Words that are only capitalised because they are in a title go into lower case. "TV" does not. */
export function owned(judge: string, thing: string): string {
  return `${isolated(judge)}’s ${thing.replace(/(?<!\p{L})\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase())}`;
}

export function prompt(judge: string | null, titles: string[], opposite: boolean): string {
  return `${judge === null ? 'We’re' : `${judge} is`} looking for ${opposite ? 'the opposite of ' : ''}${and(titles)}.`;
}

export const card = (title: string, note: string): string => `${title}. ${note}`.trim();
export const verdict = (winner: string, title: string): string => `${winner} takes it with ${title}.`;

export function winners(names: string[]): string {
  if (names.length === 0) return 'The game is over';
  return `${and(names)} ${names.length === 1 ? 'wins' : 'win'}!`;
}
