import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { parse, parseJson } from '#shared/core/parse';
import { settingsSchema } from '#shared/settings';
import { LANGUAGES } from '#shared/text/translator';
import { withElectron } from '../display';
import { withApp } from '../driven-app';
import { ROOT } from '../tools';
import { PART_NAMES, walk } from '../tour/walk';
import { run as build } from './build';

/** The screens that the README and the docs show, each in a theme. */
const PICTURES: Partial<Record<string, 'dark' | 'light'>> = {
  home: 'dark',
  blocks: 'dark',
  lines: 'light',
  study: 'light',
  'review-gomoku': 'dark',
  library: 'light',
  daily: 'dark',
  'course-gomoku': 'light',
  settings: 'dark',
};

const OPTIONS = {
  all: { type: 'string' },
  parts: { type: 'string', default: PART_NAMES.join() },
  lang: { type: 'string', default: 'en' },
  size: { type: 'string', default: '1280x800' },
  scale: { type: 'string', default: '1' },
  settings: { type: 'string', default: '{}' },
} as const;

/** Makes the pictures of the docs from the real app. `--all FOLDER` puts every screen there instead. */
export async function run(args: string[]): Promise<void> {
  const { all, parts, lang, size, scale, settings } = parseArgs({ args, options: OPTIONS }).values;
  const [width, height] = size.split('x').map(Number);
  const wanted = parseJson(settings) as object;
  parse(settingsSchema, wanted, '--settings');
  const wantedParts = parse(v.array(v.picklist(PART_NAMES)), parts.split(','), '--parts');
  await build();
  await withElectron(() =>
    withApp((app) =>
      walk(
        app,
        {
          language: parse(v.picklist(LANGUAGES), lang, '--lang'),
          width,
          height,
          settings: wanted,
          flags: [`--force-device-scale-factor=${scale}`],
          async onScreen(name) {
            if (!all && !PICTURES[name]) return;
            if (!all) await app.page.emulateMedia({ colorScheme: PICTURES[name] });
            await app.page.locator('.toast.remark').waitFor({ state: 'detached' });
            // A theme change starts one frame later, and then fades in.
            await app.page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
            await app.page.waitForFunction(() =>
              document.getAnimations().every(({ playState }) => playState !== 'running'),
            );
            const path = join(all ?? join(ROOT, 'docs/pictures'), `${name}.png`);
            await app.page.screenshot({ path, animations: 'disabled' });
          },
        },
        wantedParts,
      ),
    ),
  );
}
