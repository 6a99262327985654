import type { BallColor } from '#shared/lines/palette';
import { SIZE } from '#shared/lines/rules/rules';
import { paintGlyph } from '../../../platform/stage/glyphs';
import { SAFE_PALETTES, type NamedColor } from '../../../platform/stage/palettes';
import { fillCircle, fillRounded, outline, shade, withStops, type Box } from '../../../platform/stage/shapes';
import type { Look, SpritePainter, Texture } from '../../../platform/stage/sprite-painter';

const BALL_COLORS: Record<BallColor, string> = {
  red: '#d8232f',
  scarlet: '#f2401f',
  yellow: '#f9e231',
  gold: '#f5bd1a',
  green: '#4dbb2b',
  emerald: '#0aa866',
  cyan: '#2ddbe0',
  azure: '#55bdf7',
  blue: '#2447e0',
  pink: '#ff86c4',
  purple: '#9336d4',
  bronze: '#96591f',
  steel: '#7b8797',
  silver: '#d3d8df',
};

/**
 * The appearance of colour 1 to 8: from the colour-blind palette if one is active, or else from the game's
 * own.
 */
export function ballAppearance(
  { palette }: Look,
  gamePalette: readonly BallColor[],
  color: number,
): NamedColor {
  return (
    SAFE_PALETTES[palette]?.[color - 1] ?? {
      name: gamePalette[color - 1],
      color: BALL_COLORS[gamePalette[color - 1]],
    }
  );
}

/** A glossy ball, centred, with room for its shadow. */
export function ballTexture(
  painter: SpritePainter,
  gamePalette: readonly BallColor[],
  color: number,
  diameter: number,
): Texture {
  const side = 2 * Math.ceil(diameter * 0.7);
  const base = ballAppearance(painter.look, gamePalette, color).color;
  return painter.bake(`ball ${color} ${base} ${diameter}`, side, side, (context) => {
    const radius = diameter / 2;
    context.translate(side / 2, side / 2);
    context.save();
    context.shadowColor = '#00000066';
    context.shadowBlur = radius * 0.22;
    context.shadowOffsetY = radius * 0.12;
    const body = context.createRadialGradient(
      -radius * 0.28,
      -radius * 0.34,
      0,
      -radius * 0.1,
      -radius * 0.12,
      radius * 1.2,
    );
    fillCircle(
      context,
      0,
      0,
      radius,
      withStops(body, [
        [0, shade(base, 0.3)],
        [0.45, base],
        [1, shade(base, -0.36)],
      ]),
    );
    context.restore();
    if (painter.look.highContrast) outline(context, painter.look.theme.text, Math.max(1, diameter * 0.05));
    const bounce = context.createRadialGradient(
      radius * 0.2,
      radius * 0.85,
      0,
      radius * 0.2,
      radius * 0.85,
      radius * 0.7,
    );
    fillCircle(
      context,
      0,
      0,
      radius * 0.96,
      withStops(bounce, [
        [0, '#ffffff40'],
        [1, '#ffffff00'],
      ]),
    );
    context.rotate(-0.55);
    context.scale(1, 0.62);
    const gloss = context.createLinearGradient(0, -radius * 1.35, 0, -radius * 0.4);
    fillCircle(
      context,
      0,
      -radius * 0.9,
      radius * 0.44,
      withStops(gloss, [
        [0, '#ffffffe6'],
        [1, '#ffffff0d'],
      ]),
    );
    if (painter.look.glyphs) paintGlyph(context, color - 1, { x: side / 2, y: side / 2 }, radius * 0.5, base);
  });
}

/** The recessed area of the cell whose top left corner is at (x, y). */
export function cellBoxAt(x: number, y: number, cell: number): Box {
  const gap = Math.max(1, Math.round(cell * 0.04));
  return { x: x + gap, y: y + gap, width: cell - 2 * gap, height: cell - 2 * gap };
}

export const CELL_RADIUS = 0.2;

/** The board, with a margin of one rim for its shadow. */
export function boardTexture(painter: SpritePainter, cell: number, rim: number): Texture {
  const side = SIZE * cell + 2 * rim;
  const { theme } = painter.look;
  return painter.bake(`board ${cell}`, side + 2 * rim, side + 2 * rim, (context) => {
    context.translate(rim, rim);
    context.save();
    context.shadowColor = theme.shadow;
    context.shadowBlur = rim * 0.7;
    context.shadowOffsetY = rim * 0.2;
    fillRounded(
      context,
      { x: 0, y: 0, width: side, height: side },
      cell * CELL_RADIUS + rim,
      theme.linesBoard,
    );
    context.restore();
    for (let index = 0; index < SIZE * SIZE; index++) {
      const box = cellBoxAt(rim + (index % SIZE) * cell, rim + Math.floor(index / SIZE) * cell, cell);
      const depth = context.createLinearGradient(0, box.y, 0, box.y + box.height);
      fillRounded(
        context,
        { ...box, y: box.y + Math.max(1, cell / 60) },
        cell * CELL_RADIUS,
        shade(theme.linesBoard, 0.08),
      );
      fillRounded(
        context,
        box,
        cell * CELL_RADIUS,
        withStops(depth, [
          [0, shade(theme.linesCell, -0.12)],
          [0.16, shade(theme.linesCell, -0.03)],
          [1, theme.linesCell],
        ]),
      );
    }
  });
}
