import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,shared,bench}/**/*.test.ts'],
    isolate: false,
    testTimeout: 60_000,
    setupFiles: 'shared/testing/setup.ts',
  },
});
