// Measures text and finds its outlines in the app's own fonts, so that a picture is the same on every computer.
import notoRanges from '@fontsource-variable/noto-sans-sc/unicode.json' with { type: 'json' };
import manropeRanges from '@fontsource-variable/manrope/unicode.json' with { type: 'json' };
import { create, registerFormat, type Font, type PathCommand } from 'fontkit/core';
import { WOFF2Font } from 'fontkit/formats/WOFF2Font';

export const WEIGHT = 600;
/** It stands in for a character that no font has. */
const SUBSTITUTE = '?';

/** Each font comes in parts, with some ranges of characters in each. */
export interface FontPart {
  /** Its file's name begins with this. */
  name: string;
  bytes: Uint8Array;
  font: Font;
}

function partsOf(family: string, ranges: Record<string, string>): { name: string; spans: number[][] }[] {
  return Object.entries(ranges).map(([subset, list]) => ({
    name: `${family}-${subset.replace(/[[\]]/g, '')}-wght-normal`,
    spans: list.split(',').map((span) =>
      span
        .slice('U+'.length)
        .split('-')
        .map((code) => parseInt(code, 16)),
    ),
  }));
}

export class Typeface {
  private readonly index = [...partsOf('manrope', manropeRanges), ...partsOf('noto-sans-sc', notoRanges)];
  private readonly loaded = new Map<string, FontPart>();
  private readonly byCharacter = new Map<string, FontPart | null>();

  constructor(private readonly readPart: (name: string) => Uint8Array) {
    registerFormat(WOFF2Font);
  }

  /** The part that has a character, or null if none has. */
  partFor(character: string): FontPart | null {
    if (!this.byCharacter.has(character))
      this.byCharacter.set(character, this.find(character.codePointAt(0) ?? 0));
    return this.byCharacter.get(character) ?? null;
  }

  /** At a size of 1. */
  widthOf(text: string): number {
    return this.runsOf(text).reduce(
      (width, { font, run }) => width + font.layout(run).advanceWidth / font.unitsPerEm,
      0,
    );
  }

  /** The outlines of a line that begins at `x`, with its baseline at `y`. */
  outlinesOf(text: string, x: number, y: number, size: number): PathCommand[] {
    let pen = x;
    return this.runsOf(text).flatMap(({ font, run }) => {
      const { glyphs, positions } = font.layout(run);
      const scale = size / font.unitsPerEm;
      return glyphs.flatMap(({ path }, index) => {
        const { xAdvance, xOffset, yOffset } = positions[index];
        const left = pen + xOffset * scale;
        pen += xAdvance * scale;
        return path.transform(scale, 0, 0, -scale, left, y - yOffset * scale).commands;
      });
    });
  }

  private find(code: number): FontPart | null {
    for (const { name, spans } of this.index) {
      const part = spans.some(([first, last = first]) => first <= code && code <= last)
        ? this.load(name)
        : null;
      if (part?.font.hasGlyphForCodePoint(code)) return part;
    }
    return null;
  }

  private load(name: string): FontPart {
    const known = this.loaded.get(name);
    if (known) return known;
    const bytes = this.readPart(name);
    const part = { name, bytes, font: (create(bytes) as Font).getVariation({ wght: WEIGHT }) };
    this.loaded.set(name, part);
    return part;
  }

  /** Splits text where the font changes. */
  private runsOf(text: string): { font: Font; run: string }[] {
    const runs: { font: Font; run: string }[] = [];
    for (const given of text) {
      const character = this.partFor(given) ? given : SUBSTITUTE;
      const [font, last] = [this.partFor(character)?.font, runs.at(-1)];
      if (last && last.font === font) last.run += character;
      else if (font) runs.push({ font, run: character });
    }
    return runs;
  }
}
