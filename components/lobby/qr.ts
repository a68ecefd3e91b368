import { encode } from 'uqr';

/** The longest link that a QR code of this size could still be read from. */
const LONGEST = 1_000;

export function qrPath(link: string): { size: number; path: string } | undefined {
  if (link.length > LONGEST) return undefined;
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}
