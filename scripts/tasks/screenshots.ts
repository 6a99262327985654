import { join } from 'node:path';
import { withElectron } from '../display';
import { withApp } from '../driven-app';
import { ROOT } from '../tools';
import { run as build } from './build';

/** Makes the pictures in the README from the real app. */
export async function run(): Promise<void> {
  await build();
  await withElectron(() =>
    withApp(async (app) => {
      app.write('settings.json', { theme: 'ink' });
      const page = await app.start();
      await app.resize(1280, 800);
      await page.screenshot({ path: join(ROOT, 'docs/pictures/home.png'), animations: 'disabled' });
    }),
  );
}
