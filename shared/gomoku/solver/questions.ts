// The analysis board's questions to the solver: a win for the side to move, or its defences to the opponent's.
import { pointName } from '../../core/grid';
import { stopAfter, type Control } from '../../core/thinking';
import type { Position } from '../engine/searcher';
import { positionOf } from '../engine/tasks';
import { pliesOf } from '../review/steps';
import type { GomokuState } from '../rules/position';
import type { Foul } from '../rules/renju';
import { otherStone, WHITE } from '../rules/stones';
import { findDefences, type DefenceList } from './defences';
import type { Threats } from './proof-search';
import { Solver, type Win } from './solver';

export interface Question {
  wanted: 'win' | 'defences';
  /** What the attacker may play. Defences are sought against threes too if nothing is threatened by fours. */
  threats: Threats;
}

export interface Answer extends Question {
  /** The win or, for defences, the threat. `none` is proved, and `unknown` is not. */
  win: (Win & { isShortest: boolean }) | 'none' | 'unknown';
  /** The point on which White's win forces Black to foul. */
  trap?: { point: string; foul: Foul } | undefined;
  defences?: DefenceList;
}

export interface QuestionProgress {
  /** What is known so far. */
  answer: Answer;
  /** From 0 to 1: the share of the moves that are decided, or else of the time that is used. */
  share: number;
}

const REPORT_EVERY_MS = 100;
/** The nodes for each attempt at a shorter win. */
const SHORTER_NODES = 400_000;

/** Finds a win, and then shorter ones until there is none or they cost too much. */
function findAndShorten(
  position: Position,
  threats: Threats,
  shouldStop: () => boolean,
  onWin: (win: Answer['win']) => void,
): Answer['win'] {
  // A solver of its own, whose table is freed with it.
  const solver = new Solver();
  let best = solver.findWin(position, { threats, shouldStop });
  while (best.result === 'win') {
    const { cells, moves } = best;
    if (moves === 1) return { cells, moves, isShortest: true };
    onWin({ cells, moves, isShortest: false });
    best = solver.findWin(position, { threats, shouldStop, maxMoves: moves - 1, nodes: SHORTER_NODES });
    if (best.result !== 'win') return { cells, moves, isShortest: best.result === 'none' };
  }
  return best.result;
}

function forcedFoulOf(position: Position, { cells }: Win): Answer['trap'] {
  const trapping = pliesOf(position, cells).findLast(
    ({ stone, shape, forbidden }) => stone === WHITE && shape !== 'three' && forbidden,
  );
  const forbidden = position.toMove === WHITE ? trapping?.forbidden : null;
  return forbidden ? { point: pointName(forbidden.cell, position.size), foul: forbidden.foul } : undefined;
}

export function answerQuestion(
  { state, question, ms }: { state: GomokuState; question: Question; ms: number },
  control: Control<QuestionProgress>,
): Answer {
  const position = positionOf(state);
  const answer: Answer = { ...question, win: 'unknown' };
  const isOver = stopAfter(control, ms);
  const startedAt = control.now();
  let reportedAt = startedAt;
  const shouldStop = (): boolean => {
    if (control.now() >= reportedAt + REPORT_EVERY_MS) {
      reportedAt = control.now();
      const { defences } = answer;
      const share = defences ? 1 - defences.undecided.length / defences.moves : (reportedAt - startedAt) / ms;
      control.report({ answer: { ...answer }, share });
    }
    return isOver();
  };
  if (question.wanted === 'win') {
    const win = findAndShorten(position, answer.threats, shouldStop, (found) => (answer.win = found));
    return { ...answer, win, trap: typeof win === 'object' ? forcedFoulOf(position, win) : undefined };
  }

  const passed = { ...position, toMove: otherStone(position.toMove) };
  const solver = new Solver();
  let threat = solver.findWin(passed, { threats: answer.threats, shouldStop });
  if (threat.result === 'none' && answer.threats === 'fours') {
    answer.threats = 'threes';
    threat = solver.findWin(passed, { threats: answer.threats, shouldStop });
  }
  if (threat.result !== 'win') return { ...answer, win: threat.result };
  answer.win = { cells: threat.cells, moves: threat.moves, isShortest: false };
  const onProgress = (soFar: DefenceList): unknown => (answer.defences = soFar);
  return { ...answer, defences: findDefences(position, { threats: answer.threats, shouldStop, onProgress }) };
}
