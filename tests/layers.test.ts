import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sourcesIn } from './support/sources.ts';

/** What each folder of `lib` may import, besides itself. Types count too, except in the catalogue. */
const MAY_IMPORT = {
  core: [],
  text: ['core'],
  decks: ['core'],
  game: ['core', 'decks'],
  link: ['core'],
  bots: ['core', 'decks', 'game'],
  room: ['core', 'decks', 'game', 'link', 'bots'],
  store: ['core', 'decks', 'game', 'link', 'room'],
  platform: ['text', 'link', 'store'],
  client: ['core', 'text', 'decks', 'game', 'link', 'bots', 'room', 'store', 'platform'],
};

const sources = sourcesIn('lib', 'components', 'entrypoints');

/**
 * What each layer of `components` may import, besides itself. A part takes props, and knows no room and no state.
 * Only the wiring, and the entrypoints that call it, import the wiring.
 */
const VIEW_MAY_IMPORT = {
  parts: /^lib\/(core|text|decks)\//,
  state: /^lib\//,
  screens: /^(lib|components\/(parts|state))\//,
  wiring: /^(lib|components)\//,
};

function viewMayImport(path, target) {
  const layer = path === 'components/mount.tsx' ? 'wiring' : path.split('/')[1];
  return target.startsWith(`components/${layer}/`) || (VIEW_MAY_IMPORT[layer]?.test(target) ?? false);
}

const pathsWith = (pattern, among = /./) =>
  sources.filter(({ path, code }) => among.test(path) && pattern.test(code)).map(({ path }) => path);

describe('the layers', () => {
  it('import one way', () => {
    const faults = sources.flatMap(({ path, code }) => {
      const [root, layer] = path.split('/');
      const imports = [
        ...code.matchAll(/(?:import|export) (type )?[^;]*?from '(\.[^']+)'|import\('(\.[^']+)'/g),
      ];
      return imports.flatMap(([, typeOnly, fixed, lazy]) => {
        const target = posix.join(posix.dirname(path), fixed ?? lazy);
        const [toRoot, toLayer] = target.split('/');
        const allowed =
          root === 'lib'
            ? toRoot === 'lib' &&
              (toLayer === layer || MAY_IMPORT[layer].includes(toLayer) || (layer === 'text' && typeOnly))
            : toRoot === 'lib' || toRoot === 'components';
        return allowed ? [] : [`${path} imports ${target}`];
      });
    });
    expect(faults).toEqual([]);
  });

  it('of the screens import one way, styles included', () => {
    const faults = sources
      .filter(({ path }) => path.startsWith('components/'))
      .flatMap(({ path, code }) =>
        [...code.matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)]
          .map(([, relative]) => posix.join(posix.dirname(path), relative))
          .filter((target) => !viewMayImport(path, target))
          .map((target) => `${path} imports ${target}`),
      );
    expect(faults).toEqual([]);
  });

  it.each([
    ['parts/card.tsx', 'components/state/settings.ts'],
    ['parts/card.tsx', 'components/screens/game/hand.tsx'],
    ['parts/avatar.tsx', 'lib/room/view.ts'],
    ['parts/avatar.tsx', 'lib/client/names.ts'],
    ['parts/avatar.tsx', 'lib/store/settings.ts'],
    ['parts/avatar.tsx', 'lib/platform/platform.ts'],
    ['state/sheet.ts', 'components/screens/sheets.tsx'],
    ['screens/app.tsx', 'components/wiring/news.ts'],
    ['screens/app.tsx', 'components/mount.tsx'],
    ['stray.ts', 'lib/core/limits.ts'],
  ])('would not let %s import %s', (path, target) => {
    expect(viewMayImport(`components/${path}`, target)).toBe(false);
  });

  it('let a signal be changed only by the file that has it', () => {
    const writable = /export (let |const \w+(: Signal<.*>)? = signal\b)/;
    expect(writable.test('export const open = signal(false);')).toBe(true);
    expect(pathsWith(writable, /^components\//)).toEqual([]);
  });

  it('keep PeerJS, the extension APIs and IndexedDB each in one place', () => {
    expect(pathsWith(/from 'peerjs'/)).toEqual(['lib/link/peerjs-transport.ts']);
    expect(pathsWith(/from 'webextension-polyfill'|\bchrome\./)).toEqual([
      'lib/platform/extension/browser.ts',
    ]);
    expect(pathsWith(/extension\/browser\.ts/)).toEqual([]);
    expect(pathsWith(/idb-keyval|indexedDB|localStorage/)).toEqual(['lib/store/records.ts']);
  });

  it('give the rules, the bots and the room no clock, page, network or chance of their own', () => {
    const impure =
      /\b(Date\b|Math\.random|setTimeout|setInterval|document\.|window\.|fetch\(|crypto\.|freshSecret|systemClock)/;
    expect(pathsWith(impure, /^lib\/(game|bots|room)\//)).toEqual([]);
  });

  it('never turn text into markup', () => {
    expect(pathsWith(/innerHTML|insertAdjacentHTML|document\.write/i)).toEqual([]);
  });

  it('keep the words that people see in the catalogue', () => {
    const literalWords =
      /<\w[^<>]*(?<!=)>\s*[A-Za-z][\w ,.!?’]*\s*<\/|(?:aria-label|title|label|placeholder|words)="/;
    expect(literalWords.test('<p class="a">Hello there</p>')).toBe(true);
    expect(pathsWith(literalWords, /\.tsx$/)).toEqual([]);
  });
});
