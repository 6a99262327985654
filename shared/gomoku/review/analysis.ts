// The analysis board's search, whose forced wins and losses are played out to the end.
import { stopAfter, type Control } from '../../core/thinking';
import { WIN } from '../engine/kernel/layout';
import { movesToWin } from '../engine/scores';
import type { Line, Position, SearchOptions, SearchResult } from '../engine/searcher';
import { positionOf, sharedSearcher } from '../engine/tasks';
import { offersToPick, type GomokuState } from '../rules/position';
import { sharedAnalyst } from './analyst';
import { afterMove, shapeOf, threatsAt } from './threats';

const ANALYSED_LINES = 3;
/** Enough for an assisting thread to guess the best move. */
const GLANCE_NODES = 20_000;
/** Stops an analysis that was left open from using a core indefinitely. */
const ANALYSIS_MS = 60_000;
/** The score of a forced result that cannot be played out, which is then shown as a chance of about 100% or 0%. */
const UNPROVEN = 4000;

function playedOut(position: Position, { cells, score }: Line, shouldStop: () => boolean): Line {
  const [cell] = cells;
  if (shapeOf(threatsAt(position, cell)) === 'five') return { cells, score };
  const analyst = sharedAnalyst();
  const next = afterMove(position, cell);
  const wins = score > 0;

  const moves = Math.abs(movesToWin(score) ?? 0) - Number(wins);
  const win = analyst.lineToEnd(next, wins ? 'loss' : 'win', moves, shouldStop);
  if (!win) return { cells, score: Math.sign(score) * UNPROVEN };
  return { cells: [cell, ...win.cells], score: wins ? WIN - 2 * win.moves - 1 : 2 * win.moves - WIN };
}

export interface AnalysisRequest {
  state: GomokuState;
  /** From `createSharedTable`, if other threads assist. */
  sharedTable?: SharedArrayBuffer;
}

function optionsOf({ state, sharedTable }: AnalysisRequest): SearchOptions {
  const offers = offersToPick(state);
  return {
    rootMoves: offers,
    lineCount: offers?.length ?? ANALYSED_LINES,
    scoresForcedMove: true,
    sharedTable,
  };
}

/**
 * Searches the position in another thread. Its results reach the analysis through the shared table alone. It leaves out the
 * likely best move, which the analysis begins each depth with, so that the two do not do the same work at the same time.
 */
export function assistAnalysis(request: AnalysisRequest, control: Control): void {
  const [searcher, position, options] = [sharedSearcher(), positionOf(request.state), optionsOf(request)];
  const best = searcher.search(position, { ...options, lineCount: 1, nodes: GLANCE_NODES }).lines.at(0);
  searcher.search(position, {
    ...options,
    rootMoves: (options.rootMoves ?? searcher.candidates(position)).filter((cell) => cell !== best?.cells[0]),
    lineCount: ANALYSED_LINES - 1,
    shouldStop: stopAfter(control, ANALYSIS_MS),
  });
}

/** Reports the best lines after each depth. */
export function gomokuAnalysis(request: AnalysisRequest, control: Control<SearchResult>): void {
  const { state } = request;
  const position = positionOf(state);
  const shouldStop = stopAfter(control, ANALYSIS_MS);
  const known = new Map<string, Line>();
  const complete = (line: Line): Line => {
    if (movesToWin(line.score) === null) return line;
    const key = `${line.cells[0]} ${line.score}`;
    const whole = known.get(key) ?? playedOut(position, line, shouldStop);
    known.set(key, whole);
    return whole;
  };
  // White picks among black's offers, and so wants the worst of them.
  const sign = offersToPick(state) ? -1 : 1;
  sharedSearcher().search(position, {
    ...optionsOf(request),
    shouldStop,
    onDepth(result) {
      const lines = result.lines.map(complete).sort((first, second) => sign * (second.score - first.score));
      control.report({ ...result, lines: lines.slice(0, ANALYSED_LINES) });
    },
  });
}
