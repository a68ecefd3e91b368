// A data channel's session description is mostly boilerplate. These few fields are all that differ.

export interface Candidate {
  type: 'host' | 'srflx' | 'relay';
  address: string;
  port: number;
}

export interface Description {
  ufrag: string;
  password: string;
  /** SHA-256, in hex. */
  fingerprint: string;
  candidates: Candidate[];
}

/** Enough for IPv4 and IPv6 by each route, and few enough for a chat message. */
const MOST_OF_A_TYPE = 2;
const TYPES = ['host', 'srflx', 'relay'] as const;
const PREFERENCE = { host: 126, srflx: 100, relay: 2 };
const MDNS_NAME = /^([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})(?:\.local)?$/;

export function describe(sdp: string): Description {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1] ?? '';
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim)];
  return {
    ufrag: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    fingerprint: field('fingerprint:sha-256 ').replaceAll(':', '').toLowerCase(),
    candidates: TYPES.flatMap((type) =>
      oneOfEachFamilyFirst(
        found
          .filter(([, address = '', , route]) => route === type && packAddress(address).length > 0)
          .map(([, address = '', port]) => ({ type, address, port: Number(port) })),
      ).slice(0, MOST_OF_A_TYPE + Number(type === 'host')),
    ),
  };
}

function oneOfEachFamilyFirst(candidates: Candidate[]): Candidate[] {
  const isSix = ({ address }: Candidate): boolean => address.includes(':');
  const firsts = [candidates.find((one) => !isSix(one)), candidates.find(isSix)];
  return [...new Set([...firsts, ...candidates])].filter((one) => one !== undefined);
}

/** `setup` is the describing side's part in DTLS. Candidates are added apart, with `candidateLine`. */
export function toSdp({ ufrag, password, fingerprint }: Description, setup: 'active' | 'passive'): string {
  return [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    'a=ice-options:trickle',
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().match(/../g)?.join(':')}`,
    `a=setup:${setup}`,
    'a=mid:0',
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    '',
  ].join('\r\n');
}

/** Each `attempt` makes a candidate that the browser takes for a new one, and so tries afresh. */
export function candidateLine({ type, address, port }: Candidate, index: number, attempt: number): string {
  const priority = PREFERENCE[type] * 2 ** 24 + (60_000 - attempt * 8 - index) * 256 + 255;
  const related = type === 'host' ? '' : ' raddr 0.0.0.0 rport 0';
  return `candidate:${attempt * 8 + index} 1 udp ${priority} ${address} ${port} typ ${type}${related}`;
}

/** As fields that each begin with their length. `note` is a few characters of the caller's own. */
export function pack(note: string, { ufrag, password, fingerprint, candidates }: Description): Uint8Array {
  const fields = [
    ...[note, ufrag, password].map(ascii),
    fromHex(fingerprint),
    ...candidates.map(({ type, address, port }) => [
      TYPES.indexOf(type),
      port >> 8,
      port & 255,
      ...packAddress(address),
    ]),
  ];
  return Uint8Array.from(fields.flatMap((field) => [field.length, ...field]));
}

export function unpack(bytes: Uint8Array): { note: string; description: Description } | undefined {
  const fields: number[][] = [];
  for (let at = 0; at < bytes.length; at += 1 + (bytes[at] ?? 0)) {
    fields.push([...bytes.subarray(at + 1, at + 1 + (bytes[at] ?? 0))]);
  }
  const [note = '', ufrag = '', password = ''] = fields
    .slice(0, 3)
    .map((field) => String.fromCharCode(...field));
  const fingerprint = toHex(fields[3] ?? []);
  const candidates = fields.slice(4, 12).map(unpackCandidate);
  // These go into lines of SDP, so nothing may be able to end a line.
  const isSound = /^[\w+/]{4,} [\w+/]{22,}$/.test(`${ufrag} ${password}`) && fingerprint.length === 64;
  return isSound && candidates.every((one) => one !== undefined)
    ? { note, description: { ufrag, password, fingerprint, candidates } }
    : undefined;
}

function unpackCandidate([route = 0, high = 0, low = 0, ...rest]: number[]): Candidate | undefined {
  const [type, address] = [TYPES[route], unpackAddress(rest)];
  return type && address ? { type, address, port: high * 256 + low } : undefined;
}

/** Led by its form: IPv4, IPv6, or the random name that hides a private address. Empty if it is none of them. */
function packAddress(address: string): number[] {
  const name = MDNS_NAME.exec(address);
  if (name) return [0, ...fromHex(name.slice(1).join(''))];
  if (/^\d+(\.\d+){3}$/.test(address)) return [4, ...address.split('.').map(Number)];
  const url = `http://[${address}]`;
  if (!URL.canParse(url)) return [];
  // A URL spells an IPv4 tail, as in 64:ff9b::192.0.2.1, in hex like the rest.
  const halves = new URL(url).hostname.slice(1, -1).split('::');
  const [front = [], back = []] = halves.map((half) => half.split(':').filter(Boolean));
  const groups = [...front, ...Array<string>(8 - front.length - back.length).fill('0'), ...back];
  return [6, ...fromHex(groups.map((group) => group.padStart(4, '0')).join(''))];
}

/** Only at its full length: a browser would take anything else for a name to look up. */
function unpackAddress([form, ...bytes]: number[]): string | undefined {
  if (bytes.length !== (form === 4 ? 4 : 16)) return undefined;
  if (form === 4) return bytes.join('.');
  return form === 6
    ? toHex(bytes).match(/..../g)?.join(':')
    : toHex(bytes).replace(MDNS_NAME, '$1-$2-$3-$4-$5.local');
}

function ascii(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}

function fromHex(hex: string): number[] {
  return (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

function toHex(bytes: number[]): string {
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
