import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// Time-outs only catch a hang: no test asserts anything about speed.

/** Vitest would leave a core idle, which on a small machine is half of them. */
const EVERY_CORE = { maxWorkers: '100%' };

const LONG = /\/(simulation|getting-in|whole-game|recovery)\.test\.ts$/;

/** With no earlier run to go by, Vitest leaves small files until last, and a long one would run on alone. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONG.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

/** Few files at once, since each runs several browsers. */
function inBrowsers(name: string, folder: string, filesAtOnce = 1): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`${folder}/*.test.ts`],
      globalSetup: 'tests/e2e/support/build.ts',
      // Suites that run at once must not build over each other's gallery.
      env: { WINDFALL_GALLERY_DIR: process.env.WINDFALL_GALLERY_DIR ?? `.cache/gallery-${name}` },
      maxWorkers: filesAtOnce,
      testTimeout: 420_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 45_000 } },
      // After the tests in memory. The projects of one group must have the same `maxWorkers`.
      sequence: { groupOrder: filesAtOnce },
    },
  };
}

export default defineConfig({
  test: {
    sequence: { sequencer: LongFirst },
    projects: [
      {
        test: {
          ...EVERY_CORE,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', 'tests/releases/**', '**/node_modules/**'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          ...EVERY_CORE,
          name: 'releases',
          include: ['tests/releases/*.test.ts'],
          testTimeout: 240_000,
        },
      },
      // No other suite runs beside this one to use the time that it spends waiting.
      inBrowsers('browser', 'tests/e2e', 2),
      inBrowsers('full', 'tests/e2e/full'),
      inBrowsers('looks', 'tests/e2e/looks'),
      inBrowsers('package', 'tests/e2e/package'),
      inBrowsers('releases-in-browsers', 'tests/e2e/releases'),
      inBrowsers('network', 'tests/e2e/network'),
    ],
  },
});
