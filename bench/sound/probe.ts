import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { ROOT } from '../../scripts/tools';
import type { Measurements } from './page';

/** Renders each effect in so many variations, and so many bars of each piece, in the given window. */
export async function measureSounds(page: Page, variations: number, bars: number): Promise<Measurements> {
  const lib = { entry: join(ROOT, 'bench/sound/page.ts'), name: 'offline', formats: ['iife' as const] };
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  });
  const [{ code }] = (built as Rolldown.RolldownOutput[])[0].output;
  return page.evaluate<Measurements>(
    `(() => { ${code}; return offline.measureAll(${variations}, ${bars}); })()`,
  );
}
