import { titleOf } from '#shared/games';
import type { Tour } from './tour';

async function newGame(tour: Tour, game: 'blocks' | 'gomoku', choice: string): Promise<void> {
  const { app, t } = tour;
  await app.chooseMore(t('options.title', { game: t(titleOf(game)) }));
  if (game === 'gomoku') await app.page.getByText(t('gomoku.moreRules')).click();
  await tour.choose(choice);
  await tour.visit(`${game}-other-options`, 'dialog');
  await app.page.locator('dialog .primary').click();
}

async function practice(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.choose(t('blocks.practice.tab', { tab: 'fumen' }));
  await app.button(t('blocks.fumen.add')).click();
  await tour.visit('blocks-fumen', '.practice textarea');
  await tour.choose(t('blocks.practice.tab', { tab: 'clears' }));
  await app.button(t('blocks.endless.start')).click();
  await tour.visit('blocks-endless', '.goal[data-phase=playing]');
  await app.button(t('blocks.endless.stop')).click();
  await app.button(t('blocks.clears.find')).click();
  await tour.visit('blocks-clears', '.clears .drawn');
}

export async function games(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.open('lines', t('lines.title'));
  await tour.visit('lines', '[role=grid]');
  await app.button(t('action.more')).click();
  await tour.visit('menu', '.menu');
  await app.press('Escape');
  await app.button(t('action.hint')).click();
  await tour.visit('question-help', 'dialog');
  await app.button(t('replace.keep')).click();
  await app.button(t('action.newGame')).click();
  await tour.visit('question-new-game', 'dialog');
  await app.button(t('replace.keep')).click();
  await tour.open('gomoku', t('gomoku.title'));
  await tour.visit('gomoku', '[role=grid]');
  await app.chooseMenuItem('study');
  await app.button(t('assist.agree')).click();
  await tour.visit('study', '.analysis button');
  await app.button(t('study.solve.ask', { name: 'vcf' })).click();
  await tour.visit('study-answer', '.answer:not(:has(progress))');
  await app.chooseMore(t('info.title'));
  await tour.visit('game-info', '.game-info');
  await app.button(t('action.cancel')).click();
  await app.button(t('diagram.export')).click();
  await tour.visit('export', '.export img');
  await app.press('Escape');
  await app.page.getByRole('radio', { name: t('explorer.title') }).click();
  await tour.visit('explorer-own', '.explorer :is(.empty, .total)');
  app.write('games.sgf', '(;PB[Player A]PW[Player B]EV[Spring Cup]RE[B+R];B[hh];W[ig];B[jf])');
  await app.answerFileDialogs('games.sgf');
  await app.button(t('explorer.add')).click();
  await app.page.getByRole('option', { name: 'games.sgf', selected: true }).waitFor({ state: 'attached' });
  await app.button(t('explorer.search')).click();
  await app.button(t('study.first')).click();
  await tour.visit('explorer', '.explorer .played-moves');
  await app.button(t('explorer.references')).click();
  await tour.visit('references', '.references');
  await app.press('Escape');
  await tour.open('gomoku', t('gomoku.title'));
  await app.button(t('gomoku.resign')).click();
  await tour.visit('question', 'dialog');
  await app.page.locator('dialog .primary').click();
  await tour.visit('gomoku-results', '.results');
  await newGame(tour, 'gomoku', t('gomoku.swap2'));
  await tour.visit('gomoku-swap2', '.prompt');
  await app.chooseMore(t('options.title', { game: t('gomoku.title') }));
  await tour.choose(t('gomoku.rules', { name: 'renju' }));
  await tour.choose(t('gomoku.yamaguchi'));
  await tour.choose(t('gomoku.otherClock'));
  await tour.visit('gomoku-tournament-options', '.other-clock');
  await app.page.locator('dialog .primary').click();
  await tour.visit('gomoku-yamaguchi', '.prompt');

  await tour.open('blocks', t('blocks.title'));
  await tour.visit('blocks-paused', '.well');
  await app.press('KeyP');
  await tour.visit('blocks', app.status.getByText(t('blocks.phase', { phase: 'playing', result: '' })));
  const results = app.page.locator('.results');
  while (!(await results.isVisible())) await app.press('Space');
  await tour.visit('blocks-results', '.results[data-phase=ready]');
  await app.chooseMore(t('options.title', { game: t('blocks.title') }));
  await app.page.getByText(t('blocks.option.more')).click();
  await tour.visit('blocks-rules', '.more-rules[open]');
  await app.button(t('blocks.custom.title')).click();
  await tour.visit('blocks-custom', '.custom-rules');
  await app.press('Escape');
  await newGame(tour, 'blocks', t('blocks.mode', { mode: 'versus' }));
  await tour.visit('blocks-versus', app.page.locator('.well').nth(1));
  await newGame(tour, 'blocks', t('blocks.mode', { mode: 'practice' }));
  await tour.visit('blocks-practice', '.practice');
  await practice(tour);
}
