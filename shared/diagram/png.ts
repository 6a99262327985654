// Writes a drawing as PNG.
import { encode } from 'fast-png';
import type { PathCommand } from 'fontkit/core';
import { GLEAM, polygon, type Drawing, type Point, type Shape } from './drawing';
import { fillPolygons } from './raster';
import type { Typeface } from './typeface';

/** Pixels for each unit of a drawing. A grey one is meant for paper, which shows more detail. */
const SCALE = { color: 2, grey: 3 };
const CORNERS_OF_DISC = 96;
const STEPS_OF_CURVE = 6;

/** The point at `share` of the way along a Bézier curve. */
function alongCurve(points: readonly Point[], share: number): Point {
  if (points.length === 1) return points[0];
  const between = points.slice(1).map(([x, y], index): Point => {
    const [lastX, lastY] = points[index];
    return [lastX + (x - lastX) * share, lastY + (y - lastY) * share];
  });
  return alongCurve(between, share);
}

function flatten(commands: readonly PathCommand[]): Point[][] {
  const contours: Point[][] = [];
  for (const { command, args } of commands) {
    if (command === 'moveTo') contours.push([]);
    const contour = contours[contours.length - 1];
    const points = Array.from({ length: args.length / 2 }, (_, at): Point => [
      args[2 * at],
      args[2 * at + 1],
    ]);
    const curve = [...contour.slice(-1), ...points];
    if (points.length < 2) contour.push(...points);
    else
      for (let step = 1; step <= STEPS_OF_CURVE; step++)
        contour.push(alongCurve(curve, step / STEPS_OF_CURVE));
  }
  return contours;
}

function contoursOf(shape: Shape, typeface: Typeface): readonly (readonly Point[])[] {
  if (shape.kind === 'area') return shape.contours;
  if (shape.kind === 'disc') return [polygon([shape.x, shape.y], shape.radius, CORNERS_OF_DISC)];
  const { text, x, y, size } = shape;
  return flatten(typeface.outlinesOf(text, x - (typeface.widthOf(text) * size) / 2, y, size));
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** How much of a shape's gleam there is at a point, from 0 to 1. */
function gleamAt(shape: Shape, x: number, y: number): number {
  if (shape.kind !== 'disc' || !shape.gleam) return 0;
  const [across, down] = [(x - shape.x) / (2 * shape.radius) + 0.5, (y - shape.y) / (2 * shape.radius) + 0.5];
  return Math.max(0, 1 - Math.hypot(across - GLEAM.x, down - GLEAM.y) / GLEAM.reach);
}

export function writePng(drawing: Drawing, typeface: Typeface): Uint8Array {
  const [scale, channels] = drawing.isGrey ? [SCALE.grey, 1] : [SCALE.color, 3];
  const [width, height] = [drawing.width * scale, drawing.height * scale];
  const data = new Uint8ClampedArray(width * height * channels).fill(255);
  for (const shape of drawing.shapes) {
    const contours = contoursOf(shape, typeface).map((points) =>
      points.map(([x, y]): Point => [x * scale, y * scale]),
    );
    const own = channelsOf(shape.color);
    const lit = shape.kind === 'disc' && shape.gleam ? channelsOf(shape.gleam) : own;
    const { opacity = 1 } = shape;
    fillPolygons(contours, { width, height }, (x, y, coverage) => {
      const gleam = gleamAt(shape, (x + 0.5) / scale, (y + 0.5) / scale);
      for (let channel = 0, at = (y * width + x) * channels; channel < channels; channel++, at++)
        data[at] += (own[channel] + (lit[channel] - own[channel]) * gleam - data[at]) * coverage * opacity;
    });
  }
  return encode({ width, height, data, channels });
}
