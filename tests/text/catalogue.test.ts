import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it, vi } from 'vitest';
import { messages } from '../../lib/text/en/index.ts';
import { t } from '../../lib/text/language.ts';
import { Translator } from '../../lib/text/translator.ts';
import { sourcesIn } from '../support/sources.ts';

const keys = Object.keys(messages);
const users = [
  ...sourcesIn('lib', 'components', 'entrypoints', 'scripts'),
  { path: 'wxt.config.ts', code: readFileSync('wxt.config.ts', 'utf8') },
].filter(({ path }) => !path.startsWith('lib/text/en/'));

it('every message parses', () => {
  for (const key of keys) expect(() => new IntlMessageFormat(messages[key], 'en'), key).not.toThrow();
});

it('a key begins with the name of its file, so none hides another', () => {
  const written = sourcesIn('lib/text/en').flatMap(({ path, code }) =>
    [...code.matchAll(/^ {2}'(\w+)(\..+?)':/gm)].map(([, , rest]) => basename(path, '.ts') + rest),
  );
  expect(written.sort()).toEqual(keys.toSorted());
});

it('every message is used', () => {
  // A key or a stem, in quotes or as a template in which each blank stands for one part.
  const patternFor = (blank) => {
    const [, one, other] = /^[^?]+\? '([\w-]+)' : '([\w-]+)'\}$/.exec(blank) ?? [];
    return one ? `(${one}|${other})` : '[^.]+';
  };
  const mentions = users
    .flatMap(({ code }) => [...code.matchAll(/['`](\w+\.(?:[\w.-]|\$\{[^}]+\})+)['`]/g)])
    .map(([, key]) => key.replace(/\$\{[^}]+\}|\./g, (part) => (part === '.' ? '\\.' : patternFor(part))))
    .map((key) => new RegExp(`^${key}(\\.(name|line|named|many))?$`));
  const isUsed = (key) => mentions.some((mention) => mention.test(key));
  expect(['game.buttons.resign', 'editor.spare.message'].map(isUsed)).toEqual([false, false]);
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

it('importing the code asks for no message', async () => {
  const asked = [vi.spyOn(Translator.prototype, 'text'), vi.spyOn(Translator.prototype, 'parts')];
  const keysAsked = () => asked.flatMap(({ mock }) => mock.calls.map(([key]) => key));
  // These three refuse to load outside an extension, a worker and a page.
  const loadable = /^(lib|components)\/(?!platform\/extension\/|.*\.worker\.ts|platform\/web\/polyfills)/;
  for (const { path } of users) if (loadable.test(path)) await import(resolve(path));
  t('common.close');
  expect(keysAsked()).toEqual(['common.close']);
});

it('no message is a stub for another to finish', () => {
  expect(keys.filter((key) => /^[\s,.:]|\s$/.test(messages[key]))).toEqual([]);
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are samples of code
it.each([
  ['added to', /\bt\((?:[^()]|\([^()]*\))*\) \+ |\+=? t\(/, "t('a.b', { name: of(id) }) + name"],
  [
    'run on in a template',
    /\$\{t\((?:[^()]|\([^()]*\))*\)\}[ ,:]+[\w$]|[\w}][ ,:]+\$\{t\(/,
    "`${name}: ${t('a.b')}`",
  ],
  [
    'run on in markup',
    /\{t\([^\n]*\)\}[ ,:]+\{\w|[\w)]\}[ ,:]+\{t\(|<\/bdi>(?:\s|<\/\w+>|\{' '\})*\{t\(/,
    "<bdi>{name}</bdi> {t('a.b')}",
  ],
  ['recased or cut', /\bt\([^()]*\)\.(?:to\w+Case|replace|slice|concat)/, "t('a.b').toLowerCase()"],
  ['given a plural by hand', /[=!]== 1 \? (?:t\(|'s?' : 's?')/, "count === 1 ? '' : 's'"],
])('no message is %s', (_, pattern, sample) => {
  expect(sample).toMatch(pattern);
  expect(users.filter(({ code }) => pattern.test(code)).map(({ path }) => path)).toEqual([]);
});
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: the samples end here
