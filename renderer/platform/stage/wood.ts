import { noise } from './motion';
import type { Box } from './shapes';

/** Paints upright grain over a box. The caller clips it to the shape of the wood. */
export function paintGrain(context: CanvasRenderingContext2D, box: Box, lines: number): void {
  const { y, width, height } = box;
  context.save();
  for (let line = 0; line < lines; line++) {
    const across = noise(line, 0);
    const x = box.x + across * width;
    const sway = (bend: number): number =>
      x + (Math.sin(across * 7) * 0.014 + (noise(line, bend) - 0.5) * 0.008) * height;
    context.strokeStyle = noise(line, 1) < 0.7 ? '#6b3d10' : '#fff1cf';
    context.globalAlpha = 0.025 + noise(line, 2) * 0.05;
    context.lineWidth = (width / lines) * (0.2 + noise(line, 3) ** 4 * 2.7);
    context.beginPath();
    context.moveTo(x, y);
    context.bezierCurveTo(sway(4), y + height * 0.3, 2 * x - sway(5), y + height * 0.7, sway(6), y + height);
    context.stroke();
  }
  context.restore();
}
