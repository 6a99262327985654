// The `.pos` format: a count, and then one byte for each move on a 15×15 board.
import { pointName } from '../../core/grid';
import { atMove, Problem } from '../../core/problem';
import { toRecord, type GomokuRecord } from './common';

const SIZE = 15;

export function readPos(bytes: Uint8Array): GomokuRecord {
  const count = bytes[0];
  const rest = bytes.subarray(1 + count);
  // A longer file is some other program's, unless it is only padded.
  if (count > SIZE ** 2 || bytes.length <= count || rest.some((byte) => byte !== 0 && byte !== 0x1a))
    throw new Problem('pos.error.length', { count, found: bytes.length - 1 });
  const moves = Array.from(bytes.subarray(1, 1 + count), (cell, index) => {
    if (cell >= SIZE ** 2)
      throw atMove(index, cell, new Problem('error.offBoard', { point: cell, size: SIZE }));
    return pointName(cell, SIZE);
  });
  return toRecord({ rules: { size: SIZE }, likelyRules: 'renju', moves });
}
