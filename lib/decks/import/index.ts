import { assemble } from './assemble.ts';
import { readData } from './data/read.ts';
import { pileMentioned } from './labels.ts';
import { readList } from './list/read.ts';
import type { Imported, ImportOptions, Refusal, Review } from './result.ts';
import { sheetOf } from './table/delimited.ts';
import { readSheets } from './table/sheet.ts';
import { openWorkbook } from './table/workbook.ts';
import { type Content, textOf } from './text.ts';

/** Reads a deck in any text format. A deck that it returns has a card, and passes `parseDeck` unchanged. */
export function importDeck(input: Uint8Array | string, options: ImportOptions = {}): Imported {
  return review(textOf(input), options).imported;
}

/** As `importDeck`, with the working shown, and for Excel workbooks too. */
export async function reviewDeck(input: Uint8Array | string, options: ImportOptions = {}): Promise<Review> {
  return review((await openWorkbook(input)) ?? textOf(input), options);
}

/** The content picks the format. The extension only settles close calls. */
function review(content: Content | Refusal, { fileName = '', ...answers }: ImportOptions): Review {
  if ('kind' in content) return refused(content);
  const { text, sheets, encoding } = content;
  const stem = fileName.replace(/^.*[\\/]|(?:\.deck)?\.[a-z][a-z\d]{1,4}$/gi, '');
  const hints = { ...answers, named: pileMentioned(stem, true) };
  const isCsv = /\.[ct]sv$/i.test(fileName);
  const found = sheets ?? readData(text, /\.ya?ml$/i.test(fileName), hints) ?? sheetOf(text, isCsv);
  const reading = Array.isArray(found) ? readSheets(found, hints) : (found ?? readList(text, isCsv, hints));
  const reviewed = 'kind' in reading ? reading : assemble(reading, stem, hints);
  return 'kind' in reviewed ? refused(reviewed) : { ...reviewed, encoding };
}

function refused(refusal: Refusal): Review {
  return { imported: { ok: false, refusal }, columns: [], values: [], lines: [] };
}
