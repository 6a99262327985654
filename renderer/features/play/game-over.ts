import { signal } from '@preact/signals';
import type { Reply } from '#shared/ipc';
import type { Match } from '#shared/play/match';
import type { StoredResult } from '#shared/play/match-events';
import { ignoreAbort, sleep } from '../../platform/abort';
import type { Platform } from '../../platform/platform';
import type { Award } from '../progress/awards';
import type { ScoreTables } from '../progress/score-tables';
import { describeGamesSoFar, endingOf, type Ending } from './ending';

/** How long the board has the ending to itself. */
const BOARD_MS = 1200;
export const COUNT_MS = 900;
/** How long the panel can be read before the native dialog comes. */
const READ_MS = 1200;
const RECORD_READ_MS = 2200;
/** A press this soon after the last move is the rest of a double click. */
const LATE_PRESS_MS = 350;
/** Out of play, these press a button and go back. */
const PAD_MENU_BUTTONS = ['Button0', 'Button1'];

export type Answer = Exclude<Reply<'showGameOver'>['answer'], 'board'>;

export interface ShownEnding {
  ending: Ending;
  /** The score counts up, then the rest is `revealed`, and at last the panel is `ready` and takes the focus. */
  phase: 'counting' | 'revealed' | 'ready';
  /** The panel then has no buttons until it is ready, and leaves speaking to the dialog. */
  usesDialog: boolean;
}

interface Dependencies extends Pick<
  Platform,
  'main' | 'settings' | 'modals' | 'locale' | 'reportError' | 't'
> {
  sound: Pick<Platform['sound'], 'play'>;
  inputIdle: Pick<Platform['inputIdle'], 'wait' | 'nextPress'>;
  gamepads: Pick<Platform['gamepads'], 'isInUse' | 'listen'>;
  scores: Pick<ScoreTables, 'find'>;
  awardsOf(match: Match, signal: AbortSignal): Promise<Award[]>;
  figuresOf(match: Match): { label: string; values: string[] }[];
  onAnswer(answer: Answer, match: Match, ending: Ending): void;
}

/** Plays each game's ending out once: on the board, then in the panel, and then by default in the native dialog. */
export class GameOverFlow {
  readonly shown = signal<ShownEnding | null>(null);
  /** They may come a little later than the rest, since the engine sets a daily's target. */
  readonly awards = signal<readonly Award[]>([]);
  /** When each match ended whose results have not been shown yet. */
  private readonly endedAt = new WeakMap<Match, number>();
  private presentation = new AbortController();

  constructor(private readonly deps: Dependencies) {}

  /** Notes when a match ends. */
  follow(match: Match): void {
    match.subscribe(({ type }) => {
      if (type === 'end' && match.policy.isRanked) this.endedAt.set(match, performance.now());
    });
  }

  /** For a match that is stored and on the screen. */
  present(match: Match, stored: StoredResult): void {
    this.withdraw();
    this.presentation = new AbortController();
    this.conclude(match, stored, this.presentation.signal).catch(ignoreAbort);
  }

  /** Takes away what is shown or still to come. */
  withdraw(): void {
    this.presentation.abort();
    this.shown.value = null;
    this.awards.value = [];
  }

  answer(answer: Answer, match: Match, ending: Ending): void {
    this.deps.onAnswer(answer, match, ending);
  }

  private async conclude(match: Match, { key, placing }: StoredResult, signal: AbortSignal): Promise<void> {
    const { main, settings, modals, gamepads } = this.deps;
    const awarded = this.loadAwards(match, signal);
    const ending = endingOf(match, placing, await main.ask('compareGame', { game: match.game.id, key }));
    const endedAt = this.endedAt.get(match);
    // A gamepad cannot answer a native dialog.
    const wantsDialog = (): boolean =>
      !settings.value.resultsInWindow && !match.winsToCarry && !gamepads.isInUse && !modals.isOpen;
    const usesDialog = endedAt !== undefined && wantsDialog();
    const show = (phase: ShownEnding['phase']): void => {
      signal.throwIfAborted();
      this.endedAt.delete(match);
      this.shown.value = { ending, phase, usesDialog };
    };
    if (endedAt !== undefined)
      await this.playOut(match, { ending, usesDialog, endedAt, awarded, show }, signal);
    await awarded;
    signal.throwIfAborted();
    const answer = usesDialog && wantsDialog() ? await this.ask(match, ending) : 'board';
    show('ready');
    if (answer !== 'board') this.answer(answer, match, ending);
  }

