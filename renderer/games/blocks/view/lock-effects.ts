// The pictures of a lock: the drop trail, the flash, the traced rows, their shards and their points.
import { KIND_MASK, kindOf } from '#shared/blocks/rules/field';
import { cellsOf, shapeOf } from '#shared/blocks/rules/placement';
import type { BlocksState } from '#shared/blocks/rules/well';
import { drawText } from '../../../platform/stage/lettering';
import { easeOut, mix, progress } from '../../../platform/stage/motion';
import { drawRect, drawStroke, fillCircle, outline } from '../../../platform/stage/shapes';
import { drawShards } from '../../../platform/stage/shards';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { WEIGHT } from './clear-weight';
import { LANDING_MS, TRACE_MS, type Effects, type Lock } from './effects';
import { drawBeam, drawRim } from './frame';
import { cornerOf, type WellLayout } from './layout';
import { isCalm, wellTheme } from './style';
import { tileColor, type Tiles } from './tiles';

const FLASH_MS = 160;
const FADE_MS = 140;
const RIM_MS = 600;
const RING_MS = 420;
const POINTS_MS = 900;
const TRAIL_ROWS = 10;
/** A start position may hold any number of full rows. */
const MAX_BREAKING_ROWS = 4;

function drawTrail(
  painter: SpritePainter,
  layout: WellLayout,
  state: BlocksState,
  effects: Effects,
  now: number,
): void {
  if (!effects.drop || now >= effects.drop.at + LANDING_MS) return;
  const { from, distance } = effects.drop.event;
  const { cell } = layout;
  const left = 1 - easeOut(progress(now, effects.drop.at, LANDING_MS));
  const height = Math.min(distance, TRAIL_ROWS) * cell * mix(0.5, 1, left);
  const color = tileColor(painter.look, kindOf(from.piece));
  const cells = cellsOf(state.spec, from);
  for (const [column, row] of cells) {
    if (cells.some(([x, y]) => x === column && y > row)) continue;
    const [x, y] = cornerOf(layout, column, row - distance);
    drawBeam(
      painter,
      { x: x + cell * 0.06, y: y - height, width: cell * 0.88, height },
      color,
      0.7 * left,
      'bottom',
    );
  }
}

/** A ring spreads from a piece that was spun in. */
function drawRing(painter: SpritePainter, layout: WellLayout, { event, at }: Lock, now: number): void {
  const age = progress(now, at, RING_MS);
  if (event.clear.spin === 'none' || age === 1) return;
  const { cell } = layout;
  const { piece, x: column, y: row } = event.placement;
  const color = tileColor(painter.look, kindOf(piece));
  const texture = painter.bake(`spin ${color} ${cell}`, 6 * cell, 6 * cell, (context) => {
    fillCircle(context, 3 * cell, 3 * cell, 2.8 * cell, `${color}22`);
    context.setLineDash([cell * 2.1, cell * 0.83]);
    context.lineCap = 'round';
    outline(context, color, cell * 0.26);
  });
  const [x, y] = cornerOf(layout, column + 0.5, row - 0.5);
  const scaleX = mix(0.35, event.clear.spin === 'full' ? 1.15 : 0.75, easeOut(age));
  painter.put(texture, x, y, { anchorX: 0.5, scaleX, rotation: 2 * easeOut(age), alpha: 1 - age * age });
}

function drawTrace(
  painter: SpritePainter,
  layout: WellLayout,
  { event, at, breaksAt }: Lock,
  now: number,
): void {
  const { well, cell } = layout;
  const traced = easeOut(progress(now, at, TRACE_MS));
  const alpha = 1 - progress(now, breaksAt, FADE_MS);
  if (alpha === 0) return;
  for (const row of event.rows) {
    const [x, y] = cornerOf(layout, 0, row);
    if (!isCalm(painter.look))
      drawRect(painter, { x, y, width: well.width * traced, height: cell }, '#ffffff', 0.4 * alpha ** 3);
    const from = { x: x + cell / 2, y: y + cell / 2 };
    drawStroke(painter, from, { x: x + well.width - cell / 2, y: from.y }, cell * 0.3, traced, alpha);
  }
}

