import { matchReplay } from '#shared/blocks/testing/tetrio';
import type { Tour } from './tour';

async function bin(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.open('library', t('library.title'));
  await app.page.locator('.games [aria-haspopup]').first().click();
  await tour.visit('library-menu', '.menu');
  await app.button(t('library.delete')).click();
  await app.button(t('library.bin')).click();
  await tour.visit('bin', app.button(t('library.putBack')));
  await app.button(t('library.putBack')).click();
  await tour.visit('bin-empty', '.empty');
  await app.button(t('library.leaveBin')).click();
}

/** Every game of the file is illegal, so the library stays as it is. */
async function importing(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await app.chooseMore(t('encoding.import'));
  await tour.visit('import-encoding', 'dialog select');
  await app.button(t('action.cancel')).click();
  app.write('games.sgf', '(;PB[Ann]PW[Bo];B[hh];W[hh])'.repeat(3));
  await app.answerFileDialogs('games.sgf');
  await app.button(t('library.import')).click();
  await app.button(t('library.showProblems')).click();
  await tour.visit('import-problems', '.report li');
  await app.button(t('action.close')).click();
  // A real job would not last for as long as a screen is looked at.
  await app.announce({ type: 'job', job: { kind: 'restore', share: 0.4 } });
  await tour.visit('job', '.job');
  await app.announce({ type: 'job', job: null });
  app.write('match.ttrm', matchReplay({ pieces: 12 }, { pieces: 12 }));
  await app.answerFileDialogs('match.ttrm');
  await app.chooseMenuItem('open');
  await tour.visit('replay-match', '.transport');
}

export async function library(tour: Tour): Promise<void> {
  await bin(tour);
  await importing(tour);
}
