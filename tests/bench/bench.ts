// npm run bench -- [--json] [--only WORD] [--built]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import build from '../e2e/support/build.ts';
import { Evening } from '../e2e/support/evening.ts';
import { tableOf } from './figures.ts';

/** Each is a file in groups/. One that is `required` measures bytes or sizes, and must not fail. */
const GROUPS = [
  { name: 'bytes', required: true },
  { name: 'moves' },
  { name: 'relay' },
  { name: 'takeovers' },
  { name: 'scripts', browsers: true, required: true },
  { name: 'phone', browsers: true },
  { name: 'tap', browsers: true },
  { name: 'paint', browsers: true },
  { name: 'relayed-paint', browsers: true },
  { name: 'stage', browsers: true },
  { name: 'popup', browsers: true },
  { name: 'join', browsers: true },
  { name: 'cpu', browsers: true },
  { name: 'call', browsers: true },
  { name: 'heap', browsers: true },
  { name: 'succession', browsers: true },
  { name: 'import', browsers: true },
];

const GROUP_MS = 10 * 60_000;

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, only: { type: 'string', default: '' }, built: { type: 'boolean' } },
});
const word = flags.only.toLowerCase();
const named = GROUPS.filter(({ name }) => name === word);
const chosen = named.length > 0 ? named : GROUPS.filter(({ name }) => name.includes(word));
if (chosen.length === 0) {
  console.error(`No group matches “${flags.only}”. There are: ${GROUPS.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

async function run({ name, browsers, required }) {
  console.error(`Measuring ${name}…`);
  const evening = browsers && (await Evening.begin());
  try {
    const { measure } = await import(`./groups/${name}.ts`);
    const overdue = sleep(GROUP_MS, undefined, { ref: false }).then(() => {
      throw new Error(`The ${name} group did not finish.`);
    });
    return await Promise.race([measure(evening), overdue]);
  } catch (error) {
    // The other groups' figures are still worth having.
    console.error(error);
    return [{ name: `The ${name} group`, value: null, target: null, met: false, required }];
  } finally {
    if (evening) await evening.close();
  }
}

if (!flags.built && chosen.some(({ browsers }) => browsers)) {
  console.error('Building…');
  build();
}
const figures = [];
for (const group of chosen) figures.push(...(await run(group)));

const report = flags.json ? JSON.stringify(figures, ['name', 'value', 'target', 'met'], 2) : tableOf(figures);
const status = figures.some(({ required, met }) => required && !met) ? 1 : 0;
// A group that failed may have left something running.
process.stdout.write(`${report}\n`, () => process.exit(status));
