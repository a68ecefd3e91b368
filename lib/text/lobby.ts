import type { Pile } from '../decks/card.ts';
import type { DoorState } from '../room/view.ts';
import { and, count, isolated } from './grammar.ts';

export const locked = 'The room is locked: nobody new can come in.';
export const roomCode = 'Room code';
export const copyInvite = 'Copy invite';
export const hideCode = 'Hide the code';
export const showCode = 'Show the code';
export const hiddenCode = 'The code is hidden';
export const scan = 'Scan to open the game on a phone';
export const needsExtension = 'Guests need the Windfall extension.';

export const door: Record<DoorState, string> = {
  opening: 'Opening the room…',
  open: 'Paste the invite into your call’s chat',
  down: 'Can’t reach the server that introduces players, so the code won’t work for now. Bots still do.',
  none: 'This room uses no server. Each friend pairs with the host through the call’s chat.',
};

// `PUBLIC_MARK` in lib/room/invite.ts looks for the first sentence.
export const invite = (key: string): string =>
  `Come and play Windfall! Open the Windfall extension and paste this whole message into it. Room code: ${key}`;
export const inviteWithLink = (link: string, code: string): string =>
  `${link}\nCome and play Windfall! Open the link, or paste this message into the extension. Room code: ${code}`;

export const players = 'Players';
export const atTable = (seats: number): string => `${seats} at the table`;
export const toStart = (missing: number): string =>
  `${['one', 'two', 'three', 'four'][missing - 1]} more to start`;
export const tags = {
  you: 'you',
  host: 'host',
  bot: 'bot',
  away: 'away',
  gone: 'away',
  left: 'left',
  resting: 'back soon',
  watching: 'watching',
  firstJudge: 'judges first',
};
export const addBot = 'Add bot';
export const fillTable = 'Fill the table';
export const houseRules = 'House rules';
export const decks = 'Decks';
export const start = 'Start game';
export const hostStarts = (host: string): string => `${isolated(host)} starts the game`;
export const length = (rounds: number, minutes: number): string =>
  `Roughly ${count(rounds, 'round')}, or ${count(minutes, 'minute')}`;
export const secondCardHint = 'With 8 or more, the game is quicker without second cards.';
export const secondCardOff = 'Turn them off';

export function tooFewCards(missing: Record<Pile, number>): string {
  const piles = (['red', 'green'] as const).filter((pile) => missing[pile] > 0);
  return `The decks are too small for this table: they need ${and(piles.map((pile) => count(missing[pile], `more ${pile} card`)))}.`;
}
