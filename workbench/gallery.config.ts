import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { mergeConfig, type UserConfig } from 'vite';
import { PACKS } from '../lib/decks/packs.ts';
import { bundling } from '../scripts/bundling.ts';
import { filesBeside } from '../scripts/files-beside.ts';
import { languages } from '../scripts/languages.ts';
import { pictures } from '../scripts/pictures.ts';
import { hotReload } from './hot-reload.ts';

const USUAL_PORT = 9002;
const root = resolve('workbench/gallery');

function packFiles(): Record<string, string> {
  const paths = PACKS.map((id) => `packs/${id}.json`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(`public/${path}`, 'utf8')]));
}

export default mergeConfig(await hotReload('gallery', USUAL_PORT), {
  root,
  base: './',
  plugins: [pictures(), languages(), filesBeside('packs', packFiles)],
  // Only the tests build it, and they should see the styles as they are shipped.
  build: {
    ...bundling().build,
    outDir: resolve(process.env.WINDFALL_GALLERY_DIR ?? '.cache/gallery'),
    emptyOutDir: true,
    rolldownOptions: { input: [resolve(root, 'index.html'), resolve(root, 'frame.html')] },
  },
} satisfies UserConfig);
