import { createCodecs } from '../../codecs';
import { readPoint } from '../../core/grid';
import { gomokuIndexer } from '../explorer/indexer';

/** Reads a reference in one go. */
export function indexFile(extension: string, bytes: Uint8Array) {
  const kept = [];
  const keep = (game) => void kept.push(JSON.parse(JSON.stringify(game)));
  const steps = gomokuIndexer.read({
    name: `a.${extension}`,
    extension,
    bytes,
    codecs: createCodecs(),
    keep,
  });
  for (;;) {
    const { done, value } = steps.next();
    if (done) return { ...value, kept };
  }
}

/** The position after some moves, which are parted by spaces. No rule is checked. */
export function positionAfter(text: string, size = 15) {
  const moves = text.split(' ').filter(Boolean);
  const board = Array(size * size).fill(0);
  moves.forEach((move, index) => move !== 'pass' && (board[readPoint(move, size)] = 1 + (index % 2)));
  return { size, board, toMove: 1 + (moves.length % 2) };
}

export function queryAfter(moves: string, search = {}, from = 0) {
  return { position: positionAfter(moves), search, from };
}
