// Judges a try by what it has cleared, so every way to the goal is accepted.
import { phrase, type Phrase } from '../../text/phrase';
import type { PuzzleTry, Ruling } from '../../training/puzzles';
import { completedGroups, freeCells, routesFrom, type Group } from '../rules/board';
import { lines } from '../rules/game';
import { play, type Ball, type LinesEvent, type LinesState, type LinesTypes } from '../rules/position';
import { LINE_LENGTH } from '../rules/rules';

type Try = PuzzleTry<LinesTypes>;

function resultOf(first: LinesState, moves: readonly string[]): { groups: Group[]; landed: Ball[] } {
  const [state, events] = [lines.clone(first), [] as LinesEvent[]];
  for (const move of moves) play(state, move, events);
  return {
    groups: events.flatMap((event) => (event.type === 'clear' ? [event.group] : [])),
    landed: events.flatMap((event) => (event.type === 'arrive' ? event.balls : [])),
  };
}

/** For each line that lacks one ball in an empty cell: whether a ball from outside the line can get there. */
function gapsInReach(board: Uint8Array): boolean[] {
  const colors = [...new Set(board)].filter((color) => color !== 0);
  return freeCells(board).flatMap((at) =>
    colors.flatMap((color) =>
      completedGroups(board.with(at, color), [at]).map(({ cells }) =>
        board.some(
          (other, from) => other === color && !cells.includes(from) && routesFrom(board, from).has(at),
        ),
      ),
    ),
  );
}

/** Why a try cleared nothing. It names what went wrong, and never the move that was right. */
function whyNoLine({ puzzle, first, now }: Try, landed: readonly Ball[]): Phrase {
  const meant = resultOf(first, puzzle.solution as string[]).groups;
  const isSpoiled = landed.some(({ at, color }) =>
    meant.some((group) => group.color !== color && group.cells.includes(at)),
  );
  if (isSpoiled) return phrase('lines.puzzle.spoiled');
  const gaps = gapsInReach(now.board);
  // With one move the line was ready all along, and the try was at something else.
  if (puzzle.goal.turns === 1 || gaps.length === 0) return phrase('lines.puzzle.none');
  return phrase(gaps.includes(true) ? 'lines.puzzle.late' : 'lines.puzzle.shut');
}

/** The most balls of one colour, counting those that are still to come. */
function mostOfAColor({ board, next }: LinesState): number {
  const colors = [...board.filter(Boolean), ...next.map(({ color }) => color)];
  return Math.max(0, ...colors.map((color) => colors.filter((other) => other === color).length));
}

export function refereePuzzle(attempt: Try): Ruling {
  const { puzzle, first, now, played } = attempt;
  const { kind, turns, lines: wanted = LINE_LENGTH } = puzzle.goal;
  const { groups, landed } = resultOf(first, played);
  const balls = Math.max(0, ...groups.map(({ cells }) => cells.length));
  const count = groups.flatMap((group) => group.lines).length;
  if ((kind === 'chain' ? count : balls) >= wanted) return { kind: 'solved' };
  const isSpent = kind === 'balls' && count > 0 && mostOfAColor(now) < wanted;
  if (played.length < turns && !isSpent && !now.over && now.board.some(Boolean)) return { kind: 'open' };
  if (count === 0) return { kind: 'failed', why: whyNoLine(attempt, landed) };
  const why =
    kind === 'chain'
      ? phrase('lines.puzzle.few', { lines: count, wanted })
      : phrase('lines.puzzle.short', { balls, wanted });
  return { kind: 'failed', why };
}
