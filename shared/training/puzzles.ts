import type { GameId } from '../core/game';
import { readRecord, type GameRecord } from '../core/record';
import { GAMES } from '../games';

/** As the generators write it. */
export interface Puzzle {
  id: string;
  /** The five, a T-spin that clears `lines` rows, or a perfect clear, within this many of the player's turns. */
  goal: { kind: 'five' | 'spin' | 'perfect'; turns: number; lines?: number };
  rules: object;
  start?: object;
  moves: unknown[];
  /** The moves that follow in a game that meets the goal. */
  solution: unknown[];
}

export const PUZZLE_GAMES = ['gomoku', 'blocks'] as const satisfies GameId[];
export type PuzzleGame = (typeof PUZZLE_GAMES)[number];

export function recordOfPuzzle(
  game: GameId,
  { rules, start, moves }: Puzzle,
  sequel: readonly unknown[] = [],
): GameRecord {
  return readRecord(
    { format: 'linework', version: 1, game, rules, start, moves: [...moves, ...sequel] },
    GAMES,
  );
}

/** Whether a game that began as the puzzle does has met its goal. Null while it still may. */
export type Referee<State = never> = (goal: Puzzle['goal'], first: State, now: State) => boolean | null;
