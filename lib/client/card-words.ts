import { signal } from '@preact/signals-core';
import { type Card, titleKey } from '../decks/card.ts';
import { cardsOfPlay, type Typed } from '../decks/typed.ts';
import { loadAsset } from '../platform/assets.ts';
import { language } from '../text/language.ts';
import { browsersLanguages, isTag, pathOf, readsBritish, type Tag } from '../text/languages.ts';

// The packs that travel are English. Each screen lays its own languages over them, by the English title.

/** `owned` is a "My" card's title with `{judge}` for its owner. An American title may keep the pack's note. */
export type Translated = [title: string, note?: string, owned?: string];

export interface CardWords {
  title: string;
  note: string;
  owned?: string;
  /** Missing for what somebody typed. */
  lang?: string;
}

const loaded = signal<Record<string, Map<string, Translated> | undefined>>({});
const loading = new Map<Tag, Promise<boolean>>();

/** False if they cannot be had. They then stay in English, and the next one to be drawn asks again. */
export async function loadCards(tag = language.peek().tag): Promise<boolean> {
  if (!isTag(tag)) return false;
  const load = loading.get(tag) ?? fetchCards(tag);
  loading.set(tag, load);
  return load;
}

async function fetchCards(tag: Tag): Promise<boolean> {
  // English has only American words to lay over the packs.
  if (tag === 'en' && readsBritish(browsersLanguages())) return true;
  const cards = await loadAsset(pathOf(tag, 'cards'));
  if (cards) loaded.value = { ...loaded.value, [tag]: new Map(Object.entries(cards)) };
  else loading.delete(tag);
  return Boolean(cards);
}

/** What a card says in a language, by default the reader's. Whatever called it is drawn again when that arrives. */
export function wordsOn({ title, note, builtIn }: Card, tag: string = language.value.tag): CardWords {
  if (!builtIn) return { title, note };
  void loadCards(tag);
  const translated = loaded.value[tag]?.get(title);
  return translated
    ? { title: translated[0], note: translated[1] ?? note, owned: translated[2], lang: tag }
    : { title, note, lang: 'en' };
}

export function titleOf(card: Card): string {
  return wordsOn(card).title;
}

/** The English titles of the built-in cards whose titles, in the reader's language, hold these words. */
export function englishFor(sought: string): string[] {
  const cards = [...(loaded.value[language.value.tag] ?? [])];
  return cards.flatMap(([english, [title]]) => (titleKey(title).includes(titleKey(sought)) ? english : []));
}

/** A play that has been kept, as a message takes it. */
export function playInWords(
  prompts: string[],
  play: Typed & { title: string },
): { titles: string[]; answer: string } {
  const cards = cardsOfPlay(prompts, play);
  return { titles: cards.prompts.map(titleOf), answer: titleOf(cards.answer) };
}
