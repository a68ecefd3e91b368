import type { FileKind, Format, Place, Refusal, Skipped } from '../decks/import/result.ts';
import { and, figure } from './grammar.ts';

export const untitledDeck = 'Imported deck';

export const usage = 'Usage: npm run --silent deck -- FILE [--pile red|green]';
export const pileHint = 'Run the command again with --pile red or --pile green.';

export function unreadableFile(path: string): string {
  return `Couldn’t open “${path}”. Check that it exists, that it is a file, and that you may read it.`;
}

const FORMAT_NAMES: Record<Format, string> = {
  'windfall-json': 'Windfall deck',
  'windfall-csv': 'Windfall spreadsheet',
  'many-decks': 'Many Decks deck',
  'against-humanity': 'JSON Against Humanity deck',
  cardcast: 'Cardcast deck',
  'all-bad-cards': 'All Bad Cards pack',
  json: 'JSON file',
  sheet: 'Spreadsheet',
  list: 'List of cards',
};

const NOT_TEXT: Record<FileKind, string> = {
  office:
    'This looks like an Excel, Word or zip file, which can’t be read as it is. Open it and save the cards as CSV, or copy them and paste them in.',
  document:
    'This is a PDF or a formatted document, which can’t be read as it is. Copy the cards and paste them in, or save them as CSV or plain text.',
  picture:
    'This is a picture, and cards are made of words. Type them as a list, or save them from a spreadsheet as CSV.',
  'web-page':
    'This is a web page or an XML file. Open it, copy the cards and paste them in, or save them as CSV.',
  unknown: 'This isn’t a text file. Save the cards as CSV or plain text, and try again.',
};

export function formatName(format: Format): string {
  return FORMAT_NAMES[format];
}

export function refusal(r: Refusal): string {
  switch (r.kind) {
    case 'empty':
      return 'The file is empty. Put one card on each line, and try again.';
    case 'too-big':
      return `The file is bigger than the limit of ${r.limit / 1_000_000} MB. Split it into smaller decks.`;
    case 'too-many-cards':
      return `The file has more than the limit of ${figure(r.limit)} cards. Split it into smaller decks.`;
    case 'not-text':
      return NOT_TEXT[r.looksLike];
    case 'unknown-encoding':
      return 'The file uses an older text encoding, so its letters would come out wrong. Save it again as “CSV UTF-8”, or as text with the encoding UTF-8.';
    case 'cut-off':
      return `The JSON ends early, at line ${r.line}, column ${r.column}, so the file seems to be cut off. Download or copy the whole of it again.`;
    case 'broken-json':
      return `The JSON has a mistake at line ${r.line}, column ${r.column}. Look there for a missing comma, quotation mark or bracket.`;
    case 'too-deep':
      return 'The JSON is nested too deeply to be a deck. Check that this is the right file.';
    case 'newer-version':
      return 'This deck was saved by a newer version of Windfall. Update Windfall, and try again.';
    case 'open-quote':
      return `Row ${r.row} opens a quotation mark (") that isn’t closed properly. Close it or remove it, and try again.`;
    case 'unclear-columns':
      return 'It isn’t clear which column holds the cards’ titles. Add a first row that names the columns: Pile, Title and Note.';
    case 'unclear-heading':
      return `“${r.word}” on line ${r.line} could be a heading or a card. Put a colon after it if it is a heading, or a dash before it if it is a card.`;
    case 'needs-pile':
      return r.count === 1
        ? `Nothing says which pile ${quoted(r.samples)} belongs to. Is it red (a thing) or green (a description)?`
        : `Nothing says which pile ${figure(r.count)} cards belong to, such as ${quoted(r.samples.slice(0, 3))}. Are they red (things) or green (descriptions)?`;
    case 'no-cards':
      return r.format === 'json'
        ? 'No cards were found in this JSON. Put them in lists named “red” and “green”.'
        : 'There are no cards in this file, only a name or headings. Add some, and try again.';
    case 'all-skipped': {
      const lead =
        r.count === 1 ? 'The only card can’t be used.' : `None of the ${figure(r.count)} cards can be used.`;
      return `${lead} ${where(r.first)}: ${reason(r.first)}`;
    }
  }
}

export function where({ place, excerpt }: Skipped): string {
  const name = placeName(place);
  return name.charAt(0).toUpperCase() + name.slice(1) + (excerpt ? ` (“${excerpt}”)` : '');
}

export function reason(s: Skipped): string {
  switch (s.kind) {
    case 'repeat':
      return `It repeats the title at ${placeName(s.first)}.`;
    case 'several-blanks':
      return 'It has several blanks or asks for several cards, and players play only one.';
    case 'picture':
      return 'It is a picture card, and cards here are made of words.';
    case 'no-title':
      return 'It has no title.';
    case 'long-title':
      return `Its title is longer than the limit of ${s.limit} characters.`;
    case 'long-note':
      return `Its note is longer than the limit of ${s.limit} characters.`;
    case 'unknown-pile':
      return `Its pile is “${s.label}”, which should be red or green.`;
    case 'garbled':
      return 'Some of its letters were damaged when the file was saved. Type them again.';
    case 'not-a-card':
      return 'It looks like a heading or a remark, not a card.';
  }
}

function placeName(place: Place): string {
  switch (place.kind) {
    case 'line':
      return `line ${place.line}`;
    case 'row':
      return `row ${place.row}`;
    case 'item':
      return place.list ? `card ${place.item} of “${place.list}”` : `card ${place.item}`;
  }
}

function quoted(titles: string[]): string {
  return and(titles.map((title) => `“${title}”`));
}
