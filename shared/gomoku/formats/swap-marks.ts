// Swap2 as PlayOK lists it, in `1. h8 i9 2. j10 white 3. -- g7`. The two players' entries take turns, and `--` fills a gap.
import { atMove, Problem } from '../../core/problem';
import type { ParsedGame } from './common';

export function isSwapMark(entry: string): boolean {
  return entry === '--' || isColor(entry);
}

function isColor(entry: string): boolean {
  return entry === 'black' || entry === 'white';
}

/** Whether the player who began ends up with black. */
function beginnerHasBlack(entries: readonly string[], choiceAt: number, stonesBefore: number): boolean {
  if (stonesBefore === 3) return entries[choiceAt] === 'white';
  // After five stones, the column in which white goes on is surer than the word.
  const next = entries.findIndex((entry, index) => index > choiceAt && !isSwapMark(entry));
  return next < 0 ? entries[choiceAt] === 'black' : next % 2 === 1;
}

/**
 * Puts the choice of colour among a game's stones. The players, and a result that is a score such as 1-0, go by who
 * began, and are turned to go by colour. A list with no choice is returned as it is.
 */
export function withSwap2(game: ParsedGame, entries: readonly string[], isScore: boolean): ParsedGame {
  const choices = [...entries.keys()].filter((index) => isColor(entries[index]));
  if (choices.length === 0) return game;
  const choiceAt = choices[choices.length - 1];
  const stonesBefore = entries.slice(0, choiceAt).filter((entry) => !isSwapMark(entry)).length;
  if (choices.length > 1 || (stonesBefore !== 3 && stonesBefore !== 5))
    throw atMove(stonesBefore, entries[choiceAt], new Problem('moveList.error.color'));
  const isKept = beginnerHasBlack(entries, choiceAt, stonesBefore);
  const { rules, players, result } = game;
  const moves = game.moves.toSpliced(
    stonesBefore,
    0,
    isKept === (stonesBefore === 5) ? 'take-black' : 'take-white',
  );
  const isTurned = isScore && !isKept && result && result.winner !== 'draw';
  return {
    likelyRules: 'standard',
    ...game,
    rules: { ...rules, opening: 'swap2' },
    moves: stonesBefore === 5 ? moves.toSpliced(3, 0, 'add-two') : moves,
    players: isKept ? players : players?.toReversed(),
    result: isTurned ? { winner: result.winner === 'black' ? 'white' : 'black' } : result,
  };
}
