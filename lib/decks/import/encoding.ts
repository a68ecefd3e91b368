// Bytes 0x80 to 0x9f. Some Node 20 releases decode "windows-1252" as Latin-1, which has controls there.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
// What the accents of Mac and DOS files look like when they are taken for Windows-1252.
const MISPLACED_ACCENT = /[a-zA-Z][\x81‚ƒ„†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90\x9dŸ][a-z]/;
const SAMPLE = 65_536;

/** Nothing, if the encoding is one that could only be guessed at. */
export function decode(bytes: Uint8Array): string | undefined {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);

  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes('\ufffd') || isValidUtf8(bytes)) return utf8;
  // Other encodings seldom form a UTF-8 letter by chance, so a few bad bytes among good ones are damage.
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb;
  const { good, bad } = countNonAscii(utf8);
  if (marked || good > bad) return utf8;

  const western = decodeWindows1252(bytes);
  return looksWestern(western.slice(0, SAMPLE)) ? western : undefined;
}

/** The size that the text would have as a UTF-8 file. */
export function utf8Size(text: string): number {
  let size = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) size += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return size;
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SAMPLE);
  if (!head.includes(0)) return undefined;

  const little = new TextDecoder('utf-16le').decode(head);
  const big = new TextDecoder('utf-16be').decode(head);
  const ascii = (text: string): number => count(text, /[\t-\r -~]/g);
  const lean = count(little, /\n/g) - count(big, /\n/g) || ascii(little) - ascii(big);
  const [order, text] = lean >= 0 ? ['utf-16le', little] : ['utf-16be', big];
  if (ascii(text) * 2 > text.length) return order;

  // In other scripts, the evidence is that the line ends fall into place and that UTF-8 makes no sense.
  const narrow = new TextDecoder().decode(head);
  const linesFit = count(text, /\n/g) * 2 >= Math.max(1, count(narrow, /\n/g));
  return linesFit && /[^\P{Cc}\0\t-\r]|\ufffd/u.test(narrow) ? order : undefined;
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function countNonAscii(text: string): { good: number; bad: number } {
  const tally = { good: 0, bad: 0 };
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0xfffd) tally.bad++;
    else if (unit >= 0x80) tally.good++;
  }
  return tally;
}

export function windows1252Unit(code: number): number {
  return code >= 0x80 && code <= 0x9f ? WINDOWS_1252.charCodeAt(code - 0x80) : code;
}

function decodeWindows1252(bytes: Uint8Array): string {
  const latin1 = new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
  return latin1.replace(/[\x80-\x9f]/g, (control) =>
    String.fromCharCode(windows1252Unit(control.charCodeAt(0))),
  );
}

/** Western languages sprinkle their accents. Cyrillic, Greek and East Asian encodings give runs of them. */
function looksWestern(text: string): boolean {
  const inRuns = text.match(/[^\0-~\xa0•…–—]{4,}/g)?.join('').length ?? 0;
  return inRuns * 2 <= count(text, /[^\0-~]/g) && !MISPLACED_ACCENT.test(text);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