/** Each cell breaks in its own colour, in the order in which the stroke passed. */
function drawBreak(
  painter: SpritePainter,
  layout: WellLayout,
  { event, breaksAt, weight }: Lock,
  now: number,
): void {
  const { before, rows, placement, ms } = event;
  const { cell } = layout;
  const isGreat = weight >= WEIGHT.great;
  const duration = 340 + 110 * weight;
  const delay = 7;
  if (now < breaksAt || now > breaksAt + duration + delay * before.width) return;
  for (const row of rows.slice(0, MAX_BREAKING_ROWS))
    for (let column = 0; column < before.width; column++) {
      const index = row * before.width + column;
      const [x, y] = cornerOf(layout, column + 0.5, row - 0.5);
      const burst = {
        x,
        y,
        seed: ms + index,
        color: tileColor(painter.look, before.tiles[index] & KIND_MASK || kindOf(placement.piece)),
        count: isGreat || rows.length === 1 ? 2 : 1,
        size: cell * (isGreat ? 0.62 : 0.46),
        reach: cell * (0.4 + 0.3 * weight * weight + 0.4 * weight),
        fall: cell * 0.9,
        start: breaksAt + delay * column,
        duration,
      };
      drawShards(painter, burst, now);
    }
}

/** What a clear earned: points, or the lines sent to an opponent. It rises clear of the stack and the ghost on it. */
function drawGain(
  painter: SpritePainter,
  layout: WellLayout,
  { mode, spec }: BlocksState,
  lock: Lock,
  now: number,
): void {
  const { event, breaksAt, weight } = lock;
  const points = mode.readouts.includes('score') ? lock.points : mode.opponent ? event.attack : 0;
  const age = progress(now, breaksAt, POINTS_MS);
  if (points === 0 || age === 0 || age === 1) return;
  const { well, cell } = layout;
  const { text, accentText } = wellTheme(painter.look);
  const risen = isCalm(painter.look) ? 1 : easeOut(age);
  const row =
    Math.min(event.before.stackHeight() - event.rows.length + 2, spec.visibleRows - 4) + 1.4 * risen;
  drawText(
    painter,
    painter.look.t('hud.gain', { points }),
    well.x + well.width / 2,
    cornerOf(layout, 0, row)[1],
    {
      size: cell * (0.62 + 0.2 * weight),
      weight: 800,
      color: weight >= WEIGHT.great ? accentText : text,
      align: 0.5,
      alpha: Math.min(1, 3 * (1 - age)),
    },
  );
}

export function drawBehindStack(
  painter: SpritePainter,
  layout: WellLayout,
  state: BlocksState,
  effects: Effects,
  now: number,
): void {
  const { look } = painter;
  for (const { event, weight, at } of effects.recentClears) {
    if (weight < WEIGHT.great) continue;
    const color =
      event.clear.spin === 'none' ? look.theme.accent : tileColor(look, kindOf(event.placement.piece));
    drawRim(painter, layout, color, 1 - progress(now, at, RIM_MS));
  }
  if (!isCalm(look)) drawTrail(painter, layout, state, effects, now);
  const last = effects.recentClears.at(-1);
  if (last) drawGain(painter, layout, state, last, now);
}

/** These lie over the stack, but under the falling piece and its ghost, which nothing may hide. */
export function drawOverStack(
  tiles: Tiles,
  layout: WellLayout,
  state: BlocksState,
  effects: Effects,
  now: number,
): void {
  const { painter } = tiles;
  const { lock } = effects;
  if (!lock || !effects.isAnimating(now)) return;
  const { placement, rows } = lock.event;
  const shape = shapeOf(state.spec, placement);
  const corner = cornerOf(layout, placement.x, placement.y);
  const isClearing = effects.fieldBeforeClear(now) !== null;
  if (isClearing) tiles.putPiece(placement.piece, shape, ...corner);
  if (isClearing || rows.length === 0)
    tiles.putPiece(placement.piece, shape, ...corner, 'flash', 0.55 * (1 - progress(now, lock.at, FLASH_MS)));
  for (const cleared of effects.recentClears) {
    drawTrace(painter, layout, cleared, now);
    if (isCalm(painter.look)) continue;
    drawRing(painter, layout, cleared, now);
    drawBreak(painter, layout, cleared, now);
  }
}
