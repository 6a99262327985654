// What a good move does. Hints, praise and the better line's captions all say it in the same words.
import type { Highlight } from '../../core/judge';
import { phrase, type Phrase } from '../../text/phrase';
import type { Observation } from '../engine/observation';
import { cellsCutOff, linesBehind, type Clear, type Outcome } from './outcome';
import { line, nameOf, spots, way } from './showing';
import { linesAhead, prospectsOn } from './windows';

/** Fewer free cells than this are not worth opening or keeping open. */
export const SMALLEST_AREA = 4;

export interface Purpose {
  kind: 'clear' | 'arrival' | 'opening' | 'rescue' | 'four' | 'build' | 'unblock' | 'area' | 'pair' | 'room';
  why: Phrase;
  highlights: Highlight[];
}

function scoring({ move, isClear, lines, balls, points }: Outcome): Purpose | null {
  if (points === 0) return null;
  const kind = isClear ? 'clear' : 'arrival';
  const highlights = lines.map((cells) => line('good', cells));
  return { kind, why: phrase(`lines.does.${kind}`, { move, balls, points }), highlights };
}

function preparing(outcome: Outcome, clear: Clear | undefined): Purpose | null {
  const { move, to } = outcome;
  if (!clear) return null;
  const { path, prospect } = clear;
  if (prospect.cells.includes(to)) {
    const highlights = [line('good', prospect.cells), way('good', path)];
    return { kind: 'four', why: phrase('lines.does.four', { move }), highlights };
  }
  const opened = linesBehind(outcome, clear);
  if (opened.length === 0) return null;
  return {
    kind: 'opening',
    why: phrase('lines.does.opening', { move, lines: opened.length }),
    highlights: [...opened.map(({ cells }) => line('good', cells)), way('good', path)],
  };
}

function building(
  { board, next }: Observation,
  { move, from, to, color, prospects }: Outcome,
): Purpose | null {
  const gained = linesAhead(prospects, prospectsOn(board));
  const prospect = gained.find(({ cells, ...own }) => cells.includes(own.color === color ? to : from));
  if (!prospect) return null;
  const isRescue = next.some((ball) => ball.at === to && ball.color !== color);
  const kind = prospect.color !== color ? 'unblock' : isRescue ? 'rescue' : 'build';
  return {
    kind,
    why: phrase(`lines.does.${kind}`, { move, balls: prospect.balls, point: nameOf(to) }),
    highlights: [line('good', prospect.cells)],
  };
}

function widening({ board }: Observation, outcome: Outcome): Purpose | null {
  const [before, after] = [cellsCutOff(board), cellsCutOff(outcome.board)];
  const opened = before.filter((cell) => outcome.board[cell] === 0 && !after.includes(cell));
  if (before.length - after.length < SMALLEST_AREA || opened.length < SMALLEST_AREA) return null;
  const why = phrase('lines.does.area', { move: outcome.move, cells: opened.length });
  return { kind: 'area', why, highlights: [spots('good', ...opened)] };
}

function pairing({ board }: Observation, outcome: Outcome): Purpose | null {
  const { move, to } = outcome;
  const pairs = prospectsOn(outcome.board, 2).filter(({ cells }) => cells.includes(to));
  const pair = linesAhead(pairs, prospectsOn(board, 2)).at(0);
  const partner = pair?.cells.find((cell) => cell !== to && outcome.board[cell] !== 0);
  if (!pair || partner === undefined) return null;
  const why = phrase(board[partner] === 0 ? 'lines.does.pairComing' : 'lines.does.pair', {
    move,
    point: nameOf(partner),
  });
  return { kind: 'pair', why, highlights: [line('good', pair.cells)] };
}

/** `clear` is the one to speak of, if the move prepares several. */
export function purposeOf(
  seen: Observation,
  outcome: Outcome,
  clear: Clear | undefined = outcome.clears.at(0),
): Purpose {
  return (
    scoring(outcome) ??
    preparing(outcome, clear) ??
    building(seen, outcome) ??
    widening(seen, outcome) ??
    pairing(seen, outcome) ?? {
      kind: 'room',
      why: phrase('lines.does.room', { move: outcome.move }),
      highlights: [],
    }
  );
}
