import { type ChatCodeFault, decodeChatCode, encodeChatCode } from '../core/chat-code.ts';
import { later, onAbort, sleep, systemClock, within, withTimeout } from '../core/clock.ts';
import {
  type Candidate,
  candidateLine,
  type Description,
  describe,
  pack,
  toSdp,
  unpack,
} from './description.ts';
import type { Link } from './link.ts';
import { arrivalsOn, rtcLink } from './rtc-link.ts';
import { rtcConfiguration, type Servers } from './servers.ts';

// A link with no broker: the host's question and the guest's reply travel through the call's chat.

/** `wrong-way`: somebody pasted their own side's code. `stale`: a reply to another question. */
export type PairingFault = ChatCodeFault | 'wrong-way' | 'stale' | 'no-address' | 'blocked';

const GATHER_MS = 3_000;
/** More time for a slow STUN or TURN server, since a code without its address works only on one network. */
const SLOW_GATHER_MS = 5_000;
const CONNECT_MS = 25_000;
/** How long a guest waits for the host to paste the reply. */
const WAIT_MS = 10 * 60_000;
/** A browser gives up on an address in seconds, and a NAT then forgets it, so the guest keeps knocking. */
const KNOCK_MS = 4_000;

export interface Question {
  code: string;
  /** A fault other than `blocked` leaves the question open for another reply. */
  accept(reply: string): Promise<Link | PairingFault>;
}

export interface Reply {
  code: string;
  roomCode: string;
  link: Promise<Link | 'blocked'>;
}

interface End {
  connection: RTCPeerConnection;
  connect(theirs: Description, mostMs: number): Promise<Link | 'blocked'>;
}

export async function askToPair(
  roomCode: string,
  servers: Servers,
  signal: AbortSignal,
): Promise<Question | PairingFault> {
  const end = newEnd(servers, signal);
  const mine = await describeSelf(end.connection, signal);
  if (!mine) return 'no-address';
  return {
    code: encodeChatCode('Q', pack(roomCode, mine)),
    async accept(reply) {
      const theirs = read('R', reply);
      if (typeof theirs === 'string') return theirs;
      if (theirs.note !== mine.ufrag) return 'stale';
      if (!(await hear(end.connection, 'answer', theirs.description))) return 'damaged';
      return end.connect(theirs.description, CONNECT_MS);
    },
  };
}

export async function replyToPair(
  question: string,
  servers: Servers,
  signal: AbortSignal,
): Promise<Reply | PairingFault> {
  const theirs = read('Q', question);
  if (typeof theirs === 'string') return theirs;
  const end = newEnd(servers, signal);
  if (!(await hear(end.connection, 'offer', theirs.description))) return 'damaged';
  const mine = await describeSelf(end.connection, signal);
  if (!mine) return 'no-address';
  return {
    code: encodeChatCode('R', pack(theirs.description.ufrag, mine)),
    roomCode: theirs.note,
    link: end.connect(theirs.description, WAIT_MS),
  };
}

function read(kind: 'Q' | 'R', text: string): { note: string; description: Description } | PairingFault {
  const bytes = decodeChatCode(kind, text);
  if (typeof bytes !== 'string') return unpack(bytes) ?? 'damaged';
  return bytes === 'missing' && decodeChatCode(kind === 'Q' ? 'R' : 'Q', text) !== 'missing'
    ? 'wrong-way'
    : bytes;
}

/** The host speaks first in DTLS. A guest who did would have backed off for a minute by the time of the paste. */
function hear(
  connection: RTCPeerConnection,
  type: 'offer' | 'answer',
  theirs: Description,
): Promise<boolean> {
  return connection
    .setRemoteDescription({ type, sdp: toSdp(theirs, type === 'offer' ? 'active' : 'passive') })
    .then(
      () => true,
      () => false,
    );
}

async function describeSelf(
  connection: RTCPeerConnection,
  signal: AbortSignal,
): Promise<Description | undefined> {
  const gathering = within(signal);
  connection.addEventListener('icecandidate', ({ candidate }) => candidate || gathering.abort());
  connection.setLocalDescription().catch(() => gathering.abort());
  const soFar = (): Description | undefined =>
    signal.aborted ? undefined : describe(connection.localDescription?.sdp ?? '');
  await sleep(systemClock, GATHER_MS, gathering.signal);
  if (soFar()?.candidates.every(({ type }) => type === 'host')) {
    await sleep(systemClock, SLOW_GATHER_MS, gathering.signal);
  }
  const description = soFar();
  return description?.candidates.length ? description : undefined;
}

/** The signal closes the connection, unless it has become a link. */
function newEnd(servers: Servers, signal: AbortSignal): End {
  const connection = new RTCPeerConnection(rtcConfiguration(servers));
  const channel = connection.createDataChannel('windfall', { negotiated: true, id: 0 });
  const hangUp = (): void => connection.close();
  const keep = onAbort(signal, hangUp);
  // The guest is knocking already, so the channel can open, and carry words, before the host's `hear` returns.
  const arrivals = arrivalsOn(channel, hangUp);

  function knock(candidates: Candidate[], attempt: number, until: AbortSignal): void {
    candidates.forEach((candidate, index) => {
      // An address that this browser cannot use is no reason to give up on the others.
      connection
        .addIceCandidate({ candidate: candidateLine(candidate, index, attempt), sdpMid: '0' })
        .catch(() => {});
    });
    later(systemClock, KNOCK_MS, until, () => knock(candidates, attempt + 1, until));
  }

  function connect(theirs: Description, mostMs: number): Promise<Link | 'blocked'> {
    return withTimeout(systemClock, mostMs, signal, (timeUp) => {
      knock(theirs.candidates, 0, timeUp);
      return new Promise((resolve) => {
        const forget = onAbort(timeUp, () => {
          hangUp();
          resolve('blocked');
        });
        const open = (): void => {
          forget();
          keep();
          resolve(rtcLink(connection, channel, hangUp, arrivals));
        };
        if (channel.readyState === 'open') open();
        else channel.addEventListener('open', open);
      });
    });
  }

  return { connection, connect };
}
