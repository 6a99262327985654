// What a review or a hint draws over the first well: ghosts of turns, an arrow between them, their numbers, and highlighted cells.
import { KIND_MASK, kindOf, tileOf, type Field } from '#shared/blocks/rules/field';
import { cellsOf, shapeOf, type Placement } from '#shared/blocks/rules/placement';
import { footprint } from '#shared/blocks/rules/routes';
import { boundsOf, type Cell } from '#shared/blocks/rules/shapes';
import type { RuleSpec } from '#shared/blocks/rules/spec';
import type { BlocksState, BlocksTypes } from '#shared/blocks/rules/well';
import { drawText } from '../../../platform/stage/lettering';
import { drawCross, drawDisc, type Point } from '../../../platform/stage/shapes';
import { MARK_COLORS, type Mark, type ViewProps } from '../../contract';
import { drawHop } from './arrow';
import { cornerOf, type WellLayout } from './layout';
import { wellTheme } from './style';
import type { Tiles } from './tiles';
import { OVERFLOW_ROWS } from './well';

type BlocksMark = Mark<BlocksTypes>;

const DIMMING = 0.55;
const TONE_COLORS = { good: MARK_COLORS.better, bad: MARK_COLORS.played };

export function drawOutline(tiles: Tiles, layout: WellLayout, spec: RuleSpec, placement: Placement): void {
  tiles.putPiece(
    placement.piece,
    shapeOf(spec, placement),
    ...cornerOf(layout, placement.x, placement.y),
    'outline',
  );
}

function drawArea(tiles: Tiles, layout: WellLayout, cells: readonly Cell[], color: string): void {
  for (const cell of cells)
    tiles.putOutlined(tileOf('I', cells, cell) & ~KIND_MASK, ...cornerOf(layout, ...cell), color);
}

function centreOf(layout: WellLayout, cell: Cell): Point {
  const [left, top] = cornerOf(layout, ...cell);
  return { x: left + layout.cell / 2, y: top + layout.cell / 2 };
}

function dimStack(tiles: Tiles, layout: WellLayout, state: BlocksState, field: Field, lit: Cell[]): void {
  const spared = new Set(lit.map(([x, y]) => y * field.width + x));
  field.tiles.subarray(0, (state.spec.visibleRows + OVERFLOW_ROWS) * field.width).forEach((tile, index) => {
    if (!tile || spared.has(index)) return;
    tiles.put(
      tile,
      ...cornerOf(layout, index % field.width, Math.floor(index / field.width)),
      'shadow',
      DIMMING,
    );
  });
}

/** The pieces of a line that still lie where they locked. A clear or garbage has moved the earlier ones. */
function stillInPlace({ spec, wells: [{ field, lastLock }] }: BlocksState, line: BlocksMark[]): BlocksMark[] {
  if (lastLock?.lines) return [];
  const hasMoved = ({ turn: { placement } }: BlocksMark): boolean =>
    cellsOf(spec, placement).some(
      ([x, y]) => (field.tiles[y * field.width + x] & KIND_MASK) !== kindOf(placement.piece),
    );
  return line.slice(line.findLastIndex(hasMoved) + 1);
}

function drawNumber(
  { painter, cell }: Tiles,
  layout: WellLayout,
  { kind, turn, number }: BlocksMark,
  spec: RuleSpec,
): void {
  const cells = cellsOf(spec, turn.placement);
  const spread = ([x, y]: Cell): number =>
    cells.reduce((sum, other) => sum + Math.hypot(other[0] - x, other[1] - y), 0);
  const at = centreOf(layout, cells.toSorted((a, b) => spread(a) - spread(b))[0]);
  drawDisc(painter, at, cell * 0.86, '#ffffff');
  drawDisc(painter, at, cell * 0.74, MARK_COLORS[kind]);
  drawText(painter, String(number), at.x, at.y, {
    size: cell * 0.52,
    weight: 800,
    color: '#ffffff',
    align: 0.5,
  });
}

/** A turn that is not on the board. One to make shows its piece, and one to avoid is crossed out. */
function drawGhost(
  tiles: Tiles,
  layout: WellLayout,
  { kind, turn: { placement } }: BlocksMark,
  spec: RuleSpec,
): void {
  const cells = cellsOf(spec, placement);
  const corner = cornerOf(layout, placement.x, placement.y);
  if (kind !== 'played') tiles.putPiece(placement.piece, shapeOf(spec, placement), ...corner, 'solid', 0.5);
  drawArea(tiles, layout, cells, MARK_COLORS[kind]);
  if (kind === 'played')
    for (const cell of cells)
      drawCross(tiles.painter, centreOf(layout, cell), tiles.cell * 0.4, MARK_COLORS.played);
}

/** It leads from the place that was played to the better one, unless one lies almost over the other. */
function drawArrow({ painter, cell }: Tiles, layout: WellLayout, ghosts: BlocksMark[], spec: RuleSpec): void {
  const [from, to] = ['played', 'better'].map((wanted) => {
    const mark = ghosts.find(({ kind }) => kind === wanted);
    if (!mark) return null;
    const { left, right, top } = boundsOf(cellsOf(spec, mark.turn.placement));
    return centreOf(layout, [(left + right) / 2, top + 0.85]);
  });
  if (from && to && Math.abs(from.x - to.x) >= 1.5 * cell)
    drawHop(painter, from, to, cell, MARK_COLORS.better);
}

/** While `isClearing`, the well still shows the rows that the last piece filled, so highlights would be out of place. */
export function drawMarks(
  tiles: Tiles,
  layout: WellLayout,
  { state, marks, highlights }: ViewProps<BlocksTypes>,
  seat: number,
  isClearing: boolean,
): void {
  const { spec } = state;
  const line = marks.filter(({ number }) => number !== undefined);
  const ghosts = marks.filter(({ number }) => number === undefined);
  const numbered = isClearing ? line.slice(-1) : stillInPlace(state, line);
  const areas = (isClearing ? [] : highlights).map(({ tone, cells }) => ({
    tone,
    cells: cells.map((cell): Cell => [cell % spec.width, Math.floor(cell / spec.width)]),
  }));
  if (areas.length > 0 || (!isClearing && [...numbered, ...ghosts].some(({ kind }) => kind !== 'hint')))
    dimStack(tiles, layout, state, state.wells[seat].field, [
      ...areas.flatMap(({ cells }) => cells),
      ...numbered.flatMap(({ turn }) => cellsOf(spec, turn.placement)),
    ]);
  // Beside ghosts, which are green and red too, an area takes the accent so that it is not read as a piece.
  const hasGhosts = ghosts.length > 0;
  for (const { tone, cells } of areas)
    drawArea(tiles, layout, cells, hasGhosts ? wellTheme(tiles.painter.look).accentText : TONE_COLORS[tone]);
  // A fault of speed has the same place for both turns, and that place is not crossed out.
  const places = new Set(ghosts.map(({ turn }) => footprint(spec, turn.placement)));
  for (const mark of ghosts)
    if (mark.kind !== 'played' || places.size === ghosts.length) drawGhost(tiles, layout, mark, spec);
  drawArrow(tiles, layout, ghosts, spec);
  for (const mark of numbered) drawNumber(tiles, layout, mark, spec);
}
