import { resolve } from 'node:path';
import prefresh from '@prefresh/vite';
import { normalizePath, type Plugin, type UserConfig } from 'vite';

/** Whoever imported a helper or a signal would go on using the old one. */
const MORE_THAN_COMPONENTS = /^export (const|let|(async )?function [a-z])|^(const|let) .*\bsignal\b/m;

/** Components and styles are swapped in place. After any other change, the page is loaded again. */
function reloadForTheRest(): Plugin {
  return {
    name: 'reload-for-the-rest',
    async hotUpdate({ type, file, modules, read }) {
      if (type !== 'update' || modules.length === 0 || file.endsWith('.css')) return undefined;
      if (file.endsWith('.tsx') && !MORE_THAN_COMPONENTS.test(await read())) return undefined;
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
}

/** What the two dev servers have in common. Each has a cache of its own, so both can run at once. */
export async function hotReload(name: string, port: number): Promise<UserConfig> {
  return {
    plugins: [await prefresh(), reloadForTheRest()],
    oxc: { jsx: { runtime: 'automatic' }, jsxRefreshInclude: /\.tsx$/ },
    cacheDir: resolve('.cache/vite', name),
    // A package that is found only when a worker starts would reload the page.
    optimizeDeps: { entries: ['*.html', normalizePath(resolve('components/**/*.worker.ts'))] },
    server: { host: '127.0.0.1', port },
  };
}
