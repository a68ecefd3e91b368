import { type Card, type Deck, PILES } from './card.ts';
import { DECK_FORMAT } from './deck.ts';
import { guardCell, OWN_HEADER, PICTURE_COLUMN } from './import/table/own.ts';

/** One card a line, so that the file is easy to edit and to compare. */
export function deckToJson({ name, red, green }: Deck): string {
  return `{
  "format": "${DECK_FORMAT.format}",
  "version": ${DECK_FORMAT.version},
  "name": ${JSON.stringify(name)},
  "red": ${jsonPile(red)},
  "green": ${jsonPile(green)}
}
`;
}

/** Starts with a byte-order mark, without which Excel does not read UTF-8. */
export function deckToCsv(deck: Deck): string {
  const cards = PILES.flatMap((pile) => deck[pile].map((card) => ({ pile, ...card })));
  const header = cards.some(({ picture }) => picture) ? [...OWN_HEADER, PICTURE_COLUMN] : OWN_HEADER;
  const rows = cards.map(({ pile, title, note, picture = '' }, at) =>
    [pile, title, note, at === 0 ? deck.name : '', picture].slice(0, header.length),
  );
  return `\ufeff${[header, ...rows].map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}

function jsonPile(cards: Card[]): string {
  const lines = cards.map(({ title, note, picture }) => {
    const chosen = picture ? `, "picture": ${JSON.stringify(picture)}` : '';
    return `    { "title": ${JSON.stringify(title)}, "note": ${JSON.stringify(note)}${chosen} }`;
  });
  return lines.length > 0 ? `[\n${lines.join(',\n')}\n  ]` : '[]';
}

function csvCell(text: string): string {
  const cell = guardCell(text);
  return /[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
