import { fileURLToPath } from 'node:url';
import { build, mergeConfig } from 'vite';
import { bundling } from '../../../scripts/bundling.ts';

/** A file as one minified script, bundled as the product is. */
export async function bundle(url) {
  const input = fileURLToPath(url);
  const { output } = await build(
    mergeConfig(bundling(), {
      configFile: false,
      logLevel: 'silent',
      publicDir: false,
      define: { 'process.env.NODE_ENV': '"production"' },
      build: { write: false, rollupOptions: { input, output: { format: 'iife' } } },
    }),
  );
  return output[0].code;
}
