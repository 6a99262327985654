import { computed, signal } from '@preact/signals';
import type { GomokuTasks } from '#shared/gomoku/engine-module';
import type { SearchResult } from '#shared/gomoku/engine/searcher';
import { createSharedTable } from '#shared/gomoku/engine/shared-table';
import type { Preferences } from '#shared/gomoku/preferences';
import type { GomokuState } from '#shared/gomoku/rules/position';
import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import { phrase } from '#shared/text/phrase';
import { abortableEffect, sleep } from '../../../platform/abort';
import type { RunTask } from '../../../platform/engine/engines';
import type { GameHost } from '../../contract';
import type { PointLabel } from '../explorer/explorer';
import { moveName } from '../hud/move-names';
import { legalPoint } from '../input/legal-point';
import { lastStoneSound, stoneSound } from '../sound/effects';
import { OutsideAnalyst } from '../outside/analyst';
import { Inquiry } from './inquiry';
import { toggleMark, type MarkTool } from './marking';
import type { Study } from './study';
import type { Symmetry } from './transform';

/** Other cores join only once the player stays on a position, since their threads take a while to start. */
const ASSIST_AFTER_MS = 500;

/** The analysis board's modes, what a click does in each, and the engine's running analysis. */
export class StudyController {
  /** The id of the side panel's tab. */
  readonly tab = signal('moves');
  readonly isSettingUp = computed(() => this.tab.value === 'setUp');
  readonly isEngineOn = computed(() => (this.host.settings.ofGame('gomoku') as Preferences).analyses);
  /** The stone that a click places while setting up. */
  readonly brush = signal<Stone>(BLACK);
  readonly tool = signal<MarkTool | 'stone'>('stone');
  /** What the text tool writes. */
  readonly text = signal('');
  readonly analysis = signal<SearchResult | null>(null);
  /** The line that the pointer is on. */
  readonly previewed = signal<readonly number[] | null>(null);
  /** What the explorer writes on the board. */
  readonly explored = signal<PointLabel[]>([]);
  readonly inquiry: Inquiry;
  readonly analyst: OutsideAnalyst;
  /** The solver shares the engine's worker, and its answer takes the place of the engine's lines. */
  private readonly isAnalysing = computed(
    () => this.isEngineOn.value && this.tab.value === 'moves' && !this.inquiry.answer.value,
  );

  constructor(
    private readonly host: Pick<
      GameHost,
      'sound' | 'toasts' | 't' | 'engines' | 'outsideEngines' | 'settings'
    >,
    private readonly study: Study,
    private readonly run: RunTask<GomokuTasks>,
    firstTab = 'moves',
  ) {
    this.tab.value = firstTab;
    this.analyst = new OutsideAnalyst(host.outsideEngines);
    this.inquiry = new Inquiry(study, run);
  }

  /** Analyses each position that is shown, until the function that it returns is called. */
  analyse(): () => void {
    return abortableEffect(async (signal) => {
      const { state } = this.study.shown.value;
      this.analysis.value = this.previewed.value = null;
      const show = (analysis: SearchResult | null): void => void (this.analysis.value = analysis);
      if (this.isAnalysing.value && !state.ending)
        await (this.analyst.analyse(state, signal, show) ?? this.analyseHere(state, signal, show));
    });
  }

  private async analyseHere(
    state: GomokuState,
    signal: AbortSignal,
    show: (analysis: SearchResult) => void,
  ): Promise<void> {
    const request = { state, sharedTable: createSharedTable() };
    const assist = async (): Promise<void> => {
      await sleep(ASSIST_AFTER_MS, signal);
      await this.host.engines.onSpareCores(
        'gomoku',
        'assistAnalysis' satisfies keyof GomokuTasks,
        request,
        signal,
      );
    };
    await Promise.all([this.run('analyse', request, signal, show), assist()]);
  }

  openTab(id: string): void {
    this.tab.value = id;
    this.tool.value = 'stone';
    this.inquiry.close();
  }

  /** A click on a point. */
  choose(cell: number): void {
    const { study, host } = this;
    const tool = this.tool.value;
    if (tool !== 'stone') study.mark(toggleMark(study.markup, cell, tool, this.text.value));
    else if (this.isSettingUp.value) {
      study.toggleStone(cell, this.brush.value);
      host.sound.play(stoneSound({ cell, stone: this.brush.value }, study.shown.value.state.rules.size));
    } else this.play(cell);
  }

  play(cell: number): void {
    const point = legalPoint(this.host, this.study.shown.value.state, cell);
    if (!point) return;
    this.study.play(point);
    this.host.sound.play(lastStoneSound(this.study.shown.value.state));
  }

  cut(): void {
    const { study, host } = this;
    if (study.path.length === 0) return;
    const move = moveName(host.t, String(study.node.move));
    host.toasts.offerUndo(phrase('study.wasCut', { move }), study.cut());
  }

  /** These may turn the board, after which the offer to undo a cut would put its moves on the wrong points. */
  apply(edit: Symmetry | 'undo' | 'redo'): void {
    this.host.toasts.dismissUndo();
    if (edit === 'undo' || edit === 'redo') this.study[edit]();
    else this.study.transform(edit);
  }
}
