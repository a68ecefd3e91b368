import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { longerThan, plainText } from '../../core/plain-text.ts';
import { type Card, cardCount, type Deck, type Pile, titleKey, withPicture } from '../card.ts';
import { pictureSchema } from '../deck-schema.ts';
import { clipped, excerpt, TOO_MANY_CARDS } from './bounds.ts';
import { PICTURE } from './markup.ts';
import { countBlanks, NAMED_BLANK, wantsSeveral, withEvenBlanks } from './prompts.ts';
import { asPile, type Hints, isCard, type Reading } from './reading.ts';
import type { Flaw, Imported, Line, Place, Refusal, Review, Skipped } from './result.ts';

const PICTURE_ADDRESS = /^https?:\/\/\S+\.(?:png|jpe?g|gif|webp|svg)(?:\?|$)/i;
const NAME_LABEL = /^(?:name|title|deck):\s*|:$/gi;
/** For the command. The editor gives pasted text a name in the reader's language. */
const UNTITLED = 'Imported deck';

/** Holds what any reader found to the rules of a deck. Each would-be card ends as a card or as a skip. */
export function assemble(reading: Reading, stem: string, hints: Hints): Review | Refusal {
  const { format, name, unused = [], columns = [], values = [], header } = reading;
  const cards = reading.lines.filter(isCard);
  if (cards.length > LIMITS.deckCards) return TOO_MANY_CARDS;
  const literal = format === 'windfall-json' || format === 'windfall-csv';
  const fallback = hints.pile ?? impliedPile(cards, hints);
  const given = reading.lines.find(({ is }) => is === 'name')?.title.replace(NAME_LABEL, '');
  const names = [name ?? given ?? '', stem, UNTITLED].map((one) => excerpt(one, LIMITS.deckName));
  const deck: Deck = { name: names.find(Boolean) ?? '', red: [], green: [] };
  const skipped: Skipped[] = [];
  const seen: Record<Pile, Map<string, Place>> = { red: new Map(), green: new Map() };

  const lines = reading.lines.map((entry): Line => {
    const { id, place, alone, picture } = entry;
    const answer = hints.lines?.[id];
    const written = plainText(clipped(entry.title));
    if (entry.is) return { id, place, alone, title: written, note: '', pile: entry.pile, is: entry.is };

    const wish = asPile(answer) ?? (answer === 'skip' ? answer : (entry.pile ?? fallback));
    const pile = wish === 'skip' ? undefined : wish;
    const even = pile === 'green' ? withEvenBlanks(written) : written.replace(NAMED_BLANK, '$1');
    const title = literal ? written : even;
    const card = { title, note: plainText(clipped(entry.note)) };
    const first = pile && seen[pile].get(titleKey(title));
    const flaw: Flaw | undefined =
      (answer ? undefined : entry.flaw) ??
      (wish === 'skip' ? { kind: 'unwanted' } : undefined) ??
      (literal ? undefined : foreignFlaw(card, pile)) ??
      lengthFlaw(card) ??
      (first && { kind: 'repeat', first });

    if (flaw) skipped.push({ ...flaw, place, excerpt: excerpt(title || card.note) });
    else if (pile) {
      seen[pile].set(titleKey(title), place);
      deck[pile].push(literal ? withPicture(card, v.parse(pictureSchema, picture)) : card);
    }
    return { id, place, alone, ...card, pile, flaw };
  });

  const lost = skipped.filter(({ kind }) => kind !== 'not-a-card');
  let refusal = questionIn({ columns, values, lines });
  if (!cardCount(deck) && lost[0]) refusal ??= { kind: 'all-skipped', count: lost.length, first: lost[0] };
  if (!cardCount(deck)) refusal ??= { kind: 'no-cards', format };
  const imported: Imported = refusal ? { ok: false, refusal } : { ok: true, deck, skipped, unused, format };
  return { imported, columns, values, lines, header };
}

/** The first of the things that only a person can say. */
function questionIn({ columns, values, lines }: Omit<Review, 'imported'>): Refusal | undefined {
  if (columns.some(({ role }) => !role)) return { kind: 'unclear-columns' };
  if (values.some(({ role }) => !role)) return { kind: 'unclear-values' };
  const unclear = lines.find(({ is }) => is === 'unclear');
  if (unclear)
    return { kind: 'unclear-heading', line: Number(unclear.id.replace(/.*:/, '')), word: unclear.title };
  const titles = lines.filter((line) => isCard(line) && !line.pile).map(({ title }) => title);
  return titles[0] ? { kind: 'needs-pile', count: titles.length, samples: titles.slice(0, 5) } : undefined;
}

/** A file that labels only some of its cards implies nothing about the rest. */
function impliedPile(cards: Line[], { named }: Hints): Pile | undefined {
  if (cards.some(({ pile }) => pile)) return undefined;
  return named ?? (cards.every(({ title }) => countBlanks(title) > 0) ? 'green' : undefined);
}

function foreignFlaw({ title, note }: Card, pile: Pile | undefined): Flaw | undefined {
  if (title.includes(PICTURE) || PICTURE_ADDRESS.test(title)) return { kind: 'picture' };
  if (pile === 'green' && wantsSeveral(title)) return { kind: 'several-blanks' };
  return title.includes('\ufffd') || note.includes('\ufffd') ? { kind: 'garbled' } : undefined;
}

function lengthFlaw({ title, note }: Card): Flaw | undefined {
  if (!title) return { kind: 'no-title' };
  if (longerThan(title, LIMITS.title)) return { kind: 'long-title', limit: LIMITS.title };
  return longerThan(note, LIMITS.note) ? { kind: 'long-note', limit: LIMITS.note } : undefined;
}
