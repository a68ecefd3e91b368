import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

// A layout mirrors for right-to-left text only if no style in it names a physical side.

/** It is dragged about somebody else's page by the pointer's coordinates, which are physical. */
const PHYSICAL_BY_NATURE = 'overlay-frame.ts';

function isPhysical(property, value) {
  if (property.startsWith('--')) return false;
  if (/(^|-)(left|right|top|bottom)(-|$)|^(min-|max-)?(width|height)$/.test(property)) return true;
  if (/(?<![\w-])(left|right)\b/.test(value)) return true;
  const parts = value.match(/(?:[^\s(]|\((?:[^()]|\([^()]*\))*\))+/g) ?? [];
  const [first, second = first, third = first, fourth = second] = parts;
  if (/^((scroll-)?(margin|padding)|inset|border-(width|style|color))$/.test(property))
    return second !== fourth;
  if (property === 'border-radius') return first !== second || third !== fourth;
  if (property === 'translate') return first !== '0' && !first.includes('--inline-sign');
  return property === 'transform' && /translate(X|3d)?\((?![^,]*--inline-sign)/.test(value);
}

/** The declarations of a style sheet, or of a string of styles. A media query is none. */
function declarationsIn(css) {
  const bare = css.replace(/\/\*.*?\*\//gs, '');
  return [...bare.matchAll(/(?<=^|[{};])\s*([-a-z]+):\s*([^;{}]+)(?=;|$)/g)].map(([, ...pair]) => pair);
}

/** Those of `style` attributes, written in place or named, and of assignments to an element's style. */
function inlineDeclarationsIn(code) {
  const named = [...code.matchAll(/style=\{(\w+)\}/g)].map(([, name]) => `|const ${name} = `).join('');
  const styles = code.matchAll(
    new RegExp(`(?:style=\\{?|cssText = ${named})(?:\\{([^}]*)\\}|['"\`]([^'"\`]*))`, 'g'),
  );
  const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const entries = (source, pattern) =>
    [...source.matchAll(pattern)].map(([, name, value]) => [kebab(name), value]);
  return [
    ...[...styles].flatMap(([, object, css]) =>
      object ? entries(object, /([-\w]+)'?: '?([^,']+)/g) : declarationsIn(css ?? ''),
    ),
    ...entries(code, /\.style\.(\w+) = '?([^;']+)/g),
  ];
}

function faultsIn(name, source) {
  return (name.endsWith('.css') ? declarationsIn(source) : inlineDeclarationsIn(source))
    .filter(([property, value]) => isPhysical(property, value))
    .map(([property, value]) => `${name}: ${property}: ${value}`);
}

describe('styles', () => {
  it('name no physical side', () => {
    const names = readdirSync('components', { recursive: true }).filter(
      (name) => /\.(css|tsx?)$/.test(name) && !name.endsWith(PHYSICAL_BY_NATURE),
    );
    expect(names.filter((name) => name.endsWith('.css'))).not.toEqual([]);
    expect(names.flatMap((name) => faultsIn(name, readFileSync(`components/${name}`, 'utf8')))).toEqual([]);
  });

  it.each([
    'margin-left: 4px',
    'right: 0',
    'border-top-left-radius: 4px',
    'min-width: 0',
    'text-align: right',
    'background: linear-gradient(red, red) left / 8px',
    'padding: 7px 10px 7px calc(2 * var(--gap))',
    'border-radius: 22px 6px',
    'translate: -50% 0',
    'transform: translateX(4px)',
  ])('would be caught with %s', (declaration) => {
    expect(faultsIn('a.css', `.a {\n  color: red;\n  &:hover { ${declaration}; }\n}`)).toHaveLength(1);
  });

  it.each([
    `<p style={{ color: 'red', marginLeft: 4 }} />`,
    `<p style="color:red;left:0" />`,
    `const fill = { width: '100%' }; <p style={fill} />`,
    `box.style.paddingRight = '4px';`,
  ])('would be caught in %s', (code) => {
    expect(faultsIn('a.tsx', code)).toHaveLength(1);
  });
});
