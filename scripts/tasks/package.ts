import { chmodSync } from 'node:fs';
import { path7za } from '7zip-bin';
import { ensureRuntime } from '../../main/launcher/runtime';
import { ROOT, runTool } from '../tools';
import { run as build } from './build';

const RELEASE = '--release';

/** Arguments go to electron-builder, but for `--release`, which refuses any runtime but the official one. */
export async function run(args: string[]): Promise<void> {
  const runtime = ensureRuntime(ROOT);
  if (args.includes(RELEASE) && runtime.source !== 'official')
    throw new Error(
      `A release needs the official Electron download, and the runtime here is the ${runtime.source} in ${runtime.folder}.`,
    );
  await build();
  const flags = ['--publish', 'never', ...args.filter((argument) => argument !== RELEASE)];
  if (runtime.source !== 'official') {
    // Without Electron's downloads, electron-builder's own are out of reach too. A tar.gz needs only 7-Zip.
    chmodSync(path7za, 0o755);
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= path7za;
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
    flags.push(`--config.electronDist=${runtime.folder}`, `--config.electronVersion=${runtime.version}`);
    if (process.platform === 'linux' && !args.some((argument) => /^(--dir|--linux|-l)$/.test(argument)))
      flags.push('--linux', 'tar.gz');
  }
  await runTool('electron-builder', 'electron-builder', flags);
}
