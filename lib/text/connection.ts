import type { Finding } from '../link/check.ts';
import type { PairingFault } from '../link/pairing.ts';

export const servers = {
  title: 'Connection',
  note: 'The servers below apply from your next room. The host’s travel in the invite, so a guest needs them only to pair by pasted codes.',
  broker: 'Broker',
  stun: 'STUN servers',
  turn: 'TURN relay',
  username: 'Relay username',
  credential: 'Relay password',
  relayOnly: { name: 'Relay only', line: 'Hides your address from the other players.' },
  pageUrl: 'Web page for guests without the extension',
  examples: {
    broker: 'wss://example.org/',
    stun: 'stun:example.org:3478',
    turn: 'turns:example.org:443?transport=tcp',
    username: '',
    credential: '',
    pageUrl: 'https://example.org/windfall/',
  },
  saved: 'Saved.',
  reset: 'Use the defaults',
};

export const faults = {
  broker: 'The broker’s address should look like wss://example.org/.',
  stun: 'A STUN address should look like stun:example.org:3478. Put spaces between several, up to six.',
  turn: 'A relay’s address should look like turn:example.org:3478 or turns:example.org:443?transport=tcp. Put spaces between several, up to six.',
  login: 'A relay needs a username and a password.',
  relayOnly: '“Relay only” needs a TURN relay.',
  pageUrl: 'The web page’s address should start with https://.',
  tooLong: 'One of those is too long. The limit is 200 characters.',
};

export const check = {
  run: 'Check my connection',
  running: 'Checking…',
  results: 'Results of the check',
  caveat: 'This tests your own side, just now. A friend’s network can still be in the way.',
  marks: { good: 'Works', bad: 'Problem', unknown: 'Not tested' },
};

type Results = { [F in Finding as F['step']]: Record<F['result'], string> };

const FINDINGS: Results = {
  browser: {
    ok: 'This browser allows direct connections.',
    failed:
      'Direct connections (WebRTC) are switched off in this browser. Switch them on, or use another browser.',
  },
  broker: {
    ok: 'The broker, which introduces players, answered.',
    failed: 'The broker didn’t answer. Check your internet, try another broker, or pair without a server.',
  },
  address: {
    ok: 'The STUN server answered, so your browser knows its outside address.',
    strict:
      'Your router changes its outside port for each connection, which often blocks the direct path. A TURN relay gets round that.',
    failed:
      'The STUN server didn’t answer. This network probably blocks UDP, and with it the direct path. A TURN relay over TCP or TLS gets round that.',
    untested: 'No STUN server is in use, so your outside address wasn’t looked up.',
  },
  relay: {
    ok: 'The relay accepted you.',
    refused: 'The relay turned down that username and password.',
    failed: 'The relay didn’t let you in. Check its address and password, or try it over TLS on port 443.',
    untested: 'No relay is set up.',
  },
  room: {
    ok: 'A path to the room’s host opened.',
    absent: 'No room answered to your code. Check it with the host.',
    blocked:
      'The host answered, but a firewall or router between you blocks the direct path. The host can set up a TURN relay and send a new invite.',
    untested: 'No room was tried.',
  },
};

export function finding({ step, result }: Finding): string {
  return (FINDINGS[step] as Record<string, string>)[result] ?? '';
}

export const pairing = {
  title: 'Pair without a server',
  intro: 'The host and each guest swap two short codes through the call’s chat.',
  asHost: 'Or host, without a server',
  name: 'What should they call you?',
  asGuest: 'Paste the host’s pairing code',
  answer: 'Make my reply',
  preparing: 'Making a code…',
  sendQuestion: '1. Send this to one friend. They paste it into Windfall.',
  sendReply: 'Send this reply to the host. You’ll be in as soon as they paste it.',
  copy: 'Copy for the chat',
  pasteReply: '2. Paste their reply',
  connect: 'Connect',
  connecting: 'Connecting…',
  done: 'Paired!',
  another: 'Pair another friend',
  again: 'Start again',
  stop: 'Stop pairing',
  finish: 'Done',
  ifHostLost:
    'If the host drops out, this link won’t come back by itself. Ask whoever takes over for a new code.',
  question: (code: string): string => `To play Windfall, paste this message into it: ${code}`,
  reply: (code: string): string => `My Windfall reply, for the host to paste: ${code}`,
};

export const pairingFaults: Record<PairingFault, string> = {
  missing: 'There is no pairing code in that. Copy the whole message from the chat.',
  damaged: 'Part of that code is missing or changed. Copy the whole message and paste it again.',
  newer: 'That code comes from a newer Windfall. Update yours, then try again.',
  'wrong-way': 'That is your own side’s code. Paste the one that the other person sent.',
  stale: 'That is a reply to another code. Ask them to answer the one above.',
  'no-address': 'Your browser found no network to use. Check that you are online.',
  blocked:
    'No path opened between you. A network may be blocking it: the host can set up a relay in Settings.',
};
