/** This column holds the deck's name, and its header marks the sheet as one to read literally. */
export const OWN_MARK = 'Windfall deck';
export const OWN_HEADER = ['Pile', 'Title', 'Note', OWN_MARK];
/** It follows the others, since release 1 knows an export by how its header begins. */
export const PICTURE_COLUMN = 'Picture';

// An apostrophe goes wherever a cell could start with a formula. That includes after a semicolon, where
// Excel splits the row in much of Europe. Apostrophes are guarded too, which makes it reversible.
const RISKY = `(?=['"=+@＝＋＠－-])`;
const GUARD = new RegExp(`(^(?!")|; ?)${RISKY}`, 'g');
const UNGUARD = new RegExp(`(^|; ?)'${RISKY}`, 'g');
// A spreadsheet would save 007 as 7, and 1/2 as a date.
const REWRITTEN = /^(?![1-9]\d{0,10}$)(?:[$£€(.]?\d[\d .,:/%()eE+-]*|true|false)$/i;

export function guardCell(text: string): string {
  return REWRITTEN.test(text) ? `'${text}` : text.replace(GUARD, "$1'");
}

export function unguardCell(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && REWRITTEN.test(text.slice(1)) ? text.slice(1) : text.replace(UNGUARD, '$1');
}
