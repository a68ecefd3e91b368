import { isolated } from './grammar.ts';

export const openWindow = 'Open in its own window';
export const openOverlay = 'Float over this tab';
export const overlayRefused = 'The browser doesn’t let extensions onto this page. Try it on your call’s tab.';
export const keepOnTop = 'Keep on top';
export const onTopNote = 'Leave this window open: the floating one closes with it.';
export const tableView = 'Big table for screen sharing';
export const tableViewEmpty = 'The table appears here once you are in a room. It never shows your hand.';
export const hideHand = 'Hide my hand';
export const showHand = 'Show my hand';
export const rest = 'Be right back';
export const pause = 'Pause the game';
export const watch = 'Only watch';
export const rules = 'Rules in force';
export const settings = 'Settings';
export const myDecks = 'My decks';
export const lock = 'Lock the room';
export const unlock = 'Unlock the room';
export const changeCode = 'Change the code';
export const end = 'End the game';
export const endQuestion = 'End the game for everyone? The most cards win.';
export const groups = { host: 'As host', place: 'Beside your call', more: 'More' };

export const link = {
  hosting: 'Your browser is running this room.',
  connected: (host: string): string => `Connected to ${isolated(host)}, who is hosting.`,
  paired: (host: string): string =>
    `Paired directly with ${isolated(host)}. If they drop out, you’ll need a new pairing code from whoever takes over.`,
  lost: 'Not connected just now.',
};

export const profile = 'Name and face';
export const faceNames =
  'Fox Octopus Owl Turtle Panda Frog Lion Penguin Unicorn Bee Koala Whale Hedgehog Flamingo Tiger Butterfly Sloth Crab Rabbit Dinosaur Otter Parrot Cat Dog'.split(
    ' ',
  );
export const firstJudge = 'Judges first';
export const anyJudge = 'Draw lots for the first judge';
export const handOver = 'Make host';
export const remove = 'Remove';
export const removeQuestion = (name: string): string =>
  `Remove ${isolated(name)}? They lose their cards, and you’ll be asked about each newcomer from then on.`;
export const giveSeat = 'Are they back in another browser? Give this seat to:';
export const giveTheSeat = 'Give the seat';
export const giveSeatQuestion = (old: string, taker: string): string =>
  `${isolated(taker)} will carry on as ${isolated(old)}, with that hand and score, and give up their own seat.`;
export const handOverQuestion = (name: string): string =>
  `${isolated(name)}’s browser will run the room. An undecided round starts again, and anyone who paired by pasted codes has to pair again.`;
