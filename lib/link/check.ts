import { sleep, systemClock, withTimeout } from '../core/clock.ts';
import { freshSecret } from '../core/hash.ts';
import { brokerId } from './broker-id.ts';
import { peerjsTransport } from './peerjs-transport.ts';
import { relayAccess } from './relay/access.ts';
import { hasTurn, hasWebRtc, isInsecureHere, type Servers } from './servers.ts';
import { DIAL_MS, type Registration, SLOW_MS, type Transport } from './transport.ts';

/** One step of the connection check, and only what that step saw. */
export type Finding =
  | { step: 'browser'; result: 'ok' | 'failed' }
  | { step: 'broker'; result: 'ok' | 'failed' | 'insecure' }
  /** `strict`: two STUN servers saw different ports, so this NAT makes a new mapping for each destination. */
  | { step: 'address'; result: 'ok' | 'failed' | 'strict' | 'untested' }
  | { step: 'turn'; result: 'ok' | 'failed' | 'refused' | 'untested' }
  | { step: 'relay'; result: 'ok' | 'failed' | 'insecure' | 'untested' }
  | { step: 'room'; result: 'ok' | 'absent' | 'blocked' | 'untested' };

const GATHER_MS = 8_000;
const UNAUTHORISED = [400, 401, 403];

/** `doors` are those of a room to try, if the person has a code. */
export async function* checkConnection(servers: Servers, doors: string[]): AsyncGenerator<Finding> {
  yield { step: 'browser', result: hasWebRtc() ? 'ok' : 'failed' };
  const relay = checkRelay(servers);
  if (!hasWebRtc()) return yield await relay;

  const [address, turn] = [checkAddress(servers), checkTurn(servers)];
  const registration = await register(peerjsTransport(servers));
  try {
    yield { step: 'broker', result: resultAt(servers.broker, registration) };
    yield await address;
    yield await turn;
    yield await relay;
    yield registration && doors.length > 0
      ? await checkRoom(registration, doors)
      : { step: 'room', result: 'untested' };
  } finally {
    registration?.release();
  }
}

async function register(transport: Transport): Promise<Registration | undefined> {
  const outcome = await transport.claim(
    brokerId(freshSecret()),
    (link) => link.close(),
    AbortSignal.timeout(SLOW_MS),
  );
  return typeof outcome === 'object' ? outcome : undefined;
}

function resultAt(address: string, registration: Registration | undefined): 'ok' | 'failed' | 'insecure' {
  return registration ? 'ok' : isInsecureHere(address) ? 'insecure' : 'failed';
}

async function checkRelay({ relay }: Servers): Promise<Finding> {
  if (!relay) return { step: 'relay', result: 'untested' };
  const registration = await register(relayAccess(relay).at(relay));
  registration?.release();
  return { step: 'relay', result: resultAt(relay, registration) };
}

async function checkAddress({ ice, relayOnly }: Servers): Promise<Finding> {
  const urls = ice.flatMap((server) => server.urls).filter((url) => url.startsWith('stun'));
  if (relayOnly || urls.length === 0) return { step: 'address', result: 'untested' };
  const { candidates } = await gather({ iceServers: [{ urls }] });
  const seen = candidates.filter(({ type }) => type === 'srflx');
  const isStrict = seen.some((one) =>
    seen.some((other) => one.address === other.address && one.port !== other.port),
  );
  return {
    step: 'address',
    result: seen.length === 0 ? 'failed' : isStrict && urls.length > 1 ? 'strict' : 'ok',
  };
}

async function checkTurn(servers: Servers): Promise<Finding> {
  if (!hasTurn(servers)) return { step: 'turn', result: 'untested' };
  const { candidates, errors } = await gather({ iceServers: servers.ice, iceTransportPolicy: 'relay' });
  if (candidates.length > 0) return { step: 'turn', result: 'ok' };
  return { step: 'turn', result: errors.some((code) => UNAUTHORISED.includes(code)) ? 'refused' : 'failed' };
}

async function checkRoom(registration: Registration, doors: string[]): Promise<Finding> {
  const dialling = new AbortController();
  const results = await withTimeout(systemClock, DIAL_MS, dialling.signal, (timeUp) =>
    Promise.all(
      doors.map(async (door) => {
        const link = await registration.dial(door, timeUp);
        if (typeof link === 'string') return link;
        link.close();
        dialling.abort();
        return 'ok';
      }),
    ),
  );
  return {
    step: 'room',
    result: (['ok', 'blocked'] as const).find((result) => results.includes(result)) ?? 'absent',
  };
}

async function gather(
  configuration: RTCConfiguration,
): Promise<{ candidates: RTCIceCandidate[]; errors: number[] }> {
  const connection = new RTCPeerConnection(configuration);
  const gathering = new AbortController();
  const found = { candidates: [] as RTCIceCandidate[], errors: [] as number[] };
  connection.addEventListener('icecandidateerror', ({ errorCode }) => found.errors.push(errorCode));
  connection.addEventListener('icecandidate', ({ candidate }) => {
    if (!candidate) gathering.abort();
    else if (candidate.candidate) found.candidates.push(candidate);
  });
  connection.createDataChannel('check');
  await connection.setLocalDescription();
  await sleep(systemClock, GATHER_MS, gathering.signal);
  connection.close();
  return found;
}
