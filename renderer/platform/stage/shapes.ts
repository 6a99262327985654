import type { SpritePainter } from './sprite-painter';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A colour moved toward white (above 0) or black (below 0). */
export function shade(color: string, amount: number): string {
  return `color-mix(in oklab, ${color}, ${amount > 0 ? 'white' : 'black'} ${Math.abs(amount) * 100}%)`;
}

export function withStops(
  gradient: CanvasGradient,
  stops: readonly (readonly [number, string])[],
): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

export function fillCircle(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function fillRounded(
  context: CanvasRenderingContext2D,
  box: Box,
  radius: number | number[],
  fill: string | CanvasGradient,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.fill();
}

/** Strokes the shape that was filled last. */
export function outline(context: CanvasRenderingContext2D, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

export function drawRect(
  painter: SpritePainter,
  { x, y, width, height }: Box,
  color: string,
  alpha = 1,
): void {
  const texture = painter.bake(`rect ${color}`, 1, 1, (context) => {
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
  });
  painter.put(texture, x, y, { scaleX: width, scaleY: height, alpha });
}

interface PanelStyle {
  radius: number;
  fill?: string;
  border?: string;
  borderWidth?: number;
  alpha?: number;
}

export function drawPanel(
  painter: SpritePainter,
  box: Box,
  { radius, fill, border, borderWidth = Math.round(painter.size.scale), alpha }: PanelStyle,
): void {
  const width = Math.round(box.width);
  const height = Math.round(box.height);
  const texture = painter.bake(
    `panel ${width} ${height} ${radius} ${fill ?? ''} ${border ?? ''} ${borderWidth}`,
    width,
    height,
    (context) => {
      if (fill) fillRounded(context, { x: 0, y: 0, width, height }, radius, fill);
      if (!border) return;
      context.strokeStyle = border;
      context.lineWidth = borderWidth;
      context.beginPath();
      context.roundRect(
        borderWidth / 2,
        borderWidth / 2,
        width - borderWidth,
        height - borderWidth,
        Math.max(0, radius - borderWidth / 2),
      );
      context.stroke();
    },
  );
  painter.put(texture, box.x, box.y, { alpha });
}

export function drawDisc(
  painter: SpritePainter,
  { x, y }: Point,
  diameter: number,
  color: string,
  alpha = 1,
): void {
  const size = Math.round(diameter);
  drawPanel(
    painter,
    { x: x - size / 2, y: y - size / 2, width: size, height: size },
    { radius: size / 2, fill: color, alpha },
  );
}

export function drawRing(painter: SpritePainter, { x, y }: Point, diameter: number, color: string): void {
  const size = Math.round(diameter);
  drawPanel(
    painter,
    { x: x - size / 2, y: y - size / 2, width: size, height: size },
    { radius: size / 2, border: color, borderWidth: Math.max(2, Math.round(size / 10)) },
  );
}

export function drawCross(painter: SpritePainter, { x, y }: Point, width: number, color: string): void {
  const size = Math.round(width);
  const texture = painter.bake(`cross ${size} ${color}`, size, size, (context) => {
    const [near, far] = [size * 0.14, size * 0.86];
    Object.assign(context, { strokeStyle: color, lineWidth: size * 0.24, lineCap: 'round' });
    context.stroke(new Path2D(`M${near} ${near}L${far} ${far}M${near} ${far}L${far} ${near}`));
  });
  painter.put(texture, x, y, { anchorX: 0.5 });
}

/** The bright stroke that traces a completed line, in all three games. */
export function drawStroke(
  painter: SpritePainter,
  from: Point,
  to: Point,
  thickness: number,
  progress = 1,
  alpha = 1,
): void {
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  const margin = Math.ceil(thickness * 2.5);
  const texture = painter.bake(
    `stroke ${length} ${thickness}`,
    length + 2 * margin,
    2 * margin,
    (context) => {
      context.lineCap = 'round';
      context.moveTo(margin, margin);
      context.lineTo(margin + length, margin);
      context.shadowColor = context.strokeStyle = painter.look.theme.accent;
      context.shadowBlur = thickness * 1.8;
      context.lineWidth = thickness;
      context.stroke();
      context.stroke();
      context.strokeStyle = '#fff6e0';
      context.lineWidth = thickness * 0.42;
      context.stroke();
    },
  );
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  const pose = painter.look.reducedMotion
    ? { alpha: alpha * progress }
    : { alpha, scaleX: progress, scaleY: 1 };
  painter.put(texture, from.x, from.y, { ...pose, rotation, anchorX: margin / texture.width, anchorY: 0.5 });
}

/** A ring with a light edge, which reads on any ground and beside a ball or stone of any colour. */
export function drawHaloRing(painter: SpritePainter, at: Point, radius: number, color: string): void {
  const side = 2 * Math.ceil(radius * 1.25);
  const texture = painter.bake(`halo ${radius} ${color}`, side, side, (context) => {
    context.arc(side / 2, side / 2, radius, 0, 2 * Math.PI);
    outline(context, '#fffdf6', radius * 0.31);
    outline(context, color, radius * 0.18);
  });
  painter.put(texture, at.x, at.y, { anchorX: 0.5 });
}

/** A soft round light. */
export function drawGlow(
  painter: SpritePainter,
  at: Point,
  radius: number,
  color: string,
  alpha: number,
): void {
  const half = Math.ceil(radius);
  const texture = painter.bake(`glow ${half} ${color}`, 2 * half, 2 * half, (context) => {
    const light = withStops(context.createRadialGradient(half, half, 0, half, half, half), [
      [0.3, color],
      [0.65, `${color}55`],
      [1, `${color}00`],
    ]);
    fillCircle(context, half, half, half, light);
  });
  painter.put(texture, at.x, at.y, { anchorX: 0.5, alpha });
}
