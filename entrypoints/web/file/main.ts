// First, so that every other module can rely on them.
import '../../../lib/platform/web/built-ins.ts';
import './without-scripts.css';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { takePicturesFrom } from '../../../components/parts/picture.tsx';
import { startWeb } from '../../../components/wiring/start-web.ts';
import { type Files, takeAssetsFrom } from '../../../lib/platform/assets.ts';
import type { Label } from '../../../lib/platform/game-file.ts';
import { polyfillHas } from '../../../lib/platform/web/polyfills.ts';

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

// Taken before anything is drawn, so that a copy holds nothing that this person has seen or typed.
const asOpened = `<!doctype html>\n${document.documentElement.outerHTML}`;
polyfillHas();
const { invitation, defaults }: Label = JSON.parse(textOf('label'));
const archive = strToU8(atob(textOf('assets')), true);
// One at a time, since most of the pictures are never shown.
const unpacked = (path: string): Files[string] | undefined =>
  unzipSync(archive, { filter: ({ name }) => name === path })[path];
const addresses = new Map<string, string>();
takeAssetsFrom((path) => (path === 'defaults.json' ? strToU8(JSON.stringify(defaults)) : unpacked(path)));
takePicturesFrom((path) => {
  const address =
    addresses.get(path) ??
    `data:image/svg+xml,${encodeURIComponent(strFromU8(unpacked(path) ?? new Uint8Array()))}`;
  addresses.set(path, address);
  return address;
});

// Only then, so that a browser which fails on the way is left with words.
void startWeb({ text: asOpened, invitation }).then(() =>
  document.getElementById('without-scripts')?.remove(),
);
