import { LIMITS } from '../core/limits.ts';
import { and } from './grammar.ts';

export const tagline = 'The card game for your video call';
export const sample = ['Mysterious', 'The Other Glove'];
export const yourName = 'Your name';
export const nameMissing = 'Type your name first, so that your friends know who you are.';
export const nameTooLong = `That name is too long. The limit is ${LIMITS.name} characters.`;
export const pickFace = 'Choose your face';
export const start = 'Start a room';
export const or = 'or join your friends';
export const codeField = 'Room code or invite';
export const codeExample = 'Type or paste it';
export const join = 'Join';
export const watchOnly = 'Only watch';
export const practice = 'Practise with bots';
export const joining = 'Looking for the room…';
export const knocking = 'You’re at the door. The host has to let you in.';
export const goBack = 'Go back in';
export const reopen = 'Reopen';
export const lastRoom = (names: string[]): string =>
  names.length === 0
    ? 'Your last game'
    : `Your game with ${names.length > 3 ? `${names.length} others` : and(names)}`;

export const unreadable = {
  empty: 'Type the room code, or paste the invite from your call’s chat.',
  'no-code': 'That isn’t a room code. A code has 8 letters and digits, like K7QM-4XRP.',
  damaged: 'Part of that invite is missing or changed. Copy the whole message and paste it again.',
  newer: 'That invite comes from a newer Windfall. Update yours, then paste it again.',
  reply: 'That is a guest’s reply. The host pastes it, under “Pair without a server”.',
};

export const otherServers = 'This invite uses its own servers';
export const otherServersNote =
  'They will see your internet address, but not your name or your cards. Go on only if you trust whoever sent it.';
export const useServers = 'Use these servers';

export const leaveForInvite = 'That link is an invite to another room. Leave this one?';
export const forgetRoom = 'Forget that room';
export const forget = 'Forget it';
export const forgetQuestion = 'Forget that room? You won’t be able to reopen it from this browser.';
export const pairing = 'A pairing is under way.';
export const pairingFailed = 'The pairing didn’t work.';
export const showPairing = 'Show it';
export const pairInstead = 'Pair without a server';
export const watchInstead = 'Watch instead';
export const checkConnection = 'Check my connection';

export const setAside = {
  damaged:
    'Something that Windfall had saved is damaged. It has been set aside, not deleted: Settings can save a copy.',
  newer:
    'Something was saved by a newer Windfall. It has been set aside, not deleted: Settings can save a copy.',
};
