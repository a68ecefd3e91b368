// npm run soak [-- COUNT [FIRST_SEED]]
import { simulate } from './support/simulation.ts';

const [count = 10_000, first = 0] = process.argv.slice(2).map(Number);
let failed = 0;
for (let seed = first; seed < first + count; seed++) {
  await simulate(seed).catch((error) => {
    failed++;
    console.error(`Seed ${seed} failed. Run it alone with: npm run soak -- 1 ${seed}\n${error.stack}\n`);
  });
  if ((seed - first + 1) % 500 === 0) console.log(`${seed - first + 1} of ${count}`);
}
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
