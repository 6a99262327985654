import { chmodSync } from 'node:fs';
import { path7za } from '7zip-bin';
import { ensureRuntime } from '../../main/launcher/runtime';
import { ROOT, runTool } from '../tools';
import { run as build } from './build';

/** Arguments go to electron-builder. */
export async function run(args: string[]): Promise<void> {
  await build();
  const runtime = ensureRuntime(ROOT);
  const flags = ['--publish', 'never', ...args];
  if (runtime.source !== 'official') {
    // Without Electron's downloads, electron-builder's own are out of reach too. A tar.gz needs only 7-Zip.
    chmodSync(path7za, 0o755);
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= path7za;
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
    flags.push(`--config.electronDist=${runtime.folder}`, `--config.electronVersion=${runtime.version}`);
    if (args.length === 0 && process.platform === 'linux') flags.push('--linux', 'tar.gz');
  }
  await runTool('electron-builder', 'electron-builder', flags);
}