  /** The results go on without the awards if those fail. */
  private async loadAwards(match: Match, signal: AbortSignal): Promise<void> {
    try {
      const awards = await this.deps.awardsOf(match, signal);
      if (!signal.aborted) this.awards.value = awards;
    } catch (error) {
      if (!signal.aborted) this.deps.reportError(error);
    }
  }

  private celebrateAwards(signal: AbortSignal): void {
    if (!signal.aborted && this.awards.value.some(({ kind }) => kind !== 'missed'))
      this.deps.sound.play('medal');
  }

  /** Resolves when all has been shown and the player's hands are at rest. */
  private async playOut(
    match: Match,
    steps: Omit<ShownEnding, 'phase'> & {
      endedAt: number;
      awarded: Promise<void>;
      show: (phase: ShownEnding['phase']) => void;
    },
    signal: AbortSignal,
  ): Promise<void> {
    const { gamepads, inputIdle, modals, sound } = this.deps;
    const { ending, usesDialog, endedAt, awarded, show } = steps;
    const finished = new AbortController();
    const playing = AbortSignal.any([signal, finished.signal]);
    const skipped = this.deliberatePress(match, endedAt, playing).catch(ignoreAbort);
    const pause = (ms: number): Promise<void> => Promise.race([sleep(ms, playing), skipped]);
    const stopGuarding = gamepads.listen(
      ({ input, isDown }) => isDown && !modals.isOpen && PAD_MENU_BUTTONS.includes(input),
    );
    try {
      await pause(endedAt + BOARD_MS - performance.now());
      if (ending.score) {
        show('counting');
        await pause(COUNT_MS);
      }
      show('revealed');
      if (ending.recordTitle) sound.play('best');
      else void awarded.then(() => this.celebrateAwards(signal));
      if (usesDialog) await pause(ending.recordTitle ? RECORD_READ_MS : READ_MS);
      await inputIdle.wait(0, playing);
    } finally {
      finished.abort();
      stopGuarding();
    }
  }

  /** In a real-time game, the keys of the last moments go on for a while. A press counts only after they have stopped. */
  private async deliberatePress(match: Match, endedAt: number, signal: AbortSignal): Promise<void> {
    const { inputIdle } = this.deps;
    if (match.game.realTime) await inputIdle.wait(endedAt + LATE_PRESS_MS, signal);
    else await sleep(endedAt + LATE_PRESS_MS - performance.now(), signal);
    await inputIdle.nextPress(signal);
  }

  private async ask(match: Match, ending: Ending): Promise<Reply<'showGameOver'>['answer']> {
    const { main, settings, t } = this.deps;
    const { answer, resultsInWindow } = await main.ask('showGameOver', {
      title: t(ending.recordTitle ?? ending.title),
      message: t(match.game.describeResult(match.state, match.session.meta)),
      detail: this.dialogDetail(match, ending),
      level: ending.suggestion?.level,
      exit: ending.exit,
    });
    if (resultsInWindow) settings.change({ resultsInWindow });
    return answer;
  }

  private dialogDetail(match: Match, { gap, placing, isTallied, suggestion }: Ending): string {
    const { locale, scores, settings, t } = this.deps;
    const { game, leaderboardKey } = match;
    const table = isTallied ? scores.find(game.id, leaderboardKey) : undefined;
    const soFar = table ? describeGamesSoFar(table.tally, game.outcomes(leaderboardKey)) : [];
    const figures = settings.value.showsResultFigures ? this.deps.figuresOf(match) : [];
    const paragraphs = [
      [gap && t(gap), ...this.awards.value.map(({ text }) => t(text))],
      [
        locale.join(game.describeLeaderboard(leaderboardKey)),
        placing && t(placing),
        soFar.length > 0 && t('ending.tally', { counts: locale.join(soFar) }),
      ],
      figures.map(({ label, values }) => t('gameOver.figure', { label, value: values.join(' / ') })),
      [suggestion && t(suggestion.reason)],
    ];
    return paragraphs
      .map((lines) => lines.filter(Boolean).join('\n'))
      .filter(Boolean)
      .join('\n\n');
  }
}
