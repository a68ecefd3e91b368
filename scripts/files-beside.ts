import type { Plugin } from 'vite';

/** Puts these SVG and JSON files beside a page, in its build and on its development server. */
export function filesBeside(name: string, make: () => Record<string, string>): Plugin {
  return {
    name,
    generateBundle() {
      for (const [fileName, source] of Object.entries(make()))
        this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      const files = new Map(Object.entries(make()));
      middlewares.use(({ url = '' }, response, next) => {
        const file = files.get(url.slice(1));
        if (!file) return next();
        response
          .setHeader('Content-Type', url.endsWith('.svg') ? 'image/svg+xml' : 'application/json')
          .end(file);
      });
    },
  };
}
