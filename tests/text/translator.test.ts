import { expect, it } from 'vitest';
import { language, t, translator } from '../../lib/text/language.ts';
import { Translator } from '../../lib/text/translator.ts';
import { naming } from '../../lib/text/twins.ts';

it.each(['{names}', '{', '<b>Sam</b>', "'{x}'", '#', '$&', '\\u0041'])(
  'a player called %s is called just that',
  (name) => {
    expect(t('game.skip', { name })).toBe(`Skip ${name}`);
    expect(t('game.takesIt', { names: [name] })).toBe(`${name} takes it`);
  },
);

it('right-to-left text is isolated, alone or in a list, unless the message asks for it verbatim', () => {
  expect(t('game.skip', { name: 'دانا' })).toBe('Skip \u2068دانا\u2069');
  expect(t('game.takesIt', { names: ['דנה', 'Sam'] })).toBe('\u2068דנה\u2069 and Sam take it');
  expect(t('editor.deleteCard', { verbatim: 'דנה' })).toBe('Delete דנה');
});

it('a message with no arguments reads as ICU would have it', () => {
  const say = (words) => new Translator({ tag: 'fr', locale: 'fr', messages: { words } }).text('words');
  expect(['No. #1 }', "l''heure", "'{'"].map(say)).toEqual(['No. #1 }', "l'heure", '{']);
});

it('an element takes its place in a sentence', () => {
  const name = { type: 'strong' };
  expect(translator.value.parts('results.score', { name, cards: 2 })).toEqual([name, ' won 2 cards']);
});

it('a few people are named, and more are counted', () => {
  expect(naming('game.waitingFor', ['Ann', 'Bo', 'Cy'])).toBe('Waiting for Ann, Bo and Cy');
  expect(naming('game.waitingFor', ['Ann', 'Bo', 'Cy', 'Di'])).toBe('Waiting for 4 players');
});

it('a second language has its own plurals, numbers and lists, and leaves the first alone', () => {
  const french = new Translator({ ...language.value, tag: 'fr', locale: 'fr' });
  const samples = (say) => [
    say('game.votes', { votes: 0 }),
    say('game.votes', { votes: 1500 }),
    say('game.takesIt', { names: ['Ann', 'Bo'] }),
  ];
  expect(samples(french.text.bind(french))).toEqual(['0 vote', '1\u202f500 votes', 'Ann et Bo take it']);
  expect(samples(t)).toEqual(['0 votes', '1,500 votes', 'Ann and Bo take it']);
});
