import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { nodeBundles, rendererBundle } from '../bundles';
import { ROOT } from '../tools';

export async function buildMain(): Promise<void> {
  for (const bundle of nodeBundles) await build(bundle);
  chmodSync(join(ROOT, 'dist/cli/linework.js'), 0o755);
  copyFileSync(join(ROOT, 'assets/icon.png'), join(ROOT, 'dist/icon.png'));
}

export async function run(): Promise<void> {
  await buildMain();
  await build(rendererBundle);
}
