import { LIMITS } from '../../core/limits.ts';
import { DECK_FORMAT } from '../deck.ts';
import { OWN_HEADER } from './table/own.ts';

/** Enough of a file to tell whether it is an export. */
export const OPENING_BYTES = 100;

/** A deck grows in the editor, and takes more room as JSON. The most cards, in the widest letters, make 86 MB. */
export const EXPORT_BYTES = 100_000_000;

const EXPORT_OPENING = new RegExp(
  `^\\s*(?:\\{\\s*"format":\\s*"${DECK_FORMAT.format}"|${OWN_HEADER.join('[,;]')})`,
);

/** In bytes, for a file or a text that begins like this. */
export function sizeLimit(input: Uint8Array | string): number {
  const opening = input.slice(0, OPENING_BYTES);
  const text = typeof opening === 'string' ? opening : new TextDecoder().decode(opening);
  return EXPORT_OPENING.test(text) ? EXPORT_BYTES : LIMITS.deckBytes;
}
