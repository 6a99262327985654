import { columnLetter } from '#shared/core/grid';
import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import { FONTS } from '#shared/themes';
import { noise } from '../../../platform/stage/motion';
import { fillCircle, fillRounded, outline, withStops } from '../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../platform/stage/sprite-painter';
import { paintGrain } from '../../../platform/stage/wood';
import { lineWidth, type Layout } from './layout';

export const WOOD = '#d6aa66';
export const BOARD_INK = '#4a3217';
/** How many different stones there are of each colour. */
const GRAINS = 7;

export function woodRadius({ rim, wood }: Layout): number {
  return Math.max(rim * 0.45, Math.min(wood.width * 0.06, 6));
}

/** The whole grid. In a cropped picture it runs off the wood, which shows that the board goes on. */
function paintMarkings(
  context: CanvasRenderingContext2D,
  { size, cell, rim, crop }: Layout,
  lineColor: string,
): void {
  const thickness = lineWidth(cell);
  const at = (index: number): number => rim + index * cell + Math.floor((cell - thickness) / 2);
  const length = (size - 1) * cell + thickness;
  const lines = new Path2D();
  for (let index = 0; index < size; index++) {
    lines.rect(at(0), at(index), length, thickness);
    lines.rect(at(index), at(0), thickness, length);
  }
  context.translate(-crop.left * cell, -crop.top * cell);
  context.fillStyle = lineColor;
  context.fill(lines);
  if (crop.span < size) return;
  const inset = size < 13 ? 2 : 3;
  const stars = [inset, size - 1 - inset].flatMap((row) => [
    [inset, row],
    [size - 1 - inset, row],
  ]);
  if (size % 2 === 1) stars.push([(size - 1) / 2, (size - 1) / 2]);
  for (const [column, row] of stars)
    fillCircle(context, at(column) + thickness / 2, at(row) + thickness / 2, cell * 0.09, BOARD_INK);
}

function paintCoordinates(context: CanvasRenderingContext2D, { size, cell, rim }: Layout): void {
  const font = `700 ${Math.round(rim * 0.54)}px ${FONTS}`;
  Object.assign(context, { font, fillStyle: BOARD_INK, textAlign: 'center', textBaseline: 'middle' });
  for (let index = 0; index < size; index++) {
    const at = rim + (index + 0.5) * cell;
    context.fillText(columnLetter(index), at, rim * 1.42 + size * cell);
    context.fillText(String(size - index), rim * 0.6, at);
  }
}

/** The board, with a margin of one rim for its shadow. */
export function boardTexture(painter: SpritePainter, layout: Layout, hasCoordinates: boolean): Texture {
  const { size, cell, rim, crop, wood } = layout;
  const { highContrast, theme } = painter.look;
  const side = wood.width;
  // Crops that reach the same edges look the same, so a list of small pictures shares a few boards.
  const edges = [crop.left, crop.top].flatMap((first) => [first === 0, first + crop.span === size]);
  const key = `board ${cell} ${rim} ${crop.span} ${edges.join()} ${hasCoordinates}`;
  return painter.bake(key, side + 2 * rim, side + 2 * rim, (context) => {
    const box = { x: 0, y: 0, width: side, height: side };
    context.translate(rim, rim);
    context.save();
    Object.assign(context, { shadowColor: theme.shadow, shadowBlur: rim * 0.45, shadowOffsetY: rim * 0.12 });
    fillRounded(context, { ...box, y: rim * 0.2 }, woodRadius(layout), '#9c6f35');
    context.restore();
    const light = withStops(context.createLinearGradient(0, 0, side, side), [
      [0, '#e9c68a'],
      [1, WOOD],
    ]);
    fillRounded(context, box, woodRadius(layout), light);
    context.clip();
    outline(context, '#fff1cf59', rim * 0.14);
    if (!highContrast) paintGrain(context, box, Math.min(190, side / 2));
    paintMarkings(context, layout, highContrast ? '#000000' : cell < 14 ? '#6f4e2566' : '#6f4e25');
    if (hasCoordinates) paintCoordinates(context, layout);
  });
}

/** Growth lines, which run another way and lie closer or wider on each stone. The stone's radius is 1. */
function paintShell(context: CanvasRenderingContext2D, grain: number): void {
  const [distance, spacing] = [2 + 2.5 * noise(grain, 0), 0.13 + 0.09 * noise(grain, 1)];
  context.rotate((grain * 2 * Math.PI) / GRAINS);
  for (let band = 0; band * spacing < 2; band++) {
    context.beginPath();
    context.arc(-distance, 0, distance - 1 + (band + 0.4 * noise(grain, band + 2)) * spacing, -1, 1);
    context.globalAlpha = 0.05 + 0.1 * noise(band, grain);
    outline(context, '#9a8258', spacing * 0.42);
  }
}

/** Faint specks, which keep the slate from looking polished. */
function paintSlate(context: CanvasRenderingContext2D, grain: number): void {
  for (let speck = 0; speck < 90; speck++) {
    const [x, y] = [0, 1].map((axis) => 2 * noise(grain, 2 * speck + axis) - 1);
    fillCircle(context, x, y, 0.035, speck % 2 ? '#ffffff0a' : '#00000014');
  }
}

/** Paints a stone around the origin, with its shadow. */
function paintStone(context: CanvasRenderingContext2D, stone: Stone, radius: number, grain: number): void {
  const stops: [number, string][] =
    stone === BLACK
      ? [
          [0, '#565b64'],
          [0.5, '#2b2e35'],
          [0.85, '#16181c'],
          [1, '#1d1b1a'],
        ]
      : [
          [0, '#ffffff'],
          [0.55, '#f7f4ec'],
          [0.85, '#ddd7c8'],
          [1, '#c9bfa9'],
        ];
  const light = context.createRadialGradient(
    -radius * 0.32,
    -radius * 0.4,
    0,
    -radius * 0.1,
    -radius * 0.12,
    radius * 1.16,
  );
  context.save();
  Object.assign(context, {
    shadowColor: '#1e100090',
    shadowBlur: radius * 0.26,
    shadowOffsetX: radius * 0.07,
    shadowOffsetY: radius * 0.14,
  });
  fillCircle(context, 0, 0, radius, withStops(light, stops));
  context.shadowColor = 'transparent';
  context.clip();
  context.scale(radius, radius);
  if (radius > 8) (stone === BLACK ? paintSlate : paintShell)(context, grain);
  context.restore();
}

/** A stone of slate or shell, centred, with room for its shadow. Its grain follows from `seed`, such as its point. */
export function stoneTexture(painter: SpritePainter, stone: Stone, cell: number, seed = 0): Texture {
  const side = cell + 2 * Math.ceil(cell * 0.2);
  const grain = Math.floor(noise(seed, stone) * GRAINS);
  return painter.bake(`stone ${stone} ${cell} ${grain}`, side, side, (context) => {
    context.translate(side / 2, side / 2);
    paintStone(context, stone, cell * 0.472, grain);
    context.beginPath();
    context.arc(0, 0, cell * 0.465, 0, 2 * Math.PI);
    if (painter.look.highContrast) outline(context, '#000000', cell * 0.06);
  });
}
