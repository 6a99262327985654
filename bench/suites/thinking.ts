import { withApp, type DrivenApp } from '../../scripts/driven-app';
import { report } from '../figures';
import { describeGaps, frameGaps } from '../frame-probe';

const SECONDS = 10;

const SCENES: Record<string, (app: DrivenApp) => Promise<unknown>> = {
  'Gomoku, the analysis board': async (app) => {
    await app.start(app.write('position.sgf', '(;AB[hh][jg]AW[hg]PL[W])'));
    await app.page.locator('.analysis button').first().waitFor();
  },
  'Blocks, watching a game against level 8': async (app) => {
    app.write('settings.json', { rules: { blocks: { mode: 'versus', opponent: { level: 8 } } } });
    await app.start('--game', 'blocks', '--seed', '1');
    await app.press('ControlOrMeta+d');
    await app.status.getByText('Playing').waitFor();
  },
  'Lines, watching': async (app) => {
    await app.start('--game', 'lines', '--seed', '1');
    await app.press('ControlOrMeta+d');
    await app.status.getByText('in 1 move').waitFor();
  },
};

/** The window's frame rate while an engine thinks. */
export async function run(): Promise<void> {
  for (const [name, enter] of Object.entries(SCENES)) {
    await withApp(async (app) => {
      await enter(app);
      report(name, describeGaps(await frameGaps(app.page, SECONDS)));
    });
  }
}
