import { FONTS } from '#shared/themes';
import type { SpritePainter, Texture } from './sprite-painter';

export interface TextStyle {
  size: number;
  color: string;
  weight?: number;
  /** Which point of the text lies at x: 0 its left end, 0.5 its middle, 1 its right end. */
  align?: number;
  alpha?: number;
  /** Stretches the baked text, for an animation in which each `size` would be baked anew. */
  scale?: number;
  /** Longer text shrinks to this. */
  maxWidth?: number;
  /** An edge in this colour keeps text readable on a busy ground. */
  halo?: string;
}

function marginOf({ size, halo }: TextStyle): number {
  return Math.ceil(size * (halo ? 0.2 : 0.08));
}

function textTexture(painter: SpritePainter, text: string, style: TextStyle): Texture {
  const { color, weight = 600, halo } = style;
  const size = Math.round(style.size);
  const key = `text ${size} ${weight} ${color} ${halo ?? ''} ${text}`;
  const known = painter.baked(key);
  if (known) return known;
  const font = `${weight} ${size}px ${FONTS}`;
  painter.look.loadFontFor(font, text);
  const margin = marginOf(style);
  const height = 2 * Math.ceil(size * 0.8);
  return painter.bake(key, painter.textWidth(font, text) + 2 * margin, height, (context) => {
    const baseline = Math.round(height / 2 + size * 0.36);
    context.font = font;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = size * 0.26;
      context.lineJoin = 'round';
      context.strokeText(text, margin, baseline);
    }
    context.fillStyle = color;
    context.fillText(text, margin, baseline);
  });
}

/** Draws a line of text, with y at its middle. */
export function drawText(painter: SpritePainter, text: string, x: number, y: number, style: TextStyle): void {
  const { align = 0, alpha, scale, maxWidth = Infinity } = style;
  let texture = textTexture(painter, text, style);
  if (texture.width > maxWidth)
    texture = textTexture(painter, text, {
      ...style,
      size: Math.floor((style.size * maxWidth) / texture.width),
    });
  painter.put(texture, x + (2 * align - 1) * marginOf(style), y, {
    anchorX: align,
    anchorY: 0.5,
    alpha,
    scaleX: scale,
  });
}

/** Draws a number one character at a time. Its digits are all one width, and a running clock bakes nothing new. */
export function drawFigure(
  painter: SpritePainter,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
): void {
  const characters = text.split('');
  const advance = (character: string, size: number): number =>
    Math.round(
      size *
        (/\d/.test(character)
          ? 0.61
          : character === '/' || character === '+' || character === '−'
            ? 0.5
            : 0.29),
    );
  const widthAt = (size: number): number =>
    characters.reduce((sum, character) => sum + advance(character, size), 0);
  const size = Math.floor(style.size * Math.min(1, (style.maxWidth ?? Infinity) / widthAt(style.size)));
  const characterStyle = { weight: 700, ...style, size };
  let left = x - widthAt(size) * (style.align ?? 0);
  for (const character of characters) {
    const width = advance(character, size);
    painter.put(textTexture(painter, character, characterStyle), left + width / 2, y, {
      anchorX: 0.5,
      alpha: style.alpha,
    });
    left += width;
  }
}

interface Stat {
  label: string;
  value: string;
  color?: string;
}

/** A small label with a large, quiet number below it. `size` is the number's. */
export function drawStat(
  painter: SpritePainter,
  { label, value, color }: Stat,
  x: number,
  y: number,
  size: number,
  align: number,
  maxWidth: number,
): void {
  const { theme } = painter.look;
  const labelSize = Math.max(size * 0.42, 10.5 * painter.size.scale);
  drawText(painter, label.toUpperCase(), x, y, {
    size: labelSize,
    color: theme.muted,
    weight: 700,
    align,
    maxWidth,
  });
  drawFigure(painter, value, x, y + labelSize * 0.8 + size * 0.6, {
    size,
    color: color ?? theme.text,
    align,
    maxWidth,
  });
}
