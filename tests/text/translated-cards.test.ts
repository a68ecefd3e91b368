import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../lib/core/limits.ts';
import { judgesThing, PILES, titleKey } from '../../lib/decks/card.ts';
import { TAGS } from '../../lib/text/languages.ts';
import { allCardsIn, CARD_FILES, cardsIn } from '../../scripts/languages.ts';
import { packs, retired } from '../support/packs.ts';

const SCRIPTS = {
  ja: /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u,
  'zh-CN': /\p{sc=Han}/u,
  hi: /\p{sc=Deva}/u,
  ar: /\p{sc=Arab}/u,
};

const englishIn = (file, pile) =>
  file === 'retired' ? Object.keys(retired[pile]) : packs[file][pile].map(({ title }) => title);
const everyEnglish = (pile) => CARD_FILES.flatMap((file) => englishIn(file, pile));
const repeatsIn = (titles) => {
  // Arabic's vowel marks do not tell two cards apart at a glance.
  const keys = titles.map((title) => titleKey(title.normalize('NFKC')).replace(/[\u064b-\u0652]/g, ''));
  return titles.filter((_, place) => keys.indexOf(keys[place]) !== place);
};

it('no English title is in both piles, since a translation is found by the title alone', () => {
  expect(repeatsIn(['Hot', 'Cold', 'HOT'])).toEqual(['HOT']);
  expect(repeatsIn(PILES.flatMap(everyEnglish))).toEqual([]);
});

describe.each(TAGS)('%s', (tag) => {
  const cards = allCardsIn(tag);

  it('has a file for each pack, and no other', () => {
    const files = [...CARD_FILES, ...(tag === 'en' ? [] : ['messages'])].map((file) => `${file}.json`);
    expect(readdirSync(`languages/${tag}`).sort()).toEqual(files.sort());
  });

  it(tag === 'en' ? 'has no stray card' : 'has every card, and no other', () => {
    for (const file of CARD_FILES)
      for (const pile of PILES) {
        const [given, english] = [Object.keys(cardsIn(tag, file)[pile]), englishIn(file, pile)];
        const wanted = tag === 'en' ? english.filter((title) => given.includes(title)) : english;
        expect(given.sort(), `${file} ${pile}`).toEqual(wanted.sort());
      }
  });

  it.each(PILES)('has no two %s cards with one title', (pile) => {
    expect(repeatsIn(everyEnglish(pile).map((title) => cards[title]?.[0] ?? title))).toEqual([]);
  });

  if (tag === 'en') return;
  const where = (titles, isWrong) => titles.filter((english) => isWrong(cards[english], english));

  it('gives a green card three synonyms', () => {
    const isWrong = ([title, note, more]) =>
      more || note.split(', ').length !== 3 || repeatsIn([title, ...note.split(', ')]).length > 0;
    expect(where(everyEnglish('green'), isWrong)).toEqual([]);
  });

  it('gives every card a title and a note that a deck could hold, the note in its own script', () => {
    const fits = (words, limit) => words && words === words.trim() && words.length <= limit;
    const isWrong = ([title, note]) =>
      !fits(title, LIMITS.title) || !fits(note, LIMITS.note) || !(SCRIPTS[tag] ?? /\p{sc=Latn}/u).test(note);
    expect(where(Object.keys(cards), isWrong)).toEqual([]);
  });

  it('gives the judge each “My” card, and no other', () => {
    const isWrong = ([, , owned = ''], english) =>
      owned.split('{judge}').length !== (judgesThing(english) ? 2 : 1);
    expect(where(everyEnglish('red'), isWrong)).toEqual([]);
  });
});
