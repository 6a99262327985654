#!/usr/bin/env node
import { join } from 'node:path';
import { openGameFile } from '../game-files';
import { launchApp } from '../launcher/launch';
import { runProgram } from './program';

const PACKAGE_FOLDER = join(import.meta.dirname, '../..');
const args = process.argv.slice(2);

// A reader such as `head` may stop listening, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const exitCode = await runProgram(args, {
  allowsChromiumFlags: false,
  open({ file }) {
    if (file) openGameFile(file);
    return launchApp(PACKAGE_FOLDER, args);
  },
});
process.exitCode = exitCode ?? 0;
