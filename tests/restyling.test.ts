import { readdirSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import nesting from 'postcss-nesting';
import { expect, it } from 'vitest';

// With one rule of this kind anywhere, Chromium restyles all that is under any `:has()` whenever anything there changes.

/** The selectors that go on from a `:has()` to elements that they do not name. */
function sweepingIn(css) {
  const { root } = postcss([nesting()]).process(css, { from: undefined });
  const selectors = [];
  root.walkRules((rule) => void selectors.push(...rule.selectors));
  return selectors.filter((selector) => /:has\(.*[ >+~](\*|:(?!is\()[\w-]+(\([^()]*\))?)$/s.test(selector));
}

it('no style makes a move restyle the whole screen', () => {
  const names = readdirSync('components', { recursive: true }).filter((name) => name.endsWith('.css'));
  expect(names).not.toEqual([]);
  expect(names.flatMap((name) => sweepingIn(readFileSync(`components/${name}`, 'utf8')))).toEqual([]);
});

it.each(['.a:has(.b) > * {top:0}', '.a:has(.b) { .c + * {top:0} }', '.a:has(.b) :nth-child(2) {top:0}'])(
  '%s would be caught',
  (css) => expect(sweepingIn(css)).toHaveLength(1),
);
