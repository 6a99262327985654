// A column of turned wood, on a plinth with a plaque.
import { drawFigure, drawText } from '../../../../platform/stage/lettering';
import { drawPanel, fillRounded, shade, withStops, type Point } from '../../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../../platform/stage/sprite-painter';
import { paintGrain } from '../../../../platform/stage/wood';
import { WALNUT } from '../art';

const BEECH = '#d6aa66';
/** In units. */
const [PLINTH_WIDTH, PLINTH_HEIGHT, CAP_HEIGHT, SHAFT_WIDTH] = [2.6, 2, 0.4, 1.24];
/** The height of a pedestal whose column has not risen, in units. */
export const LEAST_HEIGHT = PLINTH_HEIGHT + 2 * CAP_HEIGHT - 0.1;

interface Plaque {
  label: string;
  value: string;
  name: string;
  color: string;
}

function turned(context: CanvasRenderingContext2D, x: number, width: number): CanvasGradient {
  return withStops(context.createLinearGradient(x, 0, x + width, 0), [
    [0, shade(BEECH, -0.1)],
    [0.28, shade(BEECH, 0.32)],
    [0.65, BEECH],
    [1, shade(BEECH, -0.24)],
  ]);
}

/** One row of pixels, which is stretched to any height. */
function shaftTexture(painter: SpritePainter, unit: number): Texture {
  const width = 2 * Math.round((SHAFT_WIDTH * unit) / 2);
  return painter.bake(`shaft ${unit}`, width, 1, (context) => {
    context.fillStyle = turned(context, 0, width);
    context.fillRect(0, 0, width, 1);
    for (const angle of [-1.1, -0.55, 0, 0.55, 1.1]) {
      const flute = width * 0.13 * Math.cos(angle);
      const x = (width * (1 + 0.94 * Math.sin(angle)) - flute) / 2;
      context.fillStyle = withStops(context.createLinearGradient(x, 0, x + flute, 0), [
        [0, '#5a2f0a59'],
        [1, '#5a2f0a08'],
      ]);
      context.fillRect(x, 0, flute, 1);
    }
  });
}

/** The discs that end the column, from the widest to the narrowest, or the other way up at its foot. */
function capTexture(painter: SpritePainter, unit: number, isFoot: boolean): Texture {
  const [width, height] = [2 * Math.ceil(unit), Math.ceil(CAP_HEIGHT * unit)];
  return painter.bake(`cap ${unit} ${isFoot}`, width, height, (context) => {
    if (isFoot) context.setTransform(1, 0, 0, -1, 0, height);
    for (const [share, top, bottom] of [
      [0.7, 0.6, 1],
      [0.82, 0.35, 0.76],
      [isFoot ? 0.92 : 1, 0, 0.48],
    ]) {
      const box = {
        x: (width * (1 - share)) / 2,
        y: top * height,
        width: width * share,
        height: (bottom - top) * height,
      };
      Object.assign(context, { shadowColor: '#3a1c0580', shadowBlur: top < 0.6 ? unit * 0.04 : 0 });
      fillRounded(context, box, unit * 0.08, turned(context, box.x, box.width));
    }
  });
}

function plinthTexture(painter: SpritePainter, unit: number): Texture {
  const [width, height] = [2 * Math.round((PLINTH_WIDTH * unit) / 2), Math.round(PLINTH_HEIGHT * unit)];
  return painter.bake(`plinth ${unit}`, width, height, (context) => {
    const box = { x: 0, y: 0, width, height };
    const wood = withStops(context.createLinearGradient(0, 0, 0, height), [
      [0, shade(WALNUT, 0.25)],
      [0.04, shade(WALNUT, 0.1)],
      [0.96, shade(WALNUT, -0.06)],
      [0.975, shade(WALNUT, -0.3)],
    ]);
    fillRounded(context, box, unit * 0.26, wood);
    context.clip();
    paintGrain(context, box, 70);
  });
}

/** `foot` is the middle of its lower edge, and `top` is where the doll stands. */
export function drawPedestal(
  painter: SpritePainter,
  foot: Point,
  top: number,
  unit: number,
  plaque: Plaque,
): void {
  const { theme } = painter.look;
  const { x } = foot;
  const plinth = plinthTexture(painter, unit);
  const y = foot.y - plinth.height;
  const shaft = shaftTexture(painter, unit);
  const shaftTop = Math.round(top + unit * 0.2);
  painter.put(shaft, x - shaft.width / 2, shaftTop, { scaleX: 1, scaleY: y - shaftTop });
  painter.put(capTexture(painter, unit, true), x, y, { anchorX: 0.5, anchorY: 1 });
  painter.put(capTexture(painter, unit, false), x, top, { anchorX: 0.5, anchorY: 0 });
  painter.put(plinth, x, y, { anchorX: 0.5, anchorY: 0 });
  const width = plinth.width - unit * 0.3;
  const box = { x: x - width / 2, y: y + unit * 0.15, width, height: plinth.height - unit * 0.34 };
  drawPanel(painter, box, { radius: unit * 0.14, fill: theme.panel });
  const small = Math.max(unit * 0.21, 10.5 * painter.size.scale);
  const style = { align: 0.5, maxWidth: width - unit * 0.15, weight: 700, color: theme.muted };
  drawText(painter, plaque.label.toUpperCase(), x, y + unit * 0.43, { ...style, size: small });
  drawFigure(painter, plaque.value, x, y + unit * 0.96, {
    ...style,
    size: unit * 0.66,
    weight: 800,
    color: plaque.color,
  });
  drawText(painter, plaque.name, x, y + unit * 1.53, { ...style, size: small * 1.15, color: theme.text });
}
