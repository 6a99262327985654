// Turns a line of moves into the steps of "Show me", each with what it threatens and a caption.
import { pointName } from '../../core/grid';
import type { Highlight, Step } from '../../core/judge';
import { phrase, type Phrase } from '../../text/phrase';
import type { Position } from '../engine/searcher';
import type { ForbiddenPoint } from '../rules/foul-lines';
import type { GomokuTypes } from '../rules/position';
import { BLACK, colorOf, WHITE, type Stone } from '../rules/stones';
import { afterMove, forbiddenAt, shapeOf, threatsAt, threatsFaced, type Shape, type Threat } from './threats';

/** A move of a line, and what it does. */
export interface Ply {
  cell: number;
  stone: Stone;
  threats: Threat[];
  shape: Shape;
  /** The opponent's threat that the move stops or weakens. */
  blocked: Threat | undefined;
  /** For white's move, a point that black may not play and would need in order to block. For black's, the point played. */
  forbidden: ForbiddenPoint | null;
}

export function plyOf(position: Position, cell: number): Ply {
  const stone = position.toMove;
  const threats = threatsAt(position, cell);
  const shape = shapeOf(threats);
  const next = afterMove(position, cell);
  const faced = threatsFaced(position);
  const left = faced.length > 0 ? threatsFaced({ ...next, toMove: stone }) : [];
  const blocked = faced.find(({ points }) => !left.some((threat) => threat.points[0] === points[0]));
  const isStoppable = stone === WHITE && (shape === 'three' || shape === 'four' || shape === 'fourThree');
  const urgent = threats.filter(({ kind }) => kind === (shape === 'three' ? 'three' : 'four'));
  const blocks = isStoppable ? urgent.flatMap(({ points }) => points) : [];
  const forbidden =
    stone === BLACK
      ? forbiddenAt(position, cell)
      : (blocks.map((point) => forbiddenAt(next, point)).find(Boolean) ?? null);
  return { cell, stone, threats, shape, blocked, forbidden };
}

export function pliesOf(start: Position, cells: readonly number[]): Ply[] {
  let position = start;
  return cells.map((cell) => {
    const ply = plyOf(position, cell);
    position = afterMove(position, cell);
    return ply;
  });
}

export function linesOf(threats: readonly Pick<Threat, 'stones'>[], tone: Highlight['tone']): Highlight[] {
  return threats.map(({ stones }) => ({ shape: 'line', tone, cells: stones }));
}

export function foulHighlights({ cell, lines }: ForbiddenPoint): Highlight[] {
  return [
    ...linesOf(
      lines.map((stones) => ({ stones })),
      'bad',
    ),
    { shape: 'cells', tone: 'bad', cells: [cell] },
  ];
}

function noteOf(
  { cell, stone, shape, blocked, forbidden }: Ply,
  size: number,
  isWinner: boolean | null,
): Phrase {
  const values = { color: colorOf(stone), point: pointName(cell, size) };
  if (forbidden && stone === BLACK)
    return phrase('gomoku.step.foul', { point: values.point, foul: forbidden.foul });
  if (forbidden)
    return phrase('gomoku.step.trap', {
      shape,
      point: pointName(forbidden.cell, size),
      foul: forbidden.foul,
    });
  if (isWinner === false && shape === 'four' && !blocked) return phrase('gomoku.step.delay', values);
  if (blocked && shape === 'quiet') return phrase('gomoku.step.block', { ...values, threat: blocked.kind });
  if (shape !== 'quiet')
    return phrase('gomoku.step.threat', { ...values, shape, blocks: Boolean(blocked) && shape !== 'five' });
  return phrase(isWinner ? 'gomoku.step.prepare' : 'gomoku.step.move', values);
}

/** `player` is whose mistake it is, and `winner` is set if the line is a forced win. */
export function stepsOf(
  plies: readonly Ply[],
  size: number,
  player: Stone,
  winner: Stone | null,
): Step<GomokuTypes>[] {
  return plies.map((ply) => {
    const { cell, stone, threats, blocked, forbidden } = ply;
    const [own, other] = stone === player ? (['good', 'bad'] as const) : (['bad', 'good'] as const);
    const made = forbidden && stone === BLACK ? [] : linesOf(threats, own);
    const stopped = blocked && threats.length === 0 ? linesOf([blocked], other) : [];
    const highlights = [...made, ...stopped, ...(forbidden ? foulHighlights(forbidden) : [])];
    return {
      turn: pointName(cell, size),
      // A step without a highlight would light up the whole board for a moment.
      highlights: highlights.length > 0 ? highlights : [{ shape: 'cells', tone: own, cells: [cell] }],
      note: noteOf(ply, size, winner && stone === winner),
    };
  });
}
