// Release 1, from git history, on the same machine as today's code. Without the history its figures are left out.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { hasHistory } from '../releases/commits.ts';
import { buildOf, importFrom, sourceOf } from '../releases/history.ts';
import { noted } from './figures.ts';

const asRelease1 = (figures) => figures.map(({ name, value }) => noted(`Release 1: ${name}`, value));

/** `measure` is given the address of release 1's own server and page. */
export async function onRelease1Page(evening, measure) {
  if (!hasHistory()) return [];
  const { startServer } = await importFrom(1, 'scripts/server.ts');
  const server = await startServer({ host: evening.host, port: 0, pageFolder: buildOf(1, 'web'), ice: [] });
  evening.afterwards(server.close);
  return asRelease1(await measure(`http://${evening.host}:${server.port}/`));
}

/** The same figures from release 1's own benchmark, in a group whose method has not changed. */
export async function fromRelease1Bench(group, figures) {
  if (!hasHistory()) return [];
  const env = { ...process.env, WINDFALL_TEST_BUILDS: join(buildOf(1, 'chrome-mv3'), '..') };
  const command = ['--import', 'tsx', 'tests/bench/bench.ts', '--json', '--built', '--only', group];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: sourceOf(1), env });
  return asRelease1(JSON.parse(stdout).filter(({ name }) => figures.some((ours) => ours.name === name)));
}
