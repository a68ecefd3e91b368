import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../support/table.ts';
import { noted, under } from '../figures.ts';
import { DECK } from '../same-game.ts';
import { clickToPaint, found, paintScript } from '../stopwatch.ts';

const CARDS = { red: 24_000, green: 6_000 };
/** Longer than this between two frames is felt as a freeze. */
const STALL_MS = 200;

// A timer that should fire every 4 ms is held up by any task, layout or paint on the main thread.
const WATCH = `{
  let last = performance.now();
  globalThis.stall = 0;
  setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, 4);
  addEventListener('change', () => { globalThis.chosenAt = Date.now(); }, { capture: true, once: true });
  globalThis.previewAt = ${paintScript('document', found('[aria-label="Preview"]'))};
  null;
}`;

export async function measure(evening) {
  const player = await evening.player();
  const results = [];
  for (const [ending, text] of Object.entries(files())) {
    const path = join(evening.folder, `cards.${ending}`);
    writeFileSync(path, text);
    const result = await importFile(player, path);
    console.error(`  ${ending}: ${JSON.stringify(result)}`);
    results.push(result);
  }
  const worst = (pick) => Math.max(...results.map(pick));
  return [
    under(
      'Importing 30,000 cards, until saved and shown (ms)',
      worst(({ read, saved }) => read + saved),
      2_000,
    ),
    noted(
      'Of that, until the preview (ms)',
      worst(({ read }) => read),
    ),
    under(
      'Longest stall of the editor meanwhile (ms)',
      worst(({ stall }) => stall),
      STALL_MS,
    ),
  ];
}

async function importFile(player, path) {
  const page = await player.openView('tab.html?page=decks');
  await player.press('Import');
  await page.evaluate(WATCH);
  await page.locator('input[type=file]').setInputFiles(path);
  await player.sees('24,000 red cards, 6,000 green cards');
  const read = await page.evaluate('previewAt.then((at) => at - chosenAt)');
  const shown = paintScript('document', found('[aria-label^="Title of"]'));
  const saved = await clickToPaint(player.button('Save as a new deck'), page, shown);
  await page.waitForTimeout(500);
  const stall = await page.evaluate('stall');
  // So that the next import starts from an empty editor too.
  await player.press('Delete deck');
  await player.sees('Deleted');
  await page.close();
  return { read, saved: Math.round(saved), stall: Math.round(stall) };
}

/** Real titles and quips, numbered to make them differ. */
function files() {
  const pile = (colour) =>
    range(CARDS[colour]).map((index) => {
      const { title, note } = DECK[colour][index % DECK[colour].length];
      return { title: `${title} ${index}`, note };
    });
  const deck = { name: 'Huge', red: pile('red'), green: pile('green') };
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const rows = Object.keys(CARDS).flatMap((colour) =>
    deck[colour].map(({ title, note }) => [colour, title, note].map(quoted).join()),
  );
  return { csv: ['Pile,Title,Note', ...rows].join('\r\n'), json: JSON.stringify(deck) };
}
