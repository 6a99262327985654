import { join } from 'node:path';
import { opensAsReference } from '../explorer/large-files';
import { firstGameIn, loadGameFile } from '../files/game-files';
import { launchApp } from '../launcher/launch';
import { runProgram } from './program';

const PACKAGE_FOLDER = join(import.meta.dirname, '../..');

/** Runs the command line under plain Node, which starts Electron only to open the window. */
export async function runInNode(args: readonly string[]): Promise<void> {
  const exitCode = await runProgram(args, {
    allowsChromiumFlags: false,
    openStdin: () => process.stdin,
    async open({ file, encoding }) {
      // Report a bad file in the terminal, before a window opens.
      if (file && !(await opensAsReference(file))) await firstGameIn(loadGameFile(file), encoding);
      return launchApp(PACKAGE_FOLDER, args);
    },
  });
  process.exitCode = exitCode ?? 0;
}
