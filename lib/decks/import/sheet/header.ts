import { hasNoteMark } from '../list/notes.ts';
import { clipped, mostly } from '../reading.ts';
import { pileColumn, rolesIn } from './columns.ts';
import { cellAt, filledCells, isPacked, isSplit, type Row } from './rows.ts';

const LOWEST_HEADER = 30;
const COLOUR = /^\s*(?:red|green|black|white)\s*$/i;

export function findHeader(rows: Row[]): Row | undefined {
  const headers = rows.slice(0, LOWEST_HEADER).filter((row, at) => couldBeHeader(row, at, rows));
  const first = headers.find((row) => knownLabels(row) > 1) ?? headers[0];
  // The first may only name groups of columns. Any further down is a second table, or a card.
  const next = headers.find(({ number }) => number - 1 === first?.number);
  return first && next && knownLabels(next) > knownLabels(first) ? next : first;
}

export function knownLabels(row: Row): number {
  return rolesIn(row).filter(Boolean).length;
}

/** The fewer of its labels are known, the more the rows around it must look like a table. */
function couldBeHeader(row: Row, at: number, rows: Row[]): boolean {
  const roles = rolesIn(row);
  const known = roles.filter(Boolean).length;
  const allKnown = known > 1 && known === filledCells(row).length;
  const namesCards = roles.some((role) => role?.kind === 'title' || role?.kind === 'pile');
  if (!isSplit(row) || (!isPacked(row) && hasNoteMark(clipped(cellAt(row, 0))))) return false;
  if (!(namesCards || (allKnown && at === 0))) return false;

  const namesPile = roles.map((role) => role?.kind === 'title' && role.pile !== undefined);
  const pilesOnly = namesPile.filter(Boolean).length === known;
  if (allKnown && at === 0 && (pilesOnly || rows.length === 1)) return true;
  // "red,Soup" is a card, not the header of a red column, when that column is all piles.
  if (namesPile[pileColumn(rows) ?? -1]) return false;
  if (known > 1 && !pilesOnly && isPacked(row)) return true;

  // What is left could be a typed card, as "Red, white and blue" is.
  const below = rows.slice(at + 1);
  if (!mostly(below, isSplit)) return false;
  if (allKnown || (known > 1 && !pilesOnly)) return true;
  if (rows.slice(0, at).some(isWide)) return false;
  if (!isWide(row)) return at < 3 && !mostly(below, isWide);
  return known > 1 || isPacked(row) || (at === 0 && !row.cells.some((cell) => COLOUR.test(cell)));
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}
