// What the two dolls have in common. They are drawn in units of their own, with the origin between their feet.
import { fillCircle, shade, withStops } from '../../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../../platform/stage/sprite-painter';

export const INK = '#3a2413';
const MAPLE = '#f0cf9c';
/** A texture reaches this far to each side of the origin, and twice as far up. */
const HALF = 84;

/** Paints SVG paths. */
export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {}

  fill(path: string, style: string | CanvasGradient): void {
    this.context.fillStyle = style;
    this.context.fill(new Path2D(path));
  }

  /** With a soft shadow on what lies under it. */
  lay(path: string, style: string | CanvasGradient): void {
    const { context } = this;
    const { a: scale } = context.getTransform();
    context.save();
    Object.assign(context, { shadowColor: '#2a120566', shadowBlur: 3 * scale, shadowOffsetY: 1.2 * scale });
    this.fill(path, style);
    context.restore();
  }

  line(path: string, color: string, width: number): void {
    Object.assign(this.context, {
      strokeStyle: color,
      lineWidth: width,
      lineCap: 'round',
      lineJoin: 'round',
    });
    this.context.stroke(new Path2D(path));
  }

  dot(x: number, y: number, radius: number, color: string): void {
    fillCircle(this.context, x, y, radius, color);
  }

  /** A colour that is lit from the upper left of a round thing. */
  lit(x: number, y: number, radius: number, color: string): CanvasGradient {
    const [left, top] = [x - radius * 0.3, y - radius * 0.4];
    return withStops(this.context.createRadialGradient(left, top, 0, left, top, radius * 1.5), [
      [0, shade(color, 0.35)],
      [0.55, color],
      [1, `color-mix(in oklab, ${color}, #7a3410 34%)`],
    ]);
  }

  bead(x: number, y: number, radius: number, color = MAPLE): void {
    const circle = `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
    this.lay(circle, this.lit(x, y, radius, color));
  }

  /** A body of coloured glass, in which the light gathers at the bottom. */
  glass(path: string, color: string, height: number): void {
    const light = withStops(this.context.createRadialGradient(8, -8, 0, 2, -height * 0.3, height * 0.75), [
      [0, shade(color, 0.42)],
      [0.5, color],
      [1, shade(color, -0.34)],
    ]);
    this.fill(path, light);
    this.line(path, shade(color, -0.25), 1);
  }

  /** A sleeve from the shoulder, and a wooden hand. */
  arm([fromX, fromY]: number[], [x, y]: number[], color: string): void {
    const sleeve = `M${fromX} ${fromY}L${x} ${y}`;
    this.line(sleeve, shade(color, -0.25), 14);
    this.line(sleeve, shade(color, -0.04), 11.5);
    this.bead(x, y, 7.5);
  }

  /** A head of turned wood, with its rings and rosy cheeks. `turn` moves the face sideways. */
  head(y: number, radius: number, turn: number): void {
    const { context } = this;
    this.bead(0, y, radius);
    context.save();
    context.beginPath();
    context.arc(0, y, radius, 0, 2 * Math.PI);
    context.clip();
    for (let ring = -3; ring <= 3; ring++)
      this.line(`M-42 ${y + ring * 10 - 5}q42 ${12 + ring} 84 0`, '#a8702f14', 1.2);
    for (const side of [-1, 1])
      this.dot(turn + side * radius * 0.6, y + radius * 0.27, radius * 0.17, '#f0705059');
    context.restore();
  }

  /** An open eye with a glint. */
  eye(x: number, y: number): void {
    this.line(`M${x} ${y - 1.3}v2.6`, INK, 7.4);
    this.dot(x - 1.1, y - 2.2, 1.4, '#ffffff');
  }

  sweat(x: number, y: number): void {
    this.lay(`M${x} ${y}c3 5 5.5 8 5.5 11a5.5 5.5 0 0 1-11 0c0-3 2.5-6 5.5-11Z`, '#9fdcf7');
    this.dot(x - 1.8, y + 10.5, 1.5, '#ffffff');
  }
}

/** `scale` is the pixels to a unit. The origin is at the middle of the texture's lower edge. */
export function dollTexture(
  painter: SpritePainter,
  name: string,
  scale: number,
  paint: (brush: Brush) => void,
): Texture {
  const half = Math.ceil(HALF * scale);
  return painter.bake(`doll ${name} ${scale}`, 2 * half, 2 * half, (context) => {
    context.setTransform(scale, 0, 0, scale, half, 2 * half);
    paint(new Brush(context));
  });
}
