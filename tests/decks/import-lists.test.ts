import { describe, expect, test } from 'vitest';
import { importDeck } from '../../lib/decks/import/index.ts';
import { outcome } from '../support/outcome.ts';

const asRed = (text: string) => outcome(text, { pile: 'red' });

describe('headings', () => {
  test.each([
    'Red\nSoup\nGreen\nSoggy',
    'RED CARDS\nSoup\nGREEN\nSoggy',
    'Nouns\nSoup\nAdjectives\nSoggy',
    'Green apples (1)\nSoggy\nRed apples (1)\nSoup',
    '# Party\n## Red\n* Soup\n## Green\n* Soggy',
    '**Red**\nSoup\n**Green**\nSoggy',
    '[red]\nSoup\n[green]\nSoggy',
    '=== Red ===\nSoup\n=== Green ===\nSoggy',
    'Red\n---\nSoup\n\nGreen\n-----\nSoggy',
    'Red cards (things to play):\nSoup\nHere are the green cards:\nSoggy',
    'White cards\nSoup\nBlack cards\nSoggy',
    '<h2>Red</h2>\n<ul>\n<li>Soup</li>\n</ul>\n<h2>Green</h2>\n<li>Soggy</li>',
    'Red: Soup\nGreen: Soggy',
    'Party deck\nRed\nSoup\nGreen\nSoggy',
    'Red cards - things\nSoup\nGreen cards - descriptions\nSoggy',
    '- Red cards:\n  - Soup\n- Green cards:\n  - Soggy',
    'Red cards\n1.\tSoup\nGreen cards\n•\tSoggy',
  ])('name the piles in %j', (text) => {
    expect(outcome(text)).toEqual(['red Soup', 'green Soggy']);
  });

  test('are not confused with cards that are colours', () => {
    const text = 'Red cards:\nGreen\nRed Wine\n- Red\nGreen cards:\nBlack\nGreen (leafy, fresh)';
    expect(outcome(text)).toEqual([
      'red Green',
      'red Red Wine',
      'red Red',
      'green Black',
      'green Green (leafy, fresh)',
    ]);
    expect(asRed('Soup\nGreen\nSocks')).toEqual(['red Soup', 'red Green', 'red Socks']);
  });

  test.each([
    ['[Red] - (rosy)\n[Green] - (leafy)', ['green Red | rosy', 'green Green | leafy']],
    ['Red - (rosy)\nGreen Apples - tart', ['green Red | rosy', 'green Green Apples | tart']],
    [
      'Red:rosy\nGreen:leafy\nSmug:pleased',
      ['green Red | rosy', 'green Green | leafy', 'green Smug | pleased'],
    ],
    ['Ruddy&pink, red\nRosy&pink, red', ['green Ruddy | pink, red', 'green Rosy | pink, red']],
    ['Sorted - by, type, name\nSmug - so, so', ['green Sorted | by, type, name', 'green Smug | so, so']],
  ])('are not seen in the cards and synonyms of %j', (text, cards) => {
    expect(outcome(text, { pile: 'green' })).toEqual(cards);
  });

  test('are asked about when a word could be either', () => {
    expect(outcome('Green cards:\nSoggy\nRed\nSmug')).toEqual({
      kind: 'unclear-heading',
      line: 3,
      word: 'Red',
    });
  });

  test('keep their pile through a subheading, and lose it at the next section', () => {
    expect(outcome('## Red\n### Food\n- Soup')).toEqual(['red Soup', 'skip not-a-card']);
    expect(outcome('## Red\n- Soup\n## More\n- Smug')).toEqual({
      kind: 'needs-pile',
      count: 1,
      samples: ['Smug'],
    });
  });

  test('may follow a title and an introduction', () => {
    expect(importDeck('Picnic\nMade by Sam\n\nRed:\nSoup\nGreen:\nSoggy')).toMatchObject({
      deck: { name: 'Picnic', red: [{ title: 'Soup' }] },
      skipped: [{ kind: 'not-a-card', place: { kind: 'line', line: 2 }, excerpt: 'Made by Sam' }],
    });
  });
});

describe('the pile of unlabelled cards', () => {
  test.each(['red.txt', 'redApples.txt', 'party_nouns.csv', 'whitecards.txt', 'green/REDCARDS.TXT'])(
    'is red in %s',
    (fileName) => {
      expect(outcome('Soup', { fileName })).toEqual(['red Soup']);
    },
  );

  test.each(['fred.txt', 'evergreen.txt', 'red-and-green.txt', 'black-friday.txt'])(
    'is asked for in %s',
    (fileName) => {
      expect(outcome('Soup', { fileName })).toMatchObject({ kind: 'needs-pile' });
    },
  );

  test('is the answer given, which beats the file name but not a heading', () => {
    expect(outcome('Soggy', { fileName: 'red.txt', pile: 'green' })).toEqual(['green Soggy']);
    expect(asRed('Soup\nSocks\nGreen:\nSoggy')).toEqual(['red Soup', 'red Socks', 'green Soggy']);
  });

  test('is green when every line has a blank', () => {
    expect(outcome('Next: _.\nToday: ______!\n_ or _?')).toEqual([
      'green Next: ___.',
      'green Today: ___!',
      'skip several-blanks',
    ]);
  });
});

