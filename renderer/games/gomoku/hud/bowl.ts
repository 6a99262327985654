import type { Stone } from '#shared/gomoku/rules/stones';
import { noise } from '../../../platform/stage/motion';
import { fillCircle, outline, withStops } from '../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../platform/stage/sprite-painter';
import { stoneTexture } from '../view/art';

const GOLDEN_ANGLE = 2.39996;
/** The width of the opening, as a share of the bowl's. */
const MOUTH = 0.76;

function paintWood(context: CanvasRenderingContext2D, radius: number, shadow: string): void {
  const light = context.createRadialGradient(
    -radius * 0.25,
    -radius * 0.3,
    radius * 0.5,
    0,
    0,
    radius * 1.05,
  );
  context.save();
  Object.assign(context, { shadowColor: shadow, shadowBlur: radius * 0.12, shadowOffsetY: radius * 0.06 });
  fillCircle(
    context,
    0,
    0,
    radius,
    withStops(light, [
      [0, '#cb9356'],
      [0.6, '#a4693a'],
      [1, '#66391b'],
    ]),
  );
  context.restore();
  context.save();
  context.clip();
  for (let ring = 0; ring < 26; ring++) {
    context.beginPath();
    context.ellipse(
      radius * 0.1,
      -radius * 0.05,
      radius * (0.66 + ring * 0.02),
      radius * (0.6 + ring * 0.023),
      0.5,
      0,
      2 * Math.PI,
    );
    context.globalAlpha = 0.16 * noise(ring, 0);
    outline(context, '#4a2408', radius * 0.014 * (0.4 + noise(ring, 1)));
  }
  context.restore();
  fillCircle(context, 0, 0, radius * (MOUTH + 0.045), '#dcae72');
}

/** A wooden bowl from above, centred, with a heap of stones of these colours. `cell` is the size of a stone. */
export function bowlTexture(
  painter: SpritePainter,
  stones: readonly Stone[],
  diameter: number,
  cell: number,
): Texture {
  const radius = diameter / 2;
  const half = Math.ceil(radius * 1.2);
  return painter.bake(`bowl ${stones.join()} ${diameter} ${cell}`, 2 * half, 2 * half, (context) => {
    const mouth = radius * MOUTH;
    context.translate(half, half);
    paintWood(context, radius, painter.look.theme.shadow);
    fillCircle(context, 0, 0, mouth, '#3b2110');
    context.clip();
    // Each layer is a spiral, and is narrower than the one under it.
    [1.15, 0.92, 0.5].forEach((spread, layer) => {
      const count = Math.ceil(((2 * spread * mouth) / cell) ** 2 * (layer ? 0.7 : 1.1));
      for (let index = count - 1; index >= 0; index--) {
        const seed = layer * 100 + index;
        const distance = spread * mouth * Math.sqrt((index + 0.3) / count) * 0.92;
        const angle = index * GOLDEN_ANGLE + layer * 1.3 + stones[0] + 0.4 * noise(seed, stones[0]);
        const texture = stoneTexture(painter, stones[index % stones.length], cell, seed);
        context.drawImage(
          texture,
          Math.cos(angle) * distance - texture.width / 2,
          Math.sin(angle) * distance - texture.width / 2,
        );
      }
    });
    const shade = context.createRadialGradient(
      mouth * 0.08,
      mouth * 0.12,
      mouth * 0.7,
      0,
      mouth * 0.04,
      mouth * 1.06,
    );
    fillCircle(
      context,
      0,
      0,
      mouth,
      withStops(shade, [
        [0, '#1e100000'],
        [1, '#1e1000b0'],
      ]),
    );
  });
}
