import type { Summary } from '../core/summary';

/** Without case and accents, so that "sooster" finds Sööster, and "петр" Пётр. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function wordsOf(typed: string): string[] {
  return fold(typed).match(/[^\s,–-]+/g) ?? [];
}

/** A test for games that have each of some words in a player's name or in their event. */
export function searchFor(text: string): (game: Summary) => boolean {
  const words = wordsOf(text);
  if (words.length === 0) return () => true;
  return ({ name, names = [], event = '' }) => {
    const found = fold(`${name} ${names.join(' ')} ${event}`);
    return words.every((word) => found.includes(word));
  };
}
