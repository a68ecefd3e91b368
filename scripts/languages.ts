import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { Translated } from '../lib/client/card-words.ts';
import { PILES, type Pile } from '../lib/decks/card.ts';
import { PACKS } from '../lib/decks/packs.ts';
import { languageOf } from '../lib/text/language.ts';
import { pathOf, TAGS, type Tag } from '../lib/text/languages.ts';
import { type Language, Translator } from '../lib/text/translator.ts';
import { filesBeside } from './files-beside.ts';

/** Each pack, and the titles that only earlier releases still deal. */
export const CARD_FILES = [...PACKS, 'retired'];
/** What the extension's manifest says, each as `__MSG_name__`. */
const IN_MANIFEST = ['name', 'description', 'openCommand', 'overlayCommand'] as const;

function read<T>(tag: Tag, file: string): T {
  return JSON.parse(readFileSync(`languages/${tag}/${file}.json`, 'utf8'));
}

/** English is in the source. */
export function messagesIn(tag: Tag): Language['messages'] | undefined {
  return tag === 'en' ? undefined : read(tag, 'messages');
}

export function cardsIn(tag: Tag, file: string): Record<Pile, Record<string, Translated>> {
  return read(tag, file);
}

/** No title is in both piles, and History does not say which one a card was from. */
export function allCardsIn(tag: Tag): Record<string, Translated> {
  const files = CARD_FILES.map((file) => cardsIn(tag, file));
  return Object.fromEntries(files.flatMap((cards) => PILES.flatMap((pile) => Object.entries(cards[pile]))));
}

export function translatorFor(tag: Tag): Translator {
  return new Translator(languageOf(tag, messagesIn(tag)));
}

/** By their paths in a build. */
export function languageFiles(): Record<string, string> {
  return Object.fromEntries(
    TAGS.flatMap((tag) => [
      [pathOf(tag, 'cards'), JSON.stringify(allCardsIn(tag))],
      ...(tag === 'en' ? [] : [[pathOf(tag, 'messages'), JSON.stringify(messagesIn(tag))]]),
    ]),
  );
}

/** The browser chooses among these by its own language. */
export function manifestLocales(): Record<string, string> {
  return Object.fromEntries(
    TAGS.map((tag) => {
      const translator = translatorFor(tag);
      const words = IN_MANIFEST.map((name) => [name, { message: translator.text(`manifest.${name}`) }]);
      return [`_locales/${tag.replace('-', '_')}/messages.json`, JSON.stringify(Object.fromEntries(words))];
    }),
  );
}

/** Markup for a page that cannot run its script, and so cannot know which language to say it in. English comes first. */
export function inEveryLanguage(markup: (translator: Translator) => string): string {
  return TAGS.map((tag) => `<section lang="${tag}" dir="auto">${markup(translatorFor(tag))}</section>`).join(
    '',
  );
}

export function languages(): Plugin {
  return filesBeside('languages', languageFiles);
}
