// A game's result as files and people write it.
import type { Result } from '../../core/meta';

const DRAW = /^(?:0|d|draw|drawn|jigo|=|(1\/2|0[.,]5)(?:\s*[-:]\s*\1)?|ничья|和棋?|和局|平局)$/;
const SCORE = /^(?:(1\s*[-:]\s*0)|0\s*[-:]\s*1)$/;
const BLACK = /^(?:b\s*\+|black\b|黑|黒|先手)|ч[её]рны/;
const WHITE = /^(?:w\s*\+|white\b|白|后手|後手)|белы/;
const WINS = /\+|\bw(?:ins?|on)\b|[胜勝]|побед|выигр/;
const LOSES = /resign|\blos[et]|认输|認輸|[负負]|сдал|проигр/;
const REASONS: readonly (readonly [RegExp, Result['reason']])[] = [
  [/\+\s*r|resign|中[盘盤]|认输|認輸|сдал/, 'resign'],
  [/\+\s*t|time|超[时時]|врем/, 'timeout'],
  [/\+\s*f|forfeit|弃权|棄權/, 'forfeit'],
];

/** Reads such forms as `B+R`, `1-0`, `White resigns` and `黑胜`. In a score, black comes first. */
export function readResult(raw: string): Result | undefined {
  const text = raw.trim().normalize('NFKC').toLowerCase().replaceAll('⁄', '/').replace(/[–—]/g, '-');
  if (DRAW.test(text)) return { winner: 'draw' };
  const score = SCORE.exec(text);
  if (score) return { winner: score[1] ? 'black' : 'white' };
  const [isBlack, wins] = [BLACK.test(text), WINS.test(text)];
  if (isBlack === WHITE.test(text) || !(wins || LOSES.test(text))) return undefined;
  const reason = REASONS.find(([words]) => words.test(text))?.[1];
  return { winner: isBlack === wins ? 'black' : 'white', ...(reason && { reason }) };
}

export function writeSgfResult({ winner, reason }: Result): string {
  return winner === 'draw' ? '0' : `${winner[0]}+${reason?.[0] ?? ''}`.toUpperCase();
}

export function writeScore({ winner }: Result): string {
  return { black: '1-0', white: '0-1', draw: '1/2-1/2' }[winner];
}
