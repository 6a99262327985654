// Makes text from a file or a player fit for a picture.
import type { Typeface } from './typeface';

function piecesOf(text: string, granularity: 'grapheme' | 'word'): string[] {
  return Array.from(new Intl.Segmenter('en', { granularity }).segment(text), ({ segment }) => segment);
}

/** One line of at most `most` characters, without those that are invisible or that XML forbids. */
export function oneLine(text: string, most: number): string {
  const visible = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}\p{Variation_Selector}]/gu, '')
    .normalize()
    .trim();
  const characters = Array.from(visible);
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : visible;
}

/** Breaks text between words, and inside one that is too long. `width` is in multiples of the font's size. */
export function wrap(text: string, width: number, typeface: Typeface): string[] {
  const fits = (line: string): boolean => typeface.widthOf(line.trimEnd()) <= width;
  const lines = [''];
  for (const word of piecesOf(text, 'word'))
    for (const piece of fits(word) ? [word] : piecesOf(word, 'grapheme')) {
      const longer = lines[lines.length - 1] + piece;
      // A line does not begin with a comma or a full stop, unless there is a whole run of them.
      const hangs = /^\p{Po}$/u.test(piece) && fits(lines[lines.length - 1]);
      if (fits(longer) || hangs) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
  return lines.map((line) => line.trim()).filter(Boolean);
}
