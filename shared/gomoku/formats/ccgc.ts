// The records of China's computer games championship: `{[C5][black][white][result][date and place][event];B(H,8);W(I,9)}`.
import { readCalendarDate } from '../../core/calendar-date';
import { atMove, Problem } from '../../core/problem';
import { DEFAULT_SIZE, MAX_MOVES, toRecord, type GomokuRecord } from './common';
import { readResult } from './results';

const START = /^\s*\{\s*\[C5\]/i;
const MOVE = /^([bw])\s*\(\s*([a-z])\s*,\s*(\d+)\s*\)(?:\s*mark\[-?\d+\])?$/i;
const MAX_CHARACTERS = 100 * MAX_MOVES;

export function isCcgc(text: string): boolean {
  return START.test(text);
}

function readMove(entry: string, index: number): string {
  const [, color, column, row] = MOVE.exec(entry.normalize('NFKC').toLowerCase()) ?? [];
  const toMove = index % 2 === 0 ? 'black' : 'white';
  if (!color) throw atMove(index, entry, new Problem('ccgc.error.move'));
  if (color !== toMove[0]) throw atMove(index, entry, new Problem('sgf.error.outOfTurn', { color: toMove }));
  return column + row;
}

export function readCcgc(text: string): GomokuRecord {
  if (text.length > MAX_CHARACTERS) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
  const [heading = ''] = /^\s*\{(?:\s*\[[^\]]*\])*/.exec(text) ?? [];
  const fields = Array.from(heading.matchAll(/\[([^\]]*)\]/g), ([, field]) => field);
  const [, black, white, result = '', date = '', event] = fields as (string | undefined)[];
  const entries = text.slice(heading.length).trimEnd().replace(/\}$/, '').split(/[;；]/);
  const moves = entries
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map(readMove);
  if (moves.length > MAX_MOVES) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
  return toRecord({
    rules: { size: DEFAULT_SIZE },
    likelyRules: 'renju',
    players: [{ name: black }, { name: white }],
    event,
    date: readCalendarDate(date),
    result: readResult(result),
    moves,
  });
}