describe('a line', () => {
  test.each([
    'Paris, Texas\nReady, Steady, Go\nSoup',
    'Paris, Texas\nHello, World',
    'Red, White and Blue\nSoup\nSocks',
    'Soup\nBlack, White\nSocks',
    'Soup\nName, Number\nSocks',
    '10,000 Steps\n1,000 Cranes',
    'Moon: The Sequel\nSoup\nSocks',
    'R&D\nQ&A\nFish & Chips',
    '-1\n1.5 Litres\n7 Dwarfs\n#1 Fan\n007',
    '"Fine"\n<your name here>\n[Redacted] Files\nsnake_case',
  ])('keeps the punctuation of its title in %j', (text) => {
    expect(asRed(text)).toEqual(text.split('\n').map((title) => `red ${title}`));
  });

  test.each([
    '1) Soup\n2) Socks',
    '1.Soup\n2.Socks',
    '1 - Soup\n2 - Socks',
    '•Soup\n  ◦ Socks',
    '- [ ] Soup\n- [x] Socks',
    '\tSoup\n\tSocks',
    '"Soup"\n"Socks"',
    'Title\nSoup\nSocks',
    'Our deck\n\nSoup\nSocks',
  ])('is only its card in %j', (text) => expect(asRed(text)).toEqual(['red Soup', 'red Socks']));

  test.each([
    'Soup – Hot, wet\nSocks — Odd',
    'Soup - Hot, wet [Base]\nSocks - Odd [Junior]',
    'Soup: Hot, wet\nSocks: Odd',
    'Soup&Hot, wet\nSocks&Odd',
    '[Soup] (Hot, wet)\n[Socks]: Odd',
    '- **Soup**: Hot, wet\n- **Socks**: Odd',
    'Soup\tHot, wet\nSocks\tOdd',
    'Soup | Hot, wet\nSocks | Odd',
    'Picnic,,\n,,\nSoup - Hot, wet,\nSocks - Odd,,\n,,',
    '"Soup - Hot"," wet"\n"Socks - Odd",',
  ])('is split from its note in %j', (text) => {
    expect(asRed(text)).toEqual(['red Soup | Hot, wet', 'red Socks | Odd']);
  });

  test("is split at the list's usual mark, though others come first", () => {
    expect(asRed('Moon: Part 2 - Long\nSoup - Hot\nSocks -Odd\nHats - Tall\nCats - Smug')).toContain(
      'red Moon: Part 2 | Long',
    );
    expect(asRed('Tea at 4:55:Late - again\nSoup:Hot')).toContain('red Tea at 4:55 | Late - again');
    expect(asRed('R&D&Costly\nSoup&Hot')).toContain('red R&D | Costly');
  });

  test('may start as JSON does', () => {
    expect(asRed('["Fine"] - It is not.\n[007] - Spy.')).toEqual([
      'red "Fine" | It is not.',
      'red 007 | Spy.',
    ]);
  });

  test('loses its HTML and Markdown, and has its entities decoded once', () => {
    const text =
      '<a href="x">Cr&egrave;me</a><br/>Pie\nIt&#146;s &#x1F34E;\n&lt;b&gt; &amp;amp;\n**Big** _Soup_\n2*3*4';
    expect(asRed(text)).toEqual([
      'red Crème Pie',
      'red It’s 🍎',
      'red <b> &amp;',
      'red Big Soup',
      'red 2*3*4',
    ]);
  });
});

test.each([
  ['Red\nSoup\n\nRed\nPie', ['red Soup', 'red Pie']],
  ['Things\nSoup\nGreen\nSoggy\n\nThings\nPie', ['red Soup', 'red Pie', 'green Soggy']],
  ['Red list:\nSoup\nGreen list\nSoggy', ['red Soup', 'green Soggy']],
  ['Red:\nBlack\u00a0List\nSoup', ['red Black List', 'red Soup']],
  ['Red (1)\nSoup\n\nGreen (1)\nSoggy', ['red Soup', 'green Soggy']],
  ['Red:\nDon`t and Can`t\n- "Hello"\n- Soup', ['red Don`t and Can`t', 'red "Hello"', 'red Soup']],
  [
    'Green:\nI miss ___. - Be honest\nSoggy - （damp, limp）',
    ['green I miss ___. | Be honest', 'green Soggy | damp, limp'],
  ],
])('%j is read as it was meant', (text, cards) => {
  expect(outcome(text)).toEqual(cards);
});

test('the date of an export does not name the deck', () => {
  const result = importDeck('# Exported: 2015-07-07\nSoup\nRain', { fileName: 'nouns.txt' });
  expect(result).toMatchObject({ deck: { name: 'nouns' }, skipped: [{ kind: 'not-a-card' }] });
});

test('XML without a declaration is not taken for a list', () => {
  expect(asRed('<deck>\n<card>Soup</card>\n</deck>')).toEqual({ kind: 'not-text', looksLike: 'web-page' });
});

