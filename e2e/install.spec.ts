// The app as it is handed out: each form is put outside the checkout, and a game is played in it.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listPackage } from '@electron/asar';
import { expect, test } from '@playwright/test';
import { IS_ROOT } from '../main/launcher/system';
import { electronExecutable } from '../scripts/driven-app';
import { SpawnedApp } from '../scripts/spawned-app';
import { ROOT } from '../scripts/tools';

const NOBODY = 65_534;

test.skip(process.platform !== 'linux', 'these are the forms for Linux');
test.describe.configure({ timeout: 240_000 });

let folder: string;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'linework пакет '));
  chmodSync(folder, 0o777);
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const run = (command: string, args: string[], options = {}) =>
  execFileSync(command, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 200_000,
    killSignal: 'SIGKILL',
    ...options,
  });

/** Loses a game to the computer, which shows that the page, the engines and the store all work. */
async function playAGame(command: string, flags: string[], options = {}) {
  const dataDir = join(mkdtempSync(join(folder, 'home-')), 'data');
  chmodSync(dirname(dataDir), 0o777);
  const env = {
    ...process.env,
    HOME: dirname(dataDir),
    ELECTRON_OVERRIDE_DIST_PATH: dirname(electronExecutable()),
  };
  const app = new SpawnedApp(command, [...flags, '--data-dir', dataDir, '--lang', 'en', '--game', 'gomoku'], {
    env,
    cwd: folder,
    ...options,
  });
  try {
    await app.withPage(async (page) => {
      await page.getByRole('gridcell', { name: 'h8, empty' }).click();
      await expect(page.getByRole('status')).toContainText('Move 3');
      await page.getByRole('button', { name: 'Resign' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
      await expect.poll(() => readdirSync(dataDir)).toEqual(expect.arrayContaining(['games', 'scores']));
    });
  } finally {
    await app.kill();
  }
}

test('the tar.gz holds built files alone, is hardened, and plays, also for a user who is not root', async () => {
  run('npm', ['run', 'package', '--', '--linux', 'tar.gz', `--config.directories.output=${folder}/release`], {
    cwd: ROOT,
  });
  const [archive] = readdirSync(join(folder, 'release')).filter((file) => file.endsWith('.tar.gz'));
  const unpacked = join(folder, 'unpacked');
  mkdirSync(unpacked);
  run('tar', ['-xzf', join('release', archive), '-C', unpacked, '--strip-components=1']);
  const program = join(unpacked, 'linework');
  const asar = join(unpacked, 'resources/app.asar');

  expect(readdirSync(join(unpacked, 'locales'))).toEqual(['en-US.pak', 'ru.pak', 'zh-CN.pak']);
  // Electron's placeholder stays where electron-builder is handed a runtime of ours.
  expect(readdirSync(join(unpacked, 'resources')).filter((file) => file !== 'default_app.asar')).toEqual([
    'app.asar',
  ]);
  expect(
    listPackage(asar, { isPack: false }).filter(
      (file) => !/^\/(dist($|\/)|package\.json$)/.test(file) || /\.(ts|map)$/.test(file),
    ),
  ).toEqual([]);
  expect(statSync(asar).size).toBeLessThan(10_000_000);

  // With its fuse intact, this variable would turn the program into Node.
  const flags = IS_ROOT ? ['--no-sandbox'] : [];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  expect(run(program, [...flags, 'engine', 'gomoku'], { env, input: 'START 15\nBEGIN\nEND\n' })).toBe(
    'OK\n7,7\n',
  );

  await playAGame(program, flags);
  if (IS_ROOT) await playAGame(program, [], { uid: NOBODY, gid: NOBODY });
});

test('a release refuses a runtime that is not the official one', () => {
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: dirname(electronExecutable()) };
  expect(() => run('npm', ['run', 'package', '--', '--release'], { cwd: ROOT, env })).toThrow(
    'A release needs the official Electron',
  );
});

for (const [form, source] of Object.entries({
  'an npm tarball': () =>
    join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT }).trim()),
  // This is the last commit, and not the working tree.
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
})) {
  test(`linework installed from ${form} plays`, async () => {
    run('npm', ['install', '--prefix', join(folder, 'prefix'), '--no-audit', '--no-fund', source()]);
    await playAGame(join(folder, 'prefix/node_modules/.bin/linework'), []);
  });
}
