import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Time-outs only catch a hang. Nothing is asserted about speed.
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', 'tests/network/**'],
          testTimeout: 120_000,
        },
      },
    ],
  },
});
