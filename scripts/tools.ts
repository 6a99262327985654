import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT: string = join(import.meta.dirname, '..');
export const RELEASE_FOLDER: string = join(ROOT, 'release');
/**
 * How long a test waits for a condition. Only failures reach it, so it is long enough for a very busy
 * machine.
 */
export const TIMEOUT_MS = 120_000;

/**
 * Runs a package's command with the current Node. It needs no shell, so it works the same on every system.
 */
export async function runTool(packageName: string, command: string, args: readonly string[]): Promise<void> {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  console.log(`> ${[command, ...args].join(' ')}`);
  const tool = spawn(
    process.execPath,
    [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args],
    { cwd: ROOT, stdio: 'inherit' },
  );
  const [exitCode] = (await once(tool, 'exit')) as [number | null];
  if (exitCode !== 0) throw new Error(`${command} failed.`);
}

/** A data folder that the first release wrote. */
export const SAMPLE_DATA: string = join(ROOT, 'main/store/samples/v1');
