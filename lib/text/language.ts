import { computed, signal } from '@preact/signals-core';
import { messages } from './en/index.ts';
import { LANGUAGES, type Tag } from './languages.ts';
import type { MessageKey, ValuesIfAny } from './message.ts';
import { type Language, Translator } from './translator.ts';

/** With English for whatever is missing, since a copy that a browser has kept may be older than the code. */
export function languageOf(tag: Tag, translated?: Partial<Language['messages']>): Language {
  return { tag, locale: LANGUAGES[tag].locale ?? tag, messages: { ...messages, ...translated } };
}

/** The language of this moment. Whatever called `t` while it was drawn is drawn again when this is set. */
export const language = signal<Language>(languageOf('en'));

export const translator = computed(() => new Translator(language.value));

/** A message in the language of this moment. Never keep the result: keep the key, or a `Phrase`. */
export function t<Key extends MessageKey>(key: Key, ...values: ValuesIfAny<Key>): string {
  return translator.value.text(key, ...values);
}

/** Words that are held for later, and so are put into a language only when they are drawn. */
export type Phrase = () => string;

export function phrase<Key extends MessageKey>(key: Key, ...values: ValuesIfAny<Key>): Phrase {
  return () => t(key, ...values);
}

/** A number that stands alone, in the language's own digits. */
export function figure(value: number): string {
  return t('common.figure', { value });
}
