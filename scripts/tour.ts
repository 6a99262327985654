// Visits every screen of the real app, for the screenshots and for tests that apply to all screens.
import { rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { matchReplay } from '#shared/blocks/testing/tetrio';
import { GAME_IDS, titleOf } from '#shared/games';
import type { Settings } from '#shared/settings';
import { loadTranslator, type Language, type Translate } from '#shared/text/translator';
import type { DrivenApp } from './driven-app';
import { ROOT } from './tools';

export const SAMPLE_DATA: string = join(ROOT, 'main/store/samples/v1');

interface TourOptions {
  language: Language;
  width: number;
  height: number;
  settings?: Partial<Settings>;
  flags?: string[];
  /** The app runs twice: with no data, and with the sample data. */
  onStart?(): Promise<void>;
  onStop?(): void;
  /** Called on each screen. */
  onScreen(name: string): Promise<void>;
}

class Tour {
  constructor(
    private readonly app: DrivenApp,
    private readonly options: TourOptions,
    private readonly t: Translate,
  ) {}

  async walk(): Promise<void> {
    await this.start({});
    await this.asNewcomer();
    await this.helpAndSettings();
    await this.quit();
    for (const folder of ['index', 'autosave'])
      rmSync(join(this.app.dataDir, folder), { recursive: true, force: true });
    await cp(SAMPLE_DATA, this.app.dataDir, { recursive: true });
    await this.start({
      learned: GAME_IDS.map((game) => `guide.${game}`),
      resultsInWindow: true,
      backgroundReviews: false,
    });
    await this.reviews();
    await this.pages();
    await this.games();
    await this.bin();
    await this.importing();
    await this.household();
    await this.quit();
  }

  private async quit(): Promise<void> {
    await this.app.stop();
    this.options.onStop?.();
  }

  private async start(settings: Partial<Settings>): Promise<void> {
    const { app, options } = this;
    app.write('settings.json', { ...settings, ...options.settings });
    await app.start('--lang', options.language, ...(options.flags ?? []));
    await options.onStart?.();
    await app.resize(options.width, options.height);
  }

  private async visit(name: string, readyWhen: string | Locator): Promise<void> {
    const { page } = this.app;
    await (typeof readyWhen === 'string' ? page.locator(readyWhen) : readyWhen).first().waitFor();
    await page.waitForFunction(() => !document.querySelector('.photograph canvas:not(.drawn)'));
    await page.mouse.move(0, 0);
    await page.evaluate('document.fonts.ready.then(() => new Promise(requestAnimationFrame))');
    await this.options.onScreen(name);
  }

  private async open(command: string, title: string): Promise<void> {
    await this.app.chooseMenuItem(command);
    await this.app.page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
  }

  private choose(name: string): Promise<void> {
    return this.app.page.getByRole('radio', { name, exact: true }).check();
  }

  private async asNewcomer(): Promise<void> {
    const { app, t } = this;
    await this.visit('home-new', '.card');
    for (const list of ['library', 'scores', 'progress', 'drills'] as const) {
      await this.open(list, t(`${list}.title`));
      await this.visit(`${list}-empty`, '.empty');
    }
    for (const game of GAME_IDS) {
      await this.open(game, t(titleOf(game)));
      await this.visit(`${game}-guide`, '.guide');
      await app.button(t('options.title', { game: t(titleOf(game)) })).click();
      await this.visit(`${game}-options`, 'dialog');
      await app.button(t('action.close')).click();
    }
  }

  private async helpAndSettings(): Promise<void> {
    const { t } = this;
    await this.open('help', t('help.title'));
    for (const topic of [...GAME_IDS, 'keys'] as const) {
      await this.choose(t(topic === 'keys' ? 'keys.title' : titleOf(topic)));
      await this.visit(`help-${topic}`, '.page .panel');
    }
    await this.open('about', t('about.title'));
    await this.visit('about', 'details');
    await this.open('settings', t('settings.title'));
    await this.visit('settings', '.general');
    for (const page of ['handling', 'controls', 'blocks.look'] as const) {
      await this.choose(t(`${page}.title`));
      await this.visit(`settings-${page}`, '.field');
    }
    await this.choose(t('outside.title'));
    await this.visit('settings-engines', '.empty');
  }

  private async pages(): Promise<void> {
    const { app, t } = this;
    await this.open('home', t('app.name'));
    await this.visit('home', '.card');
    await this.open('library', t('library.title'));
    await this.visit('library', '.games li');
    for (const [list, readyWhen] of [
      ['scores', '.score-table'],
      ['progress', '.measure'],
    ] as const) {
      await this.open(list, t(`${list}.title`));
      for (const game of GAME_IDS) {
        await this.choose(t(titleOf(game)));
        await this.visit(`${list}-${game}`, readyWhen);
      }
    }
    await this.open('daily', t('daily.title'));
    await this.visit('daily', '.challenge');
    await this.open('puzzles', t('puzzles.title'));
    await this.visit('puzzles', '.puzzle-groups');
    await this.choose(t('problems.own'));
    await this.visit('puzzles-own', '.empty');
    await this.choose(t('gomoku.puzzle.vcf'));
    await app.button(t('puzzles.next')).click();
    await this.visit('puzzle', '.task');
    await this.open('openers', t('openers.title'));
    await this.visit('openers', '.opener-cards li:last-child canvas');
    // Every bag builds this one.
    await app.page.getByText(t('blocks.opener.name', { id: 'gamushiro' })).click();
    await this.visit('opener', '.about-opener .note:not(:empty)');
    await this.open('drills', t('drills.title'));
    await this.choose(t('gomoku.title'));
    await this.visit('drills', '.drill-cards');
    await app.button(t('review.practise')).click();
    await this.visit('drill', '.task');
    await app.button(t('drill.nudge')).click();
    await app.button(t('drill.show')).click();
    await this.visit('drill-answer', '.demonstration');
  }

  private async replayFinished(row: number): Promise<void> {
    const { app, t } = this;
    const finished = app.page.locator('.games li', { has: app.button(t('library.star')) });
    await finished.nth(row).locator('.opener').click();
  }

  /** The newest three finished games of the sample data have stale reviews, which are made again when they are opened. */
  private async reviews(): Promise<void> {
    const { app, t } = this;
    for (const [row, game] of ['gomoku', 'lines', 'blocks'].entries()) {
      await this.open('library', t('library.title'));
      await this.replayFinished(row);
      await this.visit(`review-${game}`, '.summary');
      await app.button(t('review.showMe')).click();
      await app.button(t('action.pause')).click();
      await app.button(t('replay.forward')).click();
      await this.visit(`show-me-${game}`, '.demonstration');
    }
    await this.pace();
  }

  /** The second newest game of Blocks is a sprint. */
  private async pace(): Promise<void> {
    const { app, t } = this;
    const listGames = async (label: string): Promise<void> => {
      await this.open('library', t('library.title'));
      await app.page.getByRole('combobox', { name: t('scores.game'), exact: true }).selectOption({ label });
    };
    await listGames(t('blocks.title'));
    await app.page
      .locator('.games li', { hasText: t('lines.title') })
      .first()
      .waitFor({ state: 'detached' });
    await this.replayFinished(1);
    await app.button(t('pace.title')).click();
    await this.visit('pace', '.pace .chart');
    await app.button(t('review.practise')).click();
    await this.visit('pace-drill', '.task');
    await listGames(t('library.anyGame'));
  }

  private async games(): Promise<void> {
    const { app, t } = this;
    await this.open('lines', t('lines.title'));
    await this.visit('lines', '[role=grid]');
    await app.button(t('action.hint')).click();
    await this.visit('question-help', 'dialog');
    await app.button(t('replace.keep')).click();
    await app.button(t('action.newGame')).click();
    await this.visit('question-new-game', 'dialog');
    await app.button(t('replace.keep')).click();
    await this.open('gomoku', t('gomoku.title'));
    await this.visit('gomoku', '[role=grid]');
    await app.chooseMenuItem('study');
    await app.button(t('assist.agree')).click();
    await this.visit('study', '.analysis button');
    await app.button(t('study.solve.ask', { name: 'vcf' })).click();
    await this.visit('study-answer', '.answer:not(:has(progress))');
    await app.button(t('info.title')).click();
    await this.visit('game-info', '.game-info');
    await app.button(t('action.cancel')).click();
    await app.page.getByRole('radio', { name: t('explorer.title') }).click();
    await this.visit('explorer-own', '.explorer :is(.empty, .total)');
    app.write('games.sgf', '(;PB[Player A]PW[Player B]EV[Spring Cup]RE[B+R];B[hh];W[ig];B[jf])');
    await app.answerFileDialogs('games.sgf');
    await app.button(t('explorer.add')).click();
    await app.page.getByRole('option', { name: 'games.sgf', selected: true }).waitFor({ state: 'attached' });
    await app.button(t('explorer.search')).click();
    await app.button(t('study.first')).click();
    await this.visit('explorer', '.explorer .played-moves');
    await app.button(t('explorer.references')).click();
    await this.visit('references', '.references');
    await app.press('Escape');
    await app.button(t('diagram.export')).click();
    await this.visit('export', '.export img');
    await app.press('Escape');
    await this.open('gomoku', t('gomoku.title'));
    await app.button(t('gomoku.resign')).click();
    await this.visit('question', 'dialog');
    await app.page.locator('dialog .primary').click();
    await this.visit('gomoku-results', '.results');
    await this.newGame('gomoku', t('gomoku.swap2'));
    await this.visit('gomoku-swap2', '.prompt');
    await app.button(t('options.title', { game: t('gomoku.title') })).click();
    await this.choose(t('gomoku.rules', { name: 'renju' }));
    await this.choose(t('gomoku.yamaguchi'));
    await this.choose(t('gomoku.otherClock'));
    await this.visit('gomoku-tournament-options', '.other-clock');
    await app.page.locator('dialog .primary').click();
    await this.visit('gomoku-yamaguchi', '.prompt');

    await this.open('blocks', t('blocks.title'));
    await this.visit('blocks-paused', '.well');
    await app.press('KeyP');
    await this.visit('blocks', app.status.getByText(t('blocks.phase', { phase: 'playing', result: '' })));
    const results = app.page.locator('.results');
    while (!(await results.isVisible())) await app.press('Space');
    await this.visit('blocks-results', results);
    await app.button(t('options.title', { game: t('blocks.title') })).click();
    await app.button(t('blocks.custom.title')).click();
    await this.visit('blocks-custom', '.custom-rules');
    await app.press('Escape');
    await this.newGame('blocks', t('blocks.mode', { mode: 'versus' }));
    await this.visit('blocks-versus', app.page.locator('.well').nth(1));
    await this.newGame('blocks', t('blocks.mode', { mode: 'practice' }));
    await this.visit('blocks-practice', '.practice');
    await this.practice();
  }

  private async practice(): Promise<void> {
    const { app, t } = this;
    await this.choose(t('blocks.practice.tab', { tab: 'fumen' }));
    await app.button(t('blocks.fumen.add')).click();
    await this.visit('blocks-fumen', '.practice textarea');
    await this.choose(t('blocks.practice.tab', { tab: 'clears' }));
    await app.button(t('blocks.endless.start')).click();
    await this.visit('blocks-endless', '.verdict[data-phase=playing]');
    await app.button(t('blocks.endless.stop')).click();
    await app.button(t('blocks.clears.find')).click();
    await this.visit('blocks-clears', '.clears .drawn');
  }

  private async newGame(game: 'blocks' | 'gomoku', choice: string): Promise<void> {
    const { app, t } = this;
    await app.button(t('options.title', { game: t(titleOf(game)) })).click();
    await this.choose(choice);
    await this.visit(`${game}-other-options`, 'dialog');
    await app.page.locator('dialog .primary').click();
  }

  private async bin(): Promise<void> {
    const { app, t } = this;
    await this.open('library', t('library.title'));
    await app.button(t('library.delete')).first().click();
    await app.button(t('library.bin')).click();
    await this.visit('bin', app.button(t('library.putBack')));
    await app.button(t('library.putBack')).click();
    await this.visit('bin-empty', '.empty');
    await app.button(t('library.leaveBin')).click();
  }

  /** Every game of the file is illegal, so the library stays as it is. */
  private async importing(): Promise<void> {
    const { app, t } = this;
    app.write('games.sgf', '(;PB[Ann]PW[Bo];B[hh];W[hh])'.repeat(3));
    await app.answerFileDialogs('games.sgf');
    await app.button(t('library.import')).click();
    await app.button(t('library.showProblems')).click();
    await this.visit('import-problems', '.report li');
    await app.button(t('action.close')).click();
    // A real job would not last for as long as a screen is looked at.
    await app.announce({ type: 'job', job: { kind: 'restore', share: 0.4 } });
    await this.visit('job', '.job');
    await app.announce({ type: 'job', job: null });
    app.write('match.ttrm', matchReplay({ pieces: 12 }, { pieces: 12 }));
    await app.answerFileDialogs('match.ttrm');
    await app.chooseMenuItem('open');
    await this.visit('replay-match', '.transport');
  }

  private async household(): Promise<void> {
    const { app, t } = this;
    // With a second unfinished game, the home screen links to the others.
    app.write('autosave/second.linework', {
      format: 'linework',
      version: 1,
      game: 'lines',
      start: { board: ['11.......', ...Array<string>(8).fill('.........')] },
    });
    const switcher = app.page.getByTitle(t('profiles.switch'));
    await this.open('settings', t('settings.title'));
    await app.button(t('profiles.add')).click();
    await app.page.locator('dialog').getByRole('textbox').fill('Alexandra');
    await this.visit('profile-new', 'dialog');
    await app.button(t('profiles.create')).click();
    await switcher.waitFor();
    await this.open('settings', t('settings.title'));
    await this.visit('settings-profile', '.profile-colors');
    await this.open('home', t('app.name'));
    await app.button(t('options.title', { game: t('gomoku.title') })).click();
    await this.choose(t('gomoku.twoPlayers'));
    await this.visit('gomoku-two-players', '.seat-names');
    await app.button(t('action.close')).click();
    await switcher.click();
    await this.visit('profiles', '.profiles');
    await app.page.locator('.profiles button').first().click();
    await this.visit('home-household', '.card .link');
    await this.open('library', t('library.title'));
    await app.button(t('library.everyone')).click();
    await this.visit('library-household', '.games li');
  }
}

export async function tour(app: DrivenApp, options: TourOptions): Promise<void> {
  return new Tour(app, options, await loadTranslator(options.language)).walk();
}
