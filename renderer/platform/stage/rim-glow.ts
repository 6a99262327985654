import { outline, type Box } from './shapes';
import type { SpritePainter } from './sprite-painter';

interface GlowStyle {
  radius: number;
  width: number;
  color: string;
  alpha: number;
}

/** A glowing line around a square. One side is baked and drawn four times, which is far less to blend than the whole square. */
export function drawRimGlow(
  painter: SpritePainter,
  box: Box,
  { radius, width, color, alpha }: GlowStyle,
): void {
  if (alpha <= 0) return;
  const side = 2 * Math.round(box.width / 2);
  const margin = Math.ceil(width * 4);
  const depth = margin + Math.ceil(Math.max(radius, margin));
  const whole = side + 2 * margin;
  const texture = painter.bake(`rim ${side} ${width} ${color}`, whole - depth, depth, (context) => {
    context.roundRect(margin, margin, side, side, radius);
    context.shadowColor = color;
    for (const blur of [3.2, 2, 1]) {
      context.shadowBlur = width * blur;
      outline(context, color, width);
    }
  });
  const [left, top] = [Math.round(box.x) - margin, Math.round(box.y) - margin];
  [
    [left, top],
    [left + whole, top],
    [left + whole, top + whole],
    [left, top + whole],
  ].forEach(([x, y], corner) => painter.put(texture, x, y, { alpha, rotation: (corner * Math.PI) / 2 }));
}
