import { signal } from '@preact/signals';
import { NO_CELL } from '#shared/core/grid';
import type { OutsideEngine } from '#shared/core/outside-engine';
import { explain, Problem } from '#shared/core/problem';
import type { SearchResult } from '#shared/gomoku/engine/searcher';
import type { OutsideAnswer } from '#shared/gomoku/outside/analysis';
import { outsidePosition } from '#shared/gomoku/outside/position';
import { gomoku } from '#shared/gomoku/rules/game';
import { isInOpening, type GomokuState } from '#shared/gomoku/rules/position';
import type { Phrase } from '#shared/text/phrase';
import { dependOn } from '../../../platform/depend-on';
import type { OutsideEngines } from '../../../platform/engine/outside-engines';
import { refuseIllegalMove } from './legal-move';

/** An outside engine as the analysis board's analyst. */
export class OutsideAnalyst {
  /** Why there is no analysis of the position in view. */
  readonly failure = signal<Phrase | null>(null);
  private readonly retries = signal(0);

  constructor(private readonly engines: OutsideEngines) {}

  /** Undefined while the built-in engine analyses. */
  get engine(): OutsideEngine | undefined {
    const { engines } = this;
    return engines.of(gomoku.id).find(({ id }) => id === engines.analystId.value);
  }

  /**
   * Returns null if the built-in engine is to analyse, as it does during an opening. An effect that calls this runs again when the player chooses
   * another engine or retries. `onAnalysis` gets null when what it got before must be taken back.
   */
  analyse(
    state: GomokuState,
    stop: AbortSignal,
    onAnalysis: (analysis: SearchResult | null) => void,
  ): Promise<void> | null {
    const { engine } = this;
    dependOn(this.retries);
    this.failure.value = null;
    if (!engine || isInOpening(state)) return null;
    stop.addEventListener('abort', () => this.engines.release());
    return this.ask(engine, state, stop, onAnalysis).catch((error: unknown) => {
      if (stop.aborted) return;
      this.failure.value = explain(error);
      onAnalysis(null);
    });
  }

  retry(): void {
    this.retries.value++;
  }

  private async ask(
    engine: OutsideEngine,
    state: GomokuState,
    stop: AbortSignal,
    onAnalysis: (analysis: SearchResult) => void,
  ): Promise<void> {
    const position = outsidePosition(state, state.lastCell === NO_CELL ? [] : [state.lastCell]);
    const question = { position, clock: null, wantsAnalysis: true };
    const onProgress = (progress: unknown): void => onAnalysis(progress as SearchResult);
    const { move, analysis } = (await this.engines.ask(engine, question, stop, onProgress)) as OutsideAnswer;
    refuseIllegalMove(state, move);
    if (move === 'pass') throw new Problem('outside.wouldPass');
    onAnalysis(analysis);
  }
}
