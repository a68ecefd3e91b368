import { setTimeout as sleep } from 'node:timers/promises';

/** For code that the benchmark shares, where Vitest's `expect.poll` cannot run. */
export async function until(holds, everyMs = 20) {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Still not so after a minute: ${holds}`);
    await sleep(everyMs);
  }
}
