import { pileValue, type Role, roleOf } from '../labels.ts';
import { BLANK } from '../prompts.ts';
import type { Entry } from '../reading.ts';
import type { CardList } from './lists.ts';
import { type Fields, isFields } from './syntax.ts';

/** A card, with the word that it gives for its pile, if any. */
type Found = Omit<Entry, 'place'> & { label?: string };

const NOTHING: Found = { title: '', note: '' };

export function entriesOf({ path, key, pile, items }: CardList, clean: (text: string) => string): Entry[] {
  const roles = new Map<string, Role | undefined>();
  const cachedRole = (field: string): Role | undefined => {
    if (!roles.has(field)) roles.set(field, roleOf(field));
    return roles.get(field);
  };
  const cardsIn = (item: unknown): Found[] => {
    if (isFields(item)) return fromFields(item, cachedRole);
    if (!Array.isArray(item)) return [{ title: scalar(item), note: '' }];
    const isCall = key === 'calls' || Array.isArray(item[0]) || item.some(isFields);
    return [
      isCall ? { title: callText(item), note: '' } : { title: scalar(item[0]), note: noteText(item[1]) },
    ];
  };

  const found = items.map(cardsIn);
  // A "type" that never names a pile is about something else.
  const labelled = !pile && found.some((cards) => cards.some((card) => card.label && card.pile));
  return found.flatMap((cards, at) =>
    cards.map((card): Entry => {
      const unknown = labelled && !card.pile && card.label;
      return {
        place: { kind: 'item', list: path, item: at + 1 },
        title: clean(card.title),
        note: clean(card.note),
        picture: card.picture,
        pile: pile ?? card.pile,
        flaw: unknown ? { kind: 'unknown-pile', label: unknown } : card.flaw,
      };
    }),
  );
}

/** Usually one card, but a row such as `{ noun, adjective }` holds two. */
function fromFields(fields: Fields, role: (field: string) => Role | undefined): Found[] {
  const card: Found = { ...NOTHING, picture: fields.picture };
  const named: Found[] = [];
  let bestRank = Number.POSITIVE_INFINITY;

  for (const [field, value] of Object.entries(fields)) {
    const meaning = role(field);
    if (meaning?.kind === 'title') {
      // Cardcast gives the pieces between the blanks.
      const title = Array.isArray(value) ? value.map(scalar).join(BLANK) : scalar(value);
      if (title && meaning.pile) named.push({ title, note: '', pile: meaning.pile });
      else if (title && meaning.rank < bestRank) [card.title, bestRank] = [title, meaning.rank];
    } else if (meaning?.kind === 'note') {
      card.note ||= noteText(value);
    } else if (meaning?.kind === 'pile' && !card.pile) {
      card.label = scalar(value);
      card.pile = pileValue(card.label);
    } else if (meaning?.kind === 'picks' && Number(scalar(value)) > 1) {
      card.flaw = { kind: 'several-blanks' };
    }
  }
  if (card.title || named.length === 0) return [card];
  return named.length === 1 ? [{ ...card, ...named[0], note: card.note }] : named;
}

/** A Many Decks call is lines of parts. A part is text, styled text, or any other object for a blank. */
function callText(call: unknown[]): string {
  const partText = (part: unknown): string => (isFields(part) ? scalar(part.text ?? BLANK) : scalar(part));
  const lines = call.some(Array.isArray) ? call : [call];
  return lines.map((line) => [line].flat().map(partText).join('')).join(' ');
}

function noteText(value: unknown): string {
  return Array.isArray(value) ? value.map(scalar).join(', ') : scalar(value);
}

function scalar(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
