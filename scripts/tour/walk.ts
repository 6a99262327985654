// Visits every screen of the real app, for the screenshots and for tests that apply to all screens.
import { rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_IDS } from '#shared/games';
import { loadTranslator } from '#shared/text/translator';
import type { DrivenApp } from '../driven-app';
import { SAMPLE_DATA } from '../tools';
import { course } from './course';
import { drills } from './drills';
import { games } from './games';
import { home } from './home';
import { household } from './household';
import { library } from './library';
import { lists } from './lists';
import { newcomer } from './newcomer';
import { reviews } from './reviews';
import { settings } from './settings';
import { Tour, type TourOptions } from './tour';

type Parts = Record<string, (tour: Tour) => Promise<void>>;

const WITH_NO_DATA: Parts = { newcomer, settings };
/** The drills are made by the reviews. */
const WITH_SAMPLE_DATA: Parts = { reviews, home, lists, course, drills, games, library, household };

export const PART_NAMES: readonly string[] = Object.keys({ ...WITH_NO_DATA, ...WITH_SAMPLE_DATA });

export async function walk(
  app: DrivenApp,
  options: TourOptions,
  wanted: readonly string[] = PART_NAMES,
): Promise<void> {
  const tour = new Tour(app, options, await loadTranslator(options.language));
  const run = async (parts: Parts, settings: Parameters<Tour['start']>[0]): Promise<void> => {
    const chosen = Object.keys(parts).filter((name) => wanted.includes(name));
    if (chosen.length === 0) return;
    await tour.start(settings);
    for (const name of chosen) await parts[name](tour);
    await tour.quit();
  };
  await run(WITH_NO_DATA, {});
  for (const folder of ['index', 'autosave'])
    rmSync(join(app.dataDir, folder), { recursive: true, force: true });
  await cp(SAMPLE_DATA, app.dataDir, { recursive: true });
  await run(WITH_SAMPLE_DATA, {
    learned: GAME_IDS.map((game) => `guide.${game}`),
    resultsInWindow: true,
    backgroundReviews: false,
  });
}
