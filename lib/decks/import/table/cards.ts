import { PILES } from '../../card.ts';
import { excerpt, MOST_COLUMNS, MOST_LINES, TOO_MANY_CARDS, TOO_WIDE } from '../bounds.ts';
import { labelOf, pileValue } from '../labels.ts';
import { asPile, type Entry, type Hints, type Reading } from '../reading.ts';
import type { Choice, Flaw, Refusal, Unused, ValueRole } from '../result.ts';
import { type Column, distinct, giveRoles, overlap } from './columns.ts';

const MOST_VALUES = 12;

/** Turns rows into cards by their columns' roles. Each cell is taken out as it is used, and the rest are listed. */
export function readTable(table: Reading, hints: Hints, clean: (cell: string) => string): Reading | Refusal {
  const rows = table.lines.filter(({ fields }) => fields);
  const all = columnsOf(rows);
  if (all.length > MOST_COLUMNS) return TOO_WIDE;
  giveRoles(all, rows, !!(hints.pile ?? hints.named));
  const quote = (cell: string): string => excerpt(clean(cell));
  const columns = all.map((column, at) => {
    column.role = hints.columns?.[at] ?? column.role;
    const samples = distinct(column).slice(0, 3);
    return { name: excerpt(column.name, 80), samples: samples.map(quote), role: column.role };
  });

  const having = (...roles: unknown[]): Column[] => all.filter(({ role }) => roles.includes(role));
  const [titles, piles] = [having('red', 'green', 'card'), having('pile')];
  if (titles.reduce((sum, { cells }) => sum + cells.size, 0) > MOST_LINES) return TOO_MANY_CARDS;
  const slots = slotsOf(titles, having('note'));
  const picks = all.find(({ label }) => label?.kind === 'picks');
  // Where both piles are named, any other word is a stray. Otherwise it may be the missing pile's name.
  const areStrays = PILES.every((pile) => piles.flatMap(distinct).some((cell) => pileValue(cell) === pile));
  const answers = new Map(Object.entries(hints.values ?? {}));
  const values = new Map<string, Choice<ValueRole>>();

  const lines = table.lines.flatMap((row): Entry[] => {
    if (!row.fields || (all[0] && !titles[0])) return row.fields ? [] : [row];
    const [label] = take(row, piles);
    const cards = slots.map(({ titles, notes }) => [...take(row, titles), take(row, notes)[0]] as const);
    // Side by side, one pile runs out before the other, and its empty cells are no fault.
    const present = cards.filter(([title, , note]) => title || note);
    const isListed = !label && all.some(({ cells }) => cells.has(row));
    return (present[0] || isListed ? present : cards.slice(0, 1)).map(([title, column, note], nth) => {
      const name = pileValue(label) ? '' : excerpt(label);
      const role = name ? (answers.get(name) ?? (areStrays ? 'skip' : undefined)) : undefined;
      if (name && title && !values.has(name) && values.size < MOST_VALUES)
        values.set(name, { name, samples: [quote(title)], role });
      const pile = pileValue(label) ?? asPile(role) ?? asPile(column?.role) ?? row.pile;
      let flaw: Flaw | undefined;
      if (name && !asPile(role)) flaw = { kind: 'unknown-pile', label: name };
      else if (pile !== 'red' && Number(picks?.cells.get(row)) > 1) flaw = { kind: 'several-blanks' };
      const id = nth ? `${row.id}.${nth}` : row.id;
      return { ...row, id, title: clean(title), note: clean(title ? note : `${name} ${note}`), pile, flaw };
    });
  });

  const left = all.flatMap(({ name, cells: [first] }, at): Unused[] =>
    first ? [{ kind: 'column', name: excerpt(name) || String(at + 1), excerpt: excerpt(first[1]) }] : [],
  );
  return { ...table, lines, columns, values: [...values.values()], unused: left.concat(table.unused ?? []) };
}

function columnsOf(rows: Entry[]): Column[] {
  const columns = new Map<string, Column>();
  for (const row of rows) {
    for (const [name, value, nth = ''] of row.fields ?? []) {
      const key = `${nth} ${name}`;
      const column = columns.get(key) ?? { at: columns.size, name, label: labelOf(name), cells: new Map() };
      columns.set(key, column);
      if (value.trim()) column.cells.set(row, value.trim());
    }
  }
  return [...columns.values()].filter(({ cells }) => cells.size > 0);
}

/** Takes out the row's first filled cell among these columns. */
function take(row: Entry, columns: Column[]): [string, Column | undefined] {
  const column = columns.find(({ cells }) => cells.has(row));
  const cell = column?.cells.get(row) ?? '';
  column?.cells.delete(row);
  return [cell, column];
}

/** The columns of each card in a row. A note goes to the pile that it names, or to the nearest title without one. */
function slotsOf(titles: Column[], notes: Column[]): Record<'titles' | 'notes', Column[]>[] {
  // A "Text" is a note beside a title, and the title where there is none.
  const spare = notes.filter(({ label }) => label?.kind === 'title');
  if (!titles.some((a) => titles.some((b) => overlap(a, b))))
    return [{ titles: [...titles, ...spare], notes }];
  const slots = titles.map((title) => ({ title, titles: [title], notes: [] as Column[] }));
  const notesLead = (notes[0]?.at ?? 0) < (titles[0]?.at ?? 0);
  for (const note of notes.toSorted((a, b) => Number(!a.label?.pile) - Number(!b.label?.pile))) {
    const free = slots.filter((slot) => slot.notes.length === 0);
    const beside = notesLead ? free[0] : free.findLast(({ title }) => title.at < note.at);
    (free.find(({ title }) => title.role === note.label?.pile) ?? beside)?.notes.push(note);
  }
  return slots;
}
