import type { Pile } from '../decks/card.ts';

export const appName = 'Windfall';
export const close = 'Close';
export const cancel = 'Cancel';
export const dismiss = 'Got it';
export const save = 'Save';
export const copied = 'Copied';
export const copyByHand = 'This browser won’t copy for you. Select this and copy it yourself:';
export const less = (what: string): string => `${what}: less`;
export const more = (what: string): string => `${what}: more`;
export const notStored = 'Your browser wouldn’t store that. Its disk may be full.';
export const cardOf: Record<Pile, string> = { red: 'Red card', green: 'Green card' };
export const localTable = 'Local table';
export const localTableNote = 'Only windows on this computer can join.';
export const menu = 'Menu';
export const leave = 'Leave';
export const invite = 'Invite';
export const openPanel = 'Open in the side panel';
export const howToPlay = 'How to play';
export const tooLong = (what: 'title' | 'note' | 'name', limit: number): string =>
  `That ${what} is too long. The limit is ${limit} characters.`;
