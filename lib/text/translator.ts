import { IntlMessageFormat } from 'intl-messageformat';
import { directionOf } from './languages.ts';
import type { MessageKey, Values, ValuesIfAny } from './message.ts';

export interface Language {
  /** For the page's `lang`, and for choosing a voice. */
  tag: string;
  /** Whose plurals, numbers and lists it follows. */
  locale: string;
  messages: Record<MessageKey, string>;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ICU_SYNTAX = /[{<']/;
/** Names for controls, a link that a chat must recognise, and the keys of a `select`. */
export const NEVER_ISOLATED = ['verbatim', 'link', 'pile'];

/** Puts messages into one language. Arguments are never parsed, so whatever people type stays text. */
export class Translator {
  readonly #language: Language;
  readonly #parsed = new Map<MessageKey, IntlMessageFormat>();
  #lists: Intl.ListFormat | undefined;

  constructor(language: Language) {
    this.#language = language;
  }

  text<Key extends MessageKey>(key: Key, ...[values]: ValuesIfAny<Key>): string {
    return this.#format(key, values ?? {}).join('');
  }

  /** For a sentence with an element in it, such as a name in bold. */
  parts<Key extends MessageKey, Part>(key: Key, values: Values<Key, string | Part>): (string | Part)[] {
    return this.#format(key, values);
  }

  /** A card's words with a name in the place of `{judge}`. They are no ICU message, so an apostrophe is safe in them. */
  named(words: string, judge: string): string {
    return words.split('{judge}').join(this.#isolated(judge));
  }

  #format<Part>(key: MessageKey, values: object): (string | Part)[] {
    const { messages, locale } = this.#language;
    // The first use of `Intl` is slow, and the first screen can do without it.
    if (!ICU_SYNTAX.test(messages[key])) return [messages[key]];
    const message = this.#parsed.get(key) ?? new IntlMessageFormat(messages[key], locale);
    this.#parsed.set(key, message);
    const prepared = Object.entries(values).flatMap(([name, value]) => this.#prepare<Part>(name, value));
    return message.formatToParts<Part>(Object.fromEntries(prepared)).map(({ value }) => value);
  }

  #prepare<Part>(name: string, value: Part | string[]): [string, Part | string | number][] {
    if (Array.isArray(value)) {
      this.#lists ??= new Intl.ListFormat(this.#language.locale);
      return [
        [name, this.#lists.format(value.map((one) => this.#isolated(one)))],
        [`${name}Count`, value.length],
      ];
    }
    return [
      [name, typeof value === 'string' && !NEVER_ISOLATED.includes(name) ? this.#isolated(value) : value],
    ];
  }

  /** Where two directions may meet, this keeps a name or a title and its sentence from rearranging each other. */
  #isolated(words: string): string {
    const isMixed = directionOf(this.#language.tag) === 'rtl' || RIGHT_TO_LEFT.test(words);
    return isMixed && words ? `\u2068${words}\u2069` : words;
  }
}
