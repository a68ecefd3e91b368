import { assemble, refuse } from './assemble.ts';
import { readJson } from './json/read.ts';
import { readList } from './list/read.ts';
import type { Imported, ImportOptions } from './result.ts';
import { readSheet } from './sheet/read.ts';
import { textOf } from './text.ts';

/** Reads a deck in any known format. A deck that it returns has a card, and passes `parseDeck` unchanged. */
export function importDeck(input: Uint8Array | string, options: ImportOptions = {}): Imported {
  const text = textOf(input);
  if (typeof text !== 'string') return refuse(text);

  // The content picks the format. The extension only settles what a comma or a quote means in a close call.
  const savedAsSheet = /\.[ct]sv$/i.test(options.fileName ?? '');
  const reading = readJson(text) ?? readSheet(text, savedAsSheet) ?? readList(text, savedAsSheet);
  return 'entries' in reading ? assemble(reading, options) : refuse(reading);
}
