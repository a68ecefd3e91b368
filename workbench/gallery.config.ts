import { resolve } from 'node:path';
import { mergeConfig, type UserConfig } from 'vite';
import { bundling } from '../scripts/bundling.ts';
import { pictures } from '../scripts/pictures.ts';
import { hotReload } from './hot-reload.ts';

const USUAL_PORT = 9002;
const root = resolve('workbench/gallery');

export default mergeConfig(await hotReload('gallery', USUAL_PORT), {
  root,
  base: './',
  plugins: [pictures()],
  // Only the tests build it, and they should see the styles as they are shipped.
  build: {
    ...bundling().build,
    outDir: resolve(process.env.WINDFALL_GALLERY_DIR ?? '.cache/gallery'),
    emptyOutDir: true,
    rolldownOptions: { input: [resolve(root, 'index.html'), resolve(root, 'frame.html')] },
  },
} satisfies UserConfig);
