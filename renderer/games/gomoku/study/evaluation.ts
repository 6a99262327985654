// The engine scores for the side to move. The analysis board always speaks of black, so that nothing flips with each move.
import { movesToWin, winningChance } from '#shared/gomoku/engine/scores';
import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import { phrase, type Phrase } from '#shared/text/phrase';

export function evaluationOf(score: number, toMove: Stone): { chance: number; text: Phrase } {
  const forBlack = toMove === BLACK ? score : -score;
  const [chance, moves] = [winningChance(forBlack), movesToWin(forBlack)];
  const text =
    moves === null
      ? phrase('study.blackChance', { chance })
      : phrase(moves > 0 ? 'study.blackWinsIn' : 'study.blackLosesIn', { moves: Math.abs(moves) });
  return { chance, text };
}
