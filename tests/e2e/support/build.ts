import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export const BUILDS = resolve(process.env.WINDFALL_TEST_BUILDS ?? '.cache/test-builds');

export default function build() {
  if (process.env.WINDFALL_TEST_BUILT) return;
  for (const script of ['build', 'build:firefox', 'build:web']) runBuild(script, '.', BUILDS);
}

/** A shipped build, except that its defaults lead nowhere: each test points a copy at its own broker. */
export function runBuild(script, source, outDir) {
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    WINDFALL_OUT_DIR: outDir,
    WXT_BROKER_URL: 'ws://127.0.0.1:1/',
    WXT_ICE_SERVERS: '[]',
    WXT_PAGE_URL: '',
    WXT_RELAY_URL: '',
  };
  execFileSync('npm', ['run', '--silent', script], { cwd: source, env, shell: process.platform === 'win32' });
}