describe('a person’s word', () => {
  const text = 'Picnic\nRed:\nSoup\n\nGreen Apples\nPie\nOdd ones\nSoggy';

  test('turns a heading back into a card, and a card into a heading', () => {
    expect(outcome(text)).toEqual(['red Soup', 'green Pie', 'green Odd ones', 'green Soggy']);
    expect(outcome(text, { lines: { 5: 'red', 7: 'green-heading' } })).toEqual([
      'red Soup',
      'red Green Apples',
      'red Pie',
      'green Soggy',
    ]);
  });

  test('moves a card, leaves one out, and makes a card of the name', () => {
    expect(importDeck(text, { lines: { 1: 'red', 6: 'red', 7: 'skip' } })).toMatchObject({
      deck: { name: 'Imported deck', red: [{ title: 'Picnic' }, { title: 'Soup' }, { title: 'Pie' }] },
      skipped: [{ kind: 'unwanted', excerpt: 'Odd ones' }],
    });
  });

  test('settles a word that could be either', () => {
    const unclear = 'Green cards:\nSoggy\nRed\nSmug';
    expect(outcome(unclear, { lines: { 3: 'red-heading' } })).toEqual(['red Smug', 'green Soggy']);
    expect(outcome(unclear, { lines: { 3: 'green' } })).toEqual(['green Soggy', 'green Red', 'green Smug']);
  });
});

test.each(['The Black List\nSoup', 'Soup\n\nGreen Apples\nPie', 'Soup\n\nRed\nPie', 'E = [mc2]\nSoup'])(
  'every line of %j is a card in a file of nouns',
  (text) => {
    expect(outcome(text, { fileName: 'nouns.txt' })).toEqual(
      text.split(/\n+/).map((title) => `red ${title}`),
    );
  },
);

test('a subheading is listed, and is no card', () => {
  expect(asRed('Food:\nSoup\nPie')).toEqual(['red Soup', 'red Pie', 'skip not-a-card']);
});

test('capitals between underscores are a blank only in a prompt', () => {
  expect(outcome('__RED__\nA __BIG__ Dog\nGreen:\nWhy __THING__?')).toEqual([
    'red A BIG Dog',
    'green Why ___?',
  ]);
});

test.each([
  '[12/03/2026, 19:02:11] Dana: Soup\n[12/03/2026, 19:02:40] Sam: Pie - Hot',
  '[19:02, 12/03/2026] Dana: Soup\nPie - Hot',
  '3/12/26, 7:02\u202fPM - Dana: Soup\n3/12/26, 7:02\u202fPM - Sam Lee: Pie - Hot',
  '19:02:11 From Dana to Everyone: Soup\n19:02:40 From Sam to Everyone: Pie - Hot',
  '\uf0b7\tSoup\no\tPie – Hot',
])('what a chat or a word processor puts before a card is dropped from %j', (text) => {
  expect(asRed(text)).toEqual(['red Soup', 'red Pie | Hot']);
});

test('a sender on a line of its own is listed, and a card that is a time keeps its note', () => {
  expect(asRed('19:02:11 From Dana to Everyone:\n\tSoup')).toEqual(['red Soup', 'skip not-a-card']);
  expect(asRed('4:55 pm - Nearly: the best time')).toEqual(['red 4:55 pm | Nearly: the best time']);
});

test.each([
  'Soup (red)\nSoggy (green)\nPie (red)',
  'Soup - noun\nSoggy - adjective\nPie - noun',
  'Red cards: Soup, Pie\nGreen cards: Soggy',
])('each line says its pile in %j', (text) => {
  expect(outcome(text)).toEqual(['red Soup', 'red Pie', 'green Soggy']);
});

test('a pile typed on one line is parted at its commas, and each card can be moved', () => {
  const text = 'Soup, Pie, Rain, Soggy';
  expect(outcome(text, { pile: 'red', lines: { '1.3': 'green' } })).toEqual([
    'red Soup',
    'red Pie',
    'red Rain',
    'green Soggy',
  ]);
  expect(outcome(`${text} or _?`)).toEqual([`green ${text} or ___?`]);
  expect(asRed(`${text}\nHats`)).toEqual([`red ${text}`, 'red Hats']);
});

test.each(['Lions, Tigers, Bears, and More', 'Eat, sleep, work, repeat.'])('%j alone is one card', (text) => {
  expect(asRed(text)).toEqual([`red ${text}`]);
});

test.each([
  ['Things:\nSoup\nQualities:\nSoggy', 3, { 3: 'green-heading' }],
  ['STUFF\nSoup\n\nMOODS\nSoggy', 1, { 1: 'red-heading', 4: 'green-heading' }],
])('the unknown headings of a list in two parts are asked about in %j', (text, line, lines) => {
  expect(outcome(text)).toMatchObject({ kind: 'unclear-heading', line });
  expect(outcome(text, { lines })).toEqual(['red Soup', 'green Soggy']);
});

test('a prompt that says in words to pick several is skipped', () => {
  expect(outcome('Green:\nWhy _?\nWrite a poem. [Pick 3]')).toEqual([
    'green Why ___?',
    'skip several-blanks',
  ]);
});
