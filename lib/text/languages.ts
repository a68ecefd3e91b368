interface Particulars {
  /** What it calls itself. */
  name: string;
  /** Whose plurals, numbers and lists it follows, if that is not its tag. */
  locale?: string;
  dir?: 'rtl';
}

/** By tag. Each has a folder in `languages`. */
const TABLE = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español' },
  'pt-BR': { name: 'Português' },
  fr: { name: 'Français' },
  de: { name: 'Deutsch' },
  it: { name: 'Italiano' },
  ja: { name: '日本語' },
  'zh-CN': { name: '简体中文' },
  hi: { name: 'हिन्दी' },
  // The digits of the number keys and of room codes. Browsers disagree on Arabic's usual ones.
  ar: { name: 'العربية', locale: 'ar-u-nu-latn', dir: 'rtl' },
} satisfies Record<string, Particulars>;

export type Tag = keyof typeof TABLE;
export const LANGUAGES: Record<Tag, Particulars> = TABLE;
export const TAGS = Object.keys(TABLE) as Tag[];

/** Where English has the British words of the packs. */
const BRITISH = /^en-(GB|IE|AU|NZ|ZA|IN)\b/i;

export function isTag(tag: unknown): tag is Tag {
  return TAGS.includes(tag as Tag);
}

export function directionOf(tag: string): 'ltr' | 'rtl' {
  return (isTag(tag) && LANGUAGES[tag].dir) || 'ltr';
}

/** "pt" of "pt-BR". Android's voices spell it "pt_BR". */
export function primaryOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, '');
}

/** The most wanted first. Node 20 has no navigator. */
export function browsersLanguages(): readonly string[] {
  return globalThis.navigator?.languages ?? [];
}

/** Ours for the first of these that we have, whatever its region. */
export function bestFor(wishes: readonly string[]): Tag {
  return wishes.flatMap((wish) => TAGS.filter((tag) => primaryOf(tag) === primaryOf(wish)))[0] ?? 'en';
}

export function readsBritish(wishes: readonly string[]): boolean {
  return BRITISH.test(wishes.find((wish) => /^en-/i.test(wish)) ?? '');
}

/** In a build. */
export function pathOf(tag: Tag, part: 'messages' | 'cards'): string {
  return `languages/${tag}/${part}.json`;
}
