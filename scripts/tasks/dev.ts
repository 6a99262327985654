import { createServer } from 'vite';
import { launchApp } from '../../main/launcher/launch';
import { rendererBundle } from '../bundles';
import { ROOT } from '../tools';
import { buildMain } from './build';

/** The window reloads as its source changes. A change to `main/` needs a restart. */
export async function run(args: string[]): Promise<void> {
  await buildMain();
  const server = await createServer({ ...rendererBundle, logLevel: 'info', server: { host: '127.0.0.1' } });
  await server.listen();
  process.env.LINEWORK_DEV_SERVER = server.resolvedUrls?.local[0];
  try {
    process.exitCode = await launchApp(ROOT, args);
  } finally {
    await server.close();
  }
}
