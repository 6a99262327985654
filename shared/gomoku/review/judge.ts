import { readPoint } from '../../core/grid';
import { SEVERITIES, type Decision, type Judge, type Judgement } from '../../core/judge';
import { positionOf } from '../engine/tasks';
import { isPoint } from '../rules/moves';
import { begin, isInOpening, play, seatToAct, type GomokuState, type GomokuTypes } from '../rules/position';
import { colorOf } from '../rules/stones';
import { sharedAnalyst } from './analyst';
import { compare, type Comparison } from './comparison';
import { faultOf, HOLDABLE } from './fault';
import { praiseAttack, praiseDefence } from './praise';
import { afterPass, shapeOf, threatsAt, threatsFaced } from './threats';

/** Where a forced result is thrown away or allowed, this drop in winning chance is a blunder. */
const FORCED_BLUNDER = 0.35;
/** Elsewhere only the evaluation speaks, and it errs by up to about this much. */
const SURE_DROP = 0.3;
/** A drop of this much is a blunder even so. */
const SURE_BLUNDER = 0.48;
/** A chance this near to 0 or 1 is as good as decided. */
const DECIDED = 0.04;
/** A move that leaves more than this may well win too, more slowly than the engine sees. */
const STILL_WINNING = 0.9;

function lossOfDrop(drop: number): number {
  const { inaccuracy, blunder } = SEVERITIES;
  return drop < SURE_DROP
    ? (drop / SURE_DROP) * inaccuracy
    : inaccuracy + ((drop - SURE_DROP) / (SURE_BLUNDER - SURE_DROP)) * (blunder - inaccuracy);
}

function lossOf({ best, played }: Comparison): number {
  const drop = Math.max(0, best.chance - played.chance);
  if (best.cells[0] === played.cells[0] || best.outcome === 'loss') return 0;
  const missesWin = best.outcome === 'win' && played.chance < STILL_WINNING;
  const allowsWin = played.outcome === 'loss';
  if (allowsWin && best.chance >= HOLDABLE) return Math.max(SEVERITIES.blunder, drop / FORCED_BLUNDER);
  if (missesWin || allowsWin) return Math.max(SEVERITIES.mistake, drop / FORCED_BLUNDER);
  const isCollapse = played.chance < DECIDED && drop > SURE_DROP / 2;
  return Math.max(isCollapse ? SEVERITIES.inaccuracy : 0, lossOfDrop(drop));
}

function judge(state: GomokuState, decision: Decision<GomokuTypes>): Judgement<GomokuTypes> {
  const analyst = sharedAnalyst();
  const position = positionOf(state);
  const cell = readPoint(decision.played, position.size);
  if (shapeOf(threatsAt(position, cell)) === 'five') return { loss: 0, standing: 1, explain: () => null };
  const compared = compare(analyst, position, cell);
  const { played } = compared;
  // Passing over a five is a slip even if the win remains, except in a drill, where any win will do.
  const five = decision.goal
    ? undefined
    : threatsFaced(afterPass(position)).find(({ kind }) => kind === 'four');
  const comparison: Comparison = five
    ? { played, best: { cells: five.points, chance: 1, outcome: 'win' } }
    : compared;
  const loss = Math.max(five ? SEVERITIES.inaccuracy : 0, lossOf(comparison));
  const praise = played.outcome === 'win' ? praiseAttack : praiseDefence;
  return {
    loss,
    standing: played.chance,
    isHopeless: comparison.best.chance <= DECIDED,
    explain: () => faultOf(analyst, position, comparison),
    praise:
      loss < SEVERITIES.inaccuracy && played.outcome !== 'loss'
        ? praise(analyst.solver, position, cell)
        : undefined,
  };
}

export const gomokuJudge: Judge<GomokuTypes> = {
  /** Moves of the opening are not judged: they aim for a balanced position, not an advantage. */
  *decisions(record) {
    const state = begin(record);
    const { format, version, game, seed, start } = record;
    for (const [position, played] of record.moves.entries()) {
      const before = {
        format,
        version,
        game,
        rules: { ...record.rules, clock: null, unmarkedFouls: undefined },
        seed,
        start,
        meta: {},
        moves: record.moves.slice(0, position),
      };
      if (!isInOpening(state) && isPoint(played))
        yield {
          number: state.turns + 1,
          seat: seatToAct(state),
          side: colorOf(state.toMove),
          position,
          before,
          played,
        };
      play(state, played, null);
    }
  },
  judge,
  name: (turn) => turn,
};
