// A move is a point such as `h8`, or a word: one of the four below, or an opening's choice.
import { phrase, type Phrase } from '../../text/phrase';
import { readWord } from './openings/steps';
import { OPENING_NAMES, OPENINGS } from './openings/table';

const COMMON_WORDS: readonly string[] = ['resign', 'timeout', 'pass', 'draw'];

/** The label of a move that is a word. Null for any other move. */
export function wordLabel(move: string): Phrase | null {
  if (COMMON_WORDS.includes(move)) return phrase('gomoku.word', { move });
  for (const name of OPENING_NAMES) {
    const label = OPENINGS[name].choiceLabel?.(move);
    if (label) return label;
  }
  return null;
}

export function isPoint(move: string): boolean {
  return wordLabel(move) === null;
}

/** The point that a move names: `h8` for `h8`, `offer:h8` and `pick:h8`. */
export function pointOf(move: string): string | null {
  return /^(?:offer:|pick:)?([a-z]\d+)$/.exec(move)?.[1] ?? null;
}

/** The point on which a move places a stone. An offer places none until it is picked. */
export function stoneOf(move: string): string | null {
  return move.startsWith('offer:') ? null : pointOf(move);
}

/** The reverse of `stoneOf`, given the move before: the stone that follows the offers is the one that was picked. */
export function moveOfStone(point: string, previous: unknown): string {
  return readWord(String(previous))?.word === 'offer' ? `pick:${point}` : point;
}
