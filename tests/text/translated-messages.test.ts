import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { CHAT_LIMIT, inviteMessage } from '../../lib/client/invite-message.ts';
import { decodeChatCode, encodeChatCode } from '../../lib/core/chat-code.ts';
import { PUBLIC_SERVERS } from '../../lib/link/servers.ts';
import { readInvite } from '../../lib/room/invite.ts';
import { messages as english } from '../../lib/text/en/index.ts';
import { TAGS } from '../../lib/text/languages.ts';
import { NEVER_ISOLATED } from '../../lib/text/translator.ts';
import { manifestLocales, messagesIn, translatorFor } from '../../scripts/languages.ts';
import { sayIn } from '../support/languages.ts';

const KINDS = { 1: 'text', 2: 'number', 3: 'date', 4: 'time', 5: 'select', 6: 'number' };
const [PLURAL, NUMBER_SIGN] = [6, 7];
const TEAM = {
  broker: 'wss://team.example.org/',
  ice: [{ urls: ['stun:team.example.org'] }],
  relayOnly: false,
};

function nodesOf(message) {
  const within = (nodes) =>
    nodes.flatMap((node) => [
      node,
      ...Object.values(node.options ?? {}).flatMap(({ value }) => within(value)),
    ]);
  return within(new IntlMessageFormat(message, 'en').getAst());
}

/** A list brings its own count, which a language may use or not. */
function argumentsOf(message) {
  const described = nodesOf(message)
    .filter(({ type }) => type in KINDS)
    .map(({ type, value, options }) =>
      `${value} ${KINDS[type]} ${KINDS[type] === 'select' ? Object.keys(options).sort() : ''}`.trim(),
    );
  const isCountOfList = (one) =>
    described.includes(one.replace(/Count number$/, ' text')) && one.endsWith('Count number');
  return [...new Set(described.filter((one) => !isCountOfList(one)))].sort();
}

it('arguments are told apart by name, kind and the cases of a select', () => {
  expect(
    argumentsOf(
      '{pile, select, red {{n, plural, other {#}}} other {{names}}} {namesCount, number} {titlesCount, number}',
    ),
  ).toEqual(['n number', 'names text', 'pile select other,red', 'titlesCount number']);
});

it('every language has a folder, and every folder a language', () => {
  expect(readdirSync('languages').sort()).toEqual(TAGS.toSorted());
});

it('no select is given words that could be isolated', () => {
  const selects = Object.values(english)
    .flatMap(nodesOf)
    .filter(({ type }) => KINDS[type] === 'select');
  const byWords = selects.filter(({ options }) => !options.true).map(({ value }) => value);
  expect(NEVER_ISOLATED).toEqual(expect.arrayContaining([...new Set(byWords)]));
});

describe.each(TAGS.filter((tag) => tag !== 'en'))('%s', (tag) => {
  const messages = messagesIn(tag);
  const keysWhere = (isWrong) => Object.keys(messages).filter((key) => isWrong(messages[key], key));

  it('has every message, and no other', () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
  });

  it('gives each the arguments of the English', () => {
    for (const [key, message] of Object.entries(messages))
      expect(argumentsOf(message), key).toEqual(argumentsOf(english[key]));
  });

  it('has only its own kinds of plural, and the right one wherever a word follows the number', () => {
    const rules = new Intl.PluralRules(tag);
    const isWrong = ({ type, options }) => {
      if (type !== PLURAL) return false;
      const kinds = Object.keys(options).filter((kind) => !kind.startsWith('='));
      const countsAWord = options.other.value.some(
        (node, place, nodes) => node.type === NUMBER_SIGN && /^ \p{L}/u.test(nodes[place + 1]?.value),
      );
      // With `other` alone, the word is one that no number changes.
      const lacks = (number) =>
        countsAWord && kinds.length > 1 && !options[`=${number}`] && !options[rules.select(number)];
      return (
        kinds.some((kind) => !rules.resolvedOptions().pluralCategories.includes(kind)) || [1, 3].some(lacks)
      );
    };
    expect(keysWhere((message) => nodesOf(message).some(isWrong))).toEqual([]);
  });

  it('has no straight apostrophe, which ICU takes for an escape, and no sentence left in English', () => {
    const words = (message) =>
      nodesOf(message)
        .flatMap(({ type, value }) => (type === 0 ? value : []))
        .join(' ');
    const isEnglish = (message, key) =>
      message === english[key] && /[a-z]+ [a-z]+ [a-z]+/.test(words(message));
    expect(keysWhere((message, key) => !message || message.includes("'") || isEnglish(message, key))).toEqual(
      [],
    );
  });

  it('has as many names for bots', () => {
    const count = (names) => new Set(names.split(',')).size;
    expect(count(messages['cues.botNames'])).toBe(count(english['cues.botNames']));
  });

  it('describes the extension within the stores’ limit', () => {
    const { description } = JSON.parse(manifestLocales()[`_locales/${tag.replace('-', '_')}/messages.json`]);
    expect(description.message).toBe(messages['manifest.description']);
    expect(description.message.length).toBeLessThanOrEqual(132);
  });

  it.each([
    ['', null],
    ['https://example.org/', null],
    ['', TEAM],
    ['https://example.org/', TEAM],
  ])('has an invite that fits a chat and is read back, with the page “%s”', (page, servers) => {
    const { words, link } = sayIn(tag, () => inviteMessage('27QM4XRP', servers, page));
    expect(readInvite(words)).toEqual({ kind: 'room', code: '27QM4XRP', servers: servers ?? PUBLIC_SERVERS });
    expect(words.length).toBeLessThanOrEqual(CHAT_LIMIT);
    if (link) expect(words.split('\n')[0]).toBe(link);
  });

  it.each([
    ['Q', 'connection.pairing.question'],
    ['R', 'connection.pairing.reply'],
  ])('has a line for a pairing code %s that is read back', (kind, key) => {
    const bytes = Uint8Array.of(1, 2, 3, 250);
    expect(decodeChatCode(kind, translatorFor(tag).text(key, { code: encodeChatCode(kind, bytes) }))).toEqual(
      bytes,
    );
  });
});
