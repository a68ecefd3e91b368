import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export const BUILDS = resolve(process.env.WINDFALL_TEST_BUILDS ?? '.cache/test-builds');

/** The shipped builds, except that their defaults lead nowhere: each test points a copy at its own broker. */
export default function build() {
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    WINDFALL_OUT_DIR: BUILDS,
    WXT_BROKER_URL: 'ws://127.0.0.1:1/',
    WXT_ICE_SERVERS: '[]',
    WXT_PAGE_URL: '',
  };
  for (const script of ['build', 'build:firefox', 'build:web']) {
    execFileSync('npm', ['run', '--silent', script], { env, shell: process.platform === 'win32' });
  }
}
