// Writes a drawing as SVG. Text stays text, and the parts of the fonts that it needs are embedded.
import { toBase64 } from '@exodus/bytes/base64.js';
import { GLEAM, type Disc, type Drawing, type Shape } from './drawing';
import { WEIGHT, type FontPart, type Typeface } from './typeface';

/** For programs that ignore embedded fonts, and for characters that ours lack. */
const SYSTEM_FONTS = "Manrope, 'Noto Sans SC', Arial, sans-serif";

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function short(value: number): number {
  return Number(value.toFixed(2));
}

function gradientId({ color, gleam = '' }: Disc): string {
  return `gleam${color}${gleam}`.replaceAll('#', '-');
}

function gradientOf(disc: Disc): string {
  return (
    `<radialGradient id="${gradientId(disc)}" cx="${GLEAM.x}" cy="${GLEAM.y}" r="${GLEAM.reach}">` +
    `<stop offset="0" stop-color="${disc.gleam}"/><stop offset="1" stop-color="${disc.color}"/></radialGradient>`
  );
}

function elementOf(shape: Shape): string {
  const fill = shape.kind === 'disc' && shape.gleam ? `url(#${gradientId(shape)})` : shape.color;
  const paint = `fill="${fill}"${shape.opacity === undefined ? '' : ` fill-opacity="${shape.opacity}"`}`;
  switch (shape.kind) {
    case 'area':
      return `<path d="${shape.contours.map((points) => `M${points.flat().map(short).join(' ')}Z`).join('')}" ${paint}/>`;
    case 'disc':
      return `<circle cx="${short(shape.x)}" cy="${short(shape.y)}" r="${short(shape.radius)}" ${paint}/>`;
    case 'text':
      return `<text x="${short(shape.x)}" y="${short(shape.y)}" font-size="${short(shape.size)}" ${paint}>${escape(shape.text)}</text>`;
  }
}

function fontFaceOf({ name, bytes }: FontPart): string {
  return `@font-face{font-family:${name};font-weight:${WEIGHT};src:url(data:font/woff2;base64,${toBase64(bytes)})}`;
}

/** Each character that a drawing shows, once. */
export function charactersIn({ shapes }: Drawing): string[] {
  return [...new Set(shapes.map((shape) => (shape.kind === 'text' ? shape.text : '')).join(''))];
}

export function writeSvg(drawing: Drawing, typeface: Typeface): string {
  const { width, height, description, shapes } = drawing;
  const parts = [...new Set(charactersIn(drawing).flatMap((character) => typeface.partFor(character) ?? []))];
  const families = [...parts.map(({ name }) => name).sort(), SYSTEM_FONTS].join(', ');
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
      `font-family="${families}" font-weight="${WEIGHT}" text-anchor="middle" text-rendering="geometricPrecision">`,
    `<title>${escape(description)}</title>`,
    '<defs>',
    ...new Set(shapes.flatMap((shape) => (shape.kind === 'disc' && shape.gleam ? gradientOf(shape) : []))),
    '</defs>',
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...shapes.map(elementOf),
    `<style>${parts.map(fontFaceOf).join('\n')}</style>`,
    '</svg>\n',
  ].join('\n');
}
