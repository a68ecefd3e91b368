// npm run screenshots [-- FOLDER]
// Redraws the pictures in the docs from the real extension. With a folder, saves every screen there instead.
import { mkdirSync } from 'node:fs';
import build from './e2e/support/build.ts';
import { Evening } from './e2e/support/evening.ts';
import { filmRound } from './e2e/support/film.ts';
import { stillness } from './e2e/support/looks.ts';
import { tour } from './e2e/support/tour.ts';

const FILM = 'docs/pictures/round.webp';
const WIDE = { width: 1280, height: 720 };
const WIDE_PAGES = ['welcome', 'import', 'editor', 'big-table'];
const DARK = ['reading', 'house-rules'];
/** Each picture, and the screens that stand side by side in it. */
const PICTURES = {
  game: ['playing', 'reading', 'verdict', 'winner'],
  lobby: ['home', 'lobby', 'house-rules', 'decks'],
  writing: ['lobby-guest', 'writing'],
  editor: ['editor'],
  'big-table': ['big-table'],
};

const [everyScreenTo] = process.argv.slice(2);
const shots = new Map();

build();
if (!everyScreenTo) {
  const cast = await Evening.begin();
  await filmRound(cast, FILM).finally(() => cast.close());
  console.log(FILM);
}
const friends = await Evening.begin();
try {
  await tour(
    friends,
    async (name, page) => {
      if (WIDE_PAGES.includes(name)) await page.setViewportSize(WIDE);
      await page.mouse.move(0, 0);
      await page.emulateMedia({ colorScheme: DARK.includes(name) ? 'dark' : 'light' });
      await stillness(page);
      shots.set(name, await page.screenshot({ path: everyScreenTo && `${everyScreenTo}/${name}.png` }));
    },
    { deviceScaleFactor: 1.5, viewport: { width: 360, height: 660 } },
  );

  const { page } = await friends.player({
    url: `${friends.pageUrl}defaults.json`,
    deviceScaleFactor: 1.5,
    viewport: { width: 1600, height: 800 },
  });
  mkdirSync('docs/pictures', { recursive: true });
  for (const [picture, names] of everyScreenTo ? [] : Object.entries(PICTURES)) {
    const images = names.map(
      (name) =>
        `<img srcset="data:image/png;base64,${shots.get(name).toString('base64')} 1.5x" style="border-radius:14px">`,
    );
    await page.setContent(
      `<main style="display:inline-flex;gap:18px;padding:18px;background:#d9d0c1">${images.join('')}</main>`,
    );
    await page.locator('main').screenshot({ path: `docs/pictures/${picture}.png` });
    console.log(`docs/pictures/${picture}.png`);
  }
} finally {
  await friends.close();
}
process.exit(0);
