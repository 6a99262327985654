import { FIXED_PALETTE, type BallColor } from '#shared/lines/palette';
import type { LinesLook } from '#shared/lines/preferences';
import { paintGlyph } from '../../../platform/stage/glyphs';
import { SAFE_PALETTES, type NamedColor } from '../../../platform/stage/palettes';
import { fillCircle, outline, shade, withStops } from '../../../platform/stage/shapes';
import type { Look, SpritePainter, Texture } from '../../../platform/stage/sprite-painter';

export const WALNUT = '#7d5535';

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

/** The appearance of colour 1 to 8. A colour-blind palette comes first, then the fixed colours, then the game's own. */
export function ballAppearance(
  { palette, ofGames }: Look,
  gamePalette: readonly BallColor[],
  color: number,
): NamedColor {
  const name = ((ofGames.lines as LinesLook).fixedColors ? FIXED_PALETTE : gamePalette)[color - 1];
  return SAFE_PALETTES[palette]?.[color - 1] ?? { name, color: BALL_COLORS[name] };
}

/** Light enters at the upper left, gathers at the lower right, and tints the shadow. The ball's radius is 1. */
function paintGlass(context: CanvasRenderingContext2D, base: string): void {
  const glow = (x: number, y: number, radius: number, stops: [number, string][]): CanvasGradient =>
    withStops(context.createRadialGradient(x, y, 0, x, y, radius), stops);
  fillCircle(
    context,
    0.06,
    0.18,
    1.12,
    glow(0.06, 0.18, 1.12, [
      [0.7, '#00000070'],
      [1, '#00000000'],
    ]),
  );
  fillCircle(
    context,
    0.22,
    0.62,
    0.62,
    glow(0.22, 0.62, 0.62, [
      [0.4, `${base}b0`],
      [1, `${base}00`],
    ]),
  );
  fillCircle(
    context,
    0,
    0,
    1,
    glow(0.26, 0.46, 1.55, [
      [0, shade(base, 0.5)],
      [0.24, shade(base, 0.16)],
      [0.55, base],
      [1, shade(base, -0.26)],
    ]),
  );
  const edge = shade(base, -0.4);
  fillCircle(
    context,
    0,
    0,
    1,
    glow(0, 0, 1, [
      [0.78, `color-mix(in srgb, ${edge} 0%, transparent)`],
      [1, `color-mix(in srgb, ${edge} 60%, transparent)`],
    ]),
  );
  context.beginPath();
  context.arc(0, 0, 0.86, 0.45, 1.55);
  context.lineCap = 'round';
  outline(context, '#ffffff59', 0.06);
  context.rotate(-0.5);
  const sheen = withStops(context.createLinearGradient(0, -0.92, 0, -0.05), [
    [0, '#ffffff8c'],
    [1, '#ffffff00'],
  ]);
  context.fillStyle = sheen;
  context.beginPath();
  context.ellipse(0, -0.46, 0.64, 0.45, 0, 0, 2 * Math.PI);
  context.fill();
  context.scale(1, 0.58);
  fillCircle(context, -0.06, -1.08, 0.23, '#fffffff2');
}

/** A glass ball, centred, with room for its shadow. */
export function ballTexture(
  painter: SpritePainter,
  gamePalette: readonly BallColor[],
  color: number,
  diameter: number,
): Texture {
  const { look } = painter;
  const half = Math.ceil(diameter * 0.66);
  const base = ballAppearance(look, gamePalette, color).color;
  return painter.bake(`ball ${color} ${base} ${diameter}`, 2 * half, 2 * half, (context) => {
    const radius = diameter / 2;
    context.setTransform(radius, 0, 0, radius, half, half);
    paintGlass(context, base);
    context.resetTransform();
    context.beginPath();
    context.arc(half, half, radius, 0, 2 * Math.PI);
    if (look.highContrast) outline(context, look.theme.text, Math.max(1, diameter * 0.05));
    if (look.glyphs) paintGlyph(context, color - 1, { x: half, y: half }, radius * 0.5, base);
  });
}
