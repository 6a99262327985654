import type { Point } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';

/** In cells. */
const RISE = 1.7;
const HEAD = 0.42;
const MARGIN = 0.7;

/** An outlined arrow that hops from one point, and comes down on another. */
export function drawHop(painter: SpritePainter, from: Point, to: Point, cell: number, color: string): void {
  const left = Math.min(from.x, to.x) - MARGIN * cell;
  const top = Math.min(from.y, to.y) - (RISE + MARGIN) * cell;
  const [start, end] = [from, to].map(({ x, y }) => ({ x: x - left, y: y - top }));
  const width = Math.max(start.x, end.x) + MARGIN * cell;
  const height = Math.max(start.y, end.y) + MARGIN * cell;
  const key = `hop ${start.x} ${start.y} ${end.x} ${end.y} ${color}`;
  const texture = painter.bake(key, width, height, (context) => {
    const [head, peak] = [HEAD * cell, MARGIN * cell];
    const tip = new Path2D(`M${end.x} ${end.y}l${-head / 2} ${-head}h${head}Z`);
    const path = new Path2D(
      `M${start.x} ${start.y}C${start.x} ${peak} ${end.x} ${peak} ${end.x} ${end.y - head}`,
    );
    path.addPath(tip);
    Object.assign(context, {
      lineCap: 'round',
      lineJoin: 'round',
      strokeStyle: '#ffffff',
      lineWidth: cell * 0.32,
    });
    context.stroke(path);
    Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth: cell * 0.2 });
    context.stroke(path);
    context.fill(tip);
  });
  painter.put(texture, left, top);
}
