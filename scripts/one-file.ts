import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import type { Defaults } from '../lib/platform/defaults.ts';
import { FILE_NAME, labelled } from '../lib/platform/game-file.ts';
import { filesIn, zipped } from './files.ts';
import { inEveryLanguage, languageFiles } from './languages.ts';
import { pictureFiles } from './pictures.ts';

/** Chats and e-mail refuse much more. */
const MOST_BYTES = 5_000_000;

/** Finishes a page whose code and styles are already inlined: it adds the assets, the licences and a policy. */
export function oneFile(defaults: Defaults): Plugin {
  return {
    name: 'one-file',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const [page, licences] = [takeFrom(bundle, 'index.html'), takeFrom(bundle, 'licences.txt')];
        const strays = Object.keys(bundle);
        if (strays.length > 0) this.error(`The game as a file cannot load ${strays.join(', ')}.`);
        const made = Object.entries({ ...pictureFiles(), ...languageFiles() }).map(([path, text]) => [
          path,
          Buffer.from(text),
        ]);
        const assets = Buffer.from(zipped({ ...filesIn('public'), ...Object.fromEntries(made) })).toString(
          'base64',
        );
        const body = `<body>
    ${wordsWithoutScripts()}
    <script id="assets" type="application/zip">${assets}</script>
    <script id="licences" type="text/plain">${licences}</script>
  </body>`;
        const whole = page
          .replace('<title>', (title) => `${policyFor(page)}\n    ${title}`)
          .replace(/<body><\/body>(?=\s*<\/html>\s*$)/, () => body);
        const source = labelled(whole, { invitation: '', defaults });
        if (Buffer.byteLength(source) >= MOST_BYTES)
          this.error(`The game as a file has ${Buffer.byteLength(source)} bytes. It must stay under 5 MB.`);
        this.emitFile({ type: 'asset', fileName: FILE_NAME, source });
      },
    },
  };
}

function takeFrom(bundle: Rolldown.OutputBundle, name: string): string {
  const { source } = bundle[name] as Rolldown.OutputAsset;
  delete bundle[name];
  return String(source);
}

function wordsWithoutScripts(): string {
  const sections = inEveryLanguage((words) => {
    const lines = (['why', 'computer', 'phone'] as const).map((line) => words.text(`invite.preview.${line}`));
    return `<h1>${words.text('invite.preview.title')}</h1><p>${lines.join('</p><p>')}</p>`;
  });
  return `<aside id="without-scripts">${sections}</aside>`;
}

/** Runs the game's own script and no other. It is framed by itself when it is kept on top. */
function policyFor(page: string): string {
  const [, code = ''] = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(page) ?? [];
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    'worker-src blob:',
    'connect-src ws: wss:',
    "frame-src 'self' file:",
    "base-uri 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`;
}
