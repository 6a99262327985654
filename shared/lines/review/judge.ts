import { NO_CELL, pointName, writeRows } from '../../core/grid';
import { SEVERITIES, type Goal, type Judge, type Judgement, type Praise } from '../../core/judge';
import type { GameRecord } from '../../core/record';
import { observe, type Observation } from '../engine/observation';
import { freeCells } from '../rules/board';
import { begin, play, type LinesState, type LinesTypes } from '../rules/position';
import { CELLS, SIZE, SYMBOLS } from '../rules/rules';
import { compare, type Valued } from './comparison';
import { faultOf, keeps, LONG_LINE } from './fault';
import type { Outcome } from './outcome';
import { purposeOf } from './purpose';
import { withPayoff } from './showing';
import { FOUR } from './windows';

/** The loss in expected free cells that counts as a blunder. */
const BLUNDER = 8;
/** A sure five that is given up can be checked on the board, so it is reported at a smaller loss. */
const SURE_FIVE = 0.2;
/** With less room than this to expect, the board soon fills whatever is played. */
const HOPELESS = 0;
/** A move that loses more than this is not praised. */
const PRAISED_LOSS = 0.05;

/** Whether a move that passes over a clear is busy with a line of its own. */
function isBuilding({ to, points, prospects }: Outcome): boolean {
  return points > 0 || prospects.some(({ balls, cells }) => balls === FOUR && cells.includes(to));
}

export function assess(
  seen: Observation,
  move: string,
  goal?: Goal,
): { played: Valued; best: Valued; loss: number } {
  const { played, best } = compare(seen, move, goal && ((outcome) => keeps(goal, outcome)));
  const [ours, theirs] = [played.outcome, best.outcome];
  const lost = Math.max(0, best.worth - played.worth) / BLUNDER;
  if (goal && keeps(goal, ours)) return { played, best, loss: 0 };
  if (goal && keeps(goal, theirs)) return { played, best, loss: Math.max(lost, SEVERITIES.mistake) };
  if (theirs.isClear && !isBuilding(ours)) return { played, best, loss: Math.max(lost, SEVERITIES.mistake) };
  const givesUpFive =
    lost > 0 && keeps({ kind: 'clear', turns: 2 }, theirs) && ours.points + ours.clears.length === 0;
  return { played, best, loss: lost + (givesUpFive ? SURE_FIVE : 0) };
}

function praiseOf(seen: Observation, outcome: Outcome): Praise | undefined {
  const { kind, why } = purposeOf(seen, outcome);
  // The same gain counts for more on a crowded board.
  const crowding = seen.board.filter(Boolean).length / CELLS;
  if (kind === 'clear' && outcome.balls >= LONG_LINE)
    return { kind: 'long-line', why, weight: outcome.points };
  if (kind === 'arrival') return { kind: 'used-arrival', why, weight: 3 + crowding };
  if (kind === 'opening') return { kind: 'opened-path', why: withPayoff(why, outcome), weight: 4 + crowding };
  if (kind === 'rescue') return { kind: 'saved-line', why, weight: 2 + crowding };
  if (kind === 'four') return { kind: 'prepared-five', why: withPayoff(why, outcome), weight: 1 + crowding };
  return undefined;
}

function judge(seen: Observation, move: string, goal?: Goal): Judgement<LinesTypes> {
  const { played, best, loss } = assess(seen, move, goal);
  const choice = { seen, played: played.outcome, better: best.outcome };
  return {
    loss,
    standing: Math.max(0, Math.min(1, played.room / CELLS)),
    explain() {
      const fault = faultOf(choice, best.room - played.room);
      if (goal || best.room >= HOPELESS) return fault;
      // Only points still matter.
      return best.outcome.points > played.outcome.points ? { ...fault, isDrill: false } : null;
    },
    praise: loss <= PRAISED_LOSS ? praiseOf(seen, played.outcome) : undefined,
  };
}

/** A ball that was announced on a full board has no cell. Once there is room, a start position would make one up. */
function canBeSetUp({ rules, board, next }: LinesState): boolean {
  const placed = next.filter(({ at }) => at !== NO_CELL).length;
  return !rules.markers || placed === next.length || placed === freeCells(board).length;
}

function positionAsRecord(
  { format, version, game, rules, seed }: GameRecord<LinesTypes>,
  { board, next }: LinesState,
): GameRecord<LinesTypes> {
  const nextBalls = next.map(({ color, at }) =>
    rules.markers && at !== NO_CELL ? { color, at: pointName(at, SIZE) } : { color },
  );
  return {
    format,
    version,
    game,
    rules,
    seed,
    start: { board: writeRows(board, SIZE, SYMBOLS), next: nextBalls },
    meta: {},
    moves: [],
  };
}

export const linesJudge: Judge<LinesTypes> = {
  *decisions(record) {
    const state = begin(record);
    for (const [position, played] of record.moves.entries()) {
      if (played !== 'resign' && canBeSetUp(state))
        yield { number: position + 1, seat: 0, position, before: positionAsRecord(record, state), played };
      play(state, played, null);
    }
  },
  judge: (state, { played, goal }) => judge(observe(state), played, goal),
  name: (turn) => turn,
};
