import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { picturesNotice } from './pictures.ts';

/** Ships the licence of every package that ends up in a build, as most of them require. */
export function licences(untraced: string[] = []): Plugin {
  let builtApart: string[] = [];
  return {
    name: 'licences',
    // A plugin that runs a build of its own names that build's packages in `api.packages`.
    configResolved({ plugins }) {
      builtApart = plugins.flatMap(({ api }) => api?.packages ?? []);
    },
    generateBundle({ format }) {
      // The background and the overlay's frame are built apart, and use no package that the pages do not.
      if (format !== 'es') return;
      const paths = [
        ...this.getModuleIds(),
        ...[...untraced, ...builtApart].map((name) => `node_modules/${name}/`),
      ];
      const names = new Set(
        paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
      );
      const notices = [...names].sort().flatMap(noticeOf);
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: [readFileSync('LICENSE', 'utf8'), picturesNotice(), ...notices].join('\n\n'),
      });
    },
  };
}

function noticeOf(name: string): string[] {
  const folder = join('node_modules', name);
  const file = existsSync(folder) && readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return file ? [`==== ${name} ====\n\n${readFileSync(join(folder, file), 'utf8')}`] : [];
}
