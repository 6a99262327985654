// Judges a try at a win by fours, at a defence, or at the moves that a file gives.
import { phrase, type Phrase } from '../../text/phrase';
import { solutionsOf, type PuzzleTry, type Ruling } from '../../training/puzzles';
import { foulOf, type GomokuState, type GomokuTypes } from '../rules/position';
import { colorOf, EMPTY, otherStone } from '../rules/stones';
import { makesFour } from './fours';

type Try = PuzzleTry<GomokuTypes>;

function isFourAt({ rules, board, toMove }: GomokuState, cell: number): boolean {
  return makesFour({ rule: rules.name, size: rules.size, board, toMove }, cell);
}

function judgeFours({ first, now }: Try): Ruling {
  if (now.ending) return { kind: 'failed', why: phrase('puzzle.failed') };
  if (now.toMove === first.toMove) {
    const hasFour = now.board.some(
      (stone, cell) => stone === EMPTY && isFourAt(now, cell) && !foulOf(now, cell),
    );
    return hasFour ? { kind: 'open' } : { kind: 'failed', why: phrase('gomoku.puzzle.noFours') };
  }
  const before = { ...now, board: now.board.with(now.lastCell, EMPTY), toMove: otherStone(now.toMove) };
  return isFourAt(before, now.lastCell)
    ? { kind: 'open' }
    : { kind: 'failed', why: phrase('gomoku.puzzle.notAFour') };
}

/** The opponent follows the first solution that fits the moves so far. */
function judgeLine({ puzzle, played }: Try): Ruling {
  const fits = (line: readonly unknown[]): boolean => played.every((move, index) => line[index] === move);
  const solution = solutionsOf(puzzle).find(fits);
  if (solution?.length === played.length) return { kind: 'solved' };
  if (solution)
    return played.length % 2 === 0 ? { kind: 'open' } : { kind: 'reply', move: solution[played.length] };
  if (puzzle.goal.kind === 'defence') return { kind: 'failed', why: phrase('gomoku.puzzle.noDefence') };
  const refutation = puzzle.wrong?.find((line) => fits(line) && line.length > played.length);
  return {
    kind: 'failed',
    why: phrase('gomoku.puzzle.offLine', { isShown: refutation !== undefined }),
    refutation,
  };
}

export function refereePuzzle(attempt: Try): Ruling {
  const { puzzle, first, now } = attempt;
  // An open four has two ends, and a file gives only one of them.
  if (now.ending?.winner === colorOf(first.toMove)) return { kind: 'solved' };
  return puzzle.goal.kind === 'fours' ? judgeFours(attempt) : judgeLine(attempt);
}

/** For a win in a given number of moves. */
export function explainMiss({ now }: Try): Phrase {
  return phrase(now.ending ? 'course.gomoku.lost' : 'course.gomoku.outOfMoves');
}
