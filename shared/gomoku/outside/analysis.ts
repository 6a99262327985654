// An outside engine's analysis, which may lack a score.
import type { Line, SearchResult } from '../engine/searcher';

/** The score of a line for which the engine gave neither a winning chance nor a forced result. */
export const NO_SCORE = NaN;

export interface OutsideLine extends Line {
  /** With `NO_SCORE`, the engine's own figure for the side to move. Its scale is unknown, so it gives no chance. */
  evaluation?: number | undefined;
}

/** Its depth and nodes are 0 where the engine gave none. */
export interface OutsideAnalysis extends SearchResult {
  lines: OutsideLine[];
}

export interface OutsideAnswer {
  move: string;
  analysis: OutsideAnalysis;
}

export function hasScore({ score }: Line): boolean {
  return !Number.isNaN(score);
}
