// The daily challenge. It follows from the date alone, so none of this may change for a day that has a result.
import type { GameId } from '../core/game';
import { pointName } from '../core/grid';
import { below, createRandom, nextWord, type Random } from '../core/random';
import type { Progress } from './progress';

const GOMOKU_LEVEL = 4;

/** The player's own calendar day, such as 2026-12-25. */
export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Two stones of each colour, near the centre and no two in touch, so that neither side begins with a threat. */
function gomokuOpening(random: Random): string[] {
  const cells: [number, number][] = [];
  while (cells.length < 4) {
    const [x, y] = [4 + below(random, 7), 4 + below(random, 7)];
    if (cells.every(([otherX, otherY]) => Math.max(Math.abs(otherX - x), Math.abs(otherY - y)) > 1))
      cells.push([x, y]);
  }
  return cells.map(([x, y]) => pointName(y * 15 + x, 15));
}

export interface Challenge {
  /** Options as a player would choose them. */
  choice: Record<string, unknown>;
  seed: number;
  moves: string[];
}

export function challengeOf(game: GameId, day: string): Challenge {
  const random = createRandom(Number(day.replaceAll('-', '')), game.charCodeAt(0));
  const seed = nextWord(random);
  if (game === 'gomoku')
    return { choice: { players: [{}, { level: GOMOKU_LEVEL }] }, seed, moves: gomokuOpening(random) };
  return { choice: game === 'blocks' ? { mode: 'ultra' } : {}, seed, moves: [] };
}

/** The days in a row with a result in any game. Today does not break it before it is over. */
export function streakOf({ dailies }: Progress, today: Date): number {
  const hasResult = (daysAgo: number): boolean =>
    Object.hasOwn(dailies, dayOf(new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo)));
  const first = hasResult(0) ? 0 : 1;
  let last = first;
  while (hasResult(last)) last++;
  return last - first;
}
