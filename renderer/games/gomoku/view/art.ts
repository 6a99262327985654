import { columnLetter } from '#shared/core/grid';
import { createRandom, randomFraction } from '#shared/core/random';
import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import { FONTS } from '#shared/themes';
import { fillCircle, fillRounded, outline, withStops } from '../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../platform/stage/sprite-painter';

export const WOOD = '#d6aa66';
export const BOARD_INK = '#4a3217';

/**
 * A board's dimensions. `cell` and `rim` are in pixels, and the rim is the wood outside the outermost cells.
 */
export interface BoardDimensions {
  size: number;
  cell: number;
  rim: number;
}

function paintGrain(context: CanvasRenderingContext2D, side: number): void {
  const random = createRandom(5);
  for (let line = 0; line < 190; line++) {
    const x = randomFraction(random) * side;
    const sway = (): number =>
      x + Math.sin((x / side) * 7) * side * 0.014 + (randomFraction(random) - 0.5) * side * 0.008;
    context.strokeStyle = randomFraction(random) < 0.7 ? '#7a4a16' : '#fff1cf';
    context.globalAlpha = 0.025 + randomFraction(random) * 0.05;
    context.lineWidth = side * (0.001 + randomFraction(random) ** 4 * 0.014);
    context.beginPath();
    context.moveTo(x, 0);
    context.bezierCurveTo(sway(), side * 0.3, 2 * x - sway(), side * 0.7, sway(), side);
    context.stroke();
  }
  context.globalAlpha = 1;
}

/** The width of a grid line. Points are centred on the lines. */
export function lineWidth(cell: number): number {
  return Math.max(1, Math.round(cell / 42));
}

function paintMarkings(
  context: CanvasRenderingContext2D,
  { size, cell, rim }: BoardDimensions,
  hasCoordinates: boolean,
  lineColor: string,
): void {
  const thickness = lineWidth(cell);
  const at = (index: number): number => rim + index * cell + Math.floor((cell - thickness) / 2);
  const length = (size - 1) * cell + thickness;
  context.fillStyle = lineColor;
  for (let index = 0; index < size; index++) {
    context.fillRect(at(0), at(index), length, thickness);
    context.fillRect(at(index), at(0), thickness, length);
  }
  const inset = size < 13 ? 2 : 3;
  const stars = [inset, size - 1 - inset].flatMap((row) => [
    [inset, row],
    [size - 1 - inset, row],
  ]);
  if (size % 2 === 1) stars.push([(size - 1) / 2, (size - 1) / 2]);
  for (const [column, row] of stars)
    fillCircle(context, at(column) + thickness / 2, at(row) + thickness / 2, cell * 0.09, BOARD_INK);

  if (!hasCoordinates) return;
  context.font = `700 ${Math.round(rim * 0.5)}px ${FONTS}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let index = 0; index < size; index++) {
    context.fillText(columnLetter(index), at(index), rim * 1.42 + size * cell);
    context.fillText(String(size - index), rim * 0.6, at(index) + thickness);
  }
}

/** The board, with a margin of one rim for its shadow. */
export function boardTexture(
  painter: SpritePainter,
  dimensions: BoardDimensions,
  hasCoordinates: boolean,
): Texture {
  const { size, cell, rim } = dimensions;
  const side = size * cell + 2 * rim;
  return painter.bake(`board ${size} ${cell}`, side + 2 * rim, side + 2 * rim, (context) => {
    const box = { x: 0, y: 0, width: side, height: side };
    context.translate(rim, rim);
    context.save();
    context.shadowColor = painter.look.theme.shadow;
    context.shadowBlur = rim * 0.45;
    context.shadowOffsetY = rim * 0.12;
    fillRounded(context, { ...box, y: rim * 0.14 }, rim * 0.45, '#9c6f35');
    context.restore();
    fillRounded(
      context,
      box,
      rim * 0.45,
      withStops(context.createLinearGradient(0, 0, side, side), [
        [0, '#e9c68a'],
        [1, WOOD],
      ]),
    );
    context.clip();
    const { highContrast } = painter.look;
    if (!highContrast) paintGrain(context, side);
    paintMarkings(context, dimensions, hasCoordinates, highContrast ? '#000000' : '#6f4e25');
  });
}

/** A black or white stone, centred, with room for its shadow. */
export function stoneTexture(painter: SpritePainter, stone: Stone, cell: number): Texture {
  const side = cell + 2 * Math.ceil(cell * 0.2);
  return painter.bake(`stone ${stone} ${cell}`, side, side, (context) => {
    const radius = cell * 0.465;
    context.translate(side / 2, side / 2);
    context.save();
    context.shadowColor = '#1e100080';
    context.shadowBlur = cell * 0.13;
    context.shadowOffsetX = cell * 0.03;
    context.shadowOffsetY = cell * 0.06;
    const light = context.createRadialGradient(
      -radius * 0.35,
      -radius * 0.42,
      0,
      -radius * 0.1,
      -radius * 0.12,
      radius * 1.18,
    );
    const stops: [number, string][] =
      stone === BLACK
        ? [
            [0, '#737985'],
            [0.35, '#33373f'],
            [1, '#0e0f13'],
          ]
        : [
            [0, '#ffffff'],
            [0.6, '#f3f0e8'],
            [1, '#c9c3b4'],
          ];
    fillCircle(context, 0, 0, radius, withStops(light, stops));
    context.restore();
    if (painter.look.highContrast) outline(context, '#000000', cell * 0.06);
    if (stone === BLACK) return;
    context.clip();
    context.strokeStyle = '#8a7c5c14';
    context.lineWidth = cell * 0.025;
    for (let band = 0; band < 8; band++) {
      context.beginPath();
      context.arc(-radius * 2.2, radius * 1.4, radius * (1.8 + band * 0.23), 0, 2 * Math.PI);
      context.stroke();
    }
  });
}
