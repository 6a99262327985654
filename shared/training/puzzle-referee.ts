import type { GameId } from '../core/game';
import { reviewRulesOf } from '../games';
import { phrase } from '../text/phrase';
import { PUZZLE_SETS } from './puzzle-sets';
import { isDrillGoal, type PuzzleTry, type Ruling } from './puzzles';

export function rulingOn(game: GameId, attempt: PuzzleTry): Ruling {
  const {
    puzzle: { goal },
    first,
    now,
  } = attempt;
  if (!isDrillGoal(goal)) return PUZZLE_SETS[game].referee?.(attempt) ?? { kind: 'open' };
  const isMet = reviewRulesOf(game).referee(goal, first, now);
  return isMet === false
    ? { kind: 'failed', why: PUZZLE_SETS[game].explainMiss?.(attempt) ?? phrase('puzzle.failed') }
    : { kind: isMet ? 'solved' : 'open' };
}
