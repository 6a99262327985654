import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointName, readPoint } from '../../core/grid';
import { randomInt, createRandom } from '../../core/random';
import { LEVELS } from '../../core/thinking';
import { lacksCases, readCases } from '../../testing/cases';
import { steppingControl } from '../../testing/control';
import { stateOf } from '../../testing/records';
import { gomokuAnalysis } from '../review/analysis';
import { gomoku } from '../rules/game';
import { OPENING_NAMES } from '../rules/openings/table';
import { foulOf, isInOpening, seatToAct } from '../rules/position';
import { RULE_NAMES } from '../rules/rules';
import { startJsKernel } from './js-kernel';
import { FIVE } from './kernel/layout';
import { losingMovesAfter } from './losing-moves';
import { movesToWin } from './scores';
import { Searcher } from './searcher';
import { createSharedTable } from './shared-table';
import { gomokuMove, positionOf, sharedSearcher } from './tasks';

const after = (moves, rules = {}) =>
  stateOf({ game: 'gomoku', rules, moves: moves.split(' ').filter(Boolean) });
const moveAt = (state, level, seed = 1, more = {}) =>
  gomokuMove({ state, level, seed, ms: 60, ...more }, steppingControl());

test.each(LEVELS)('level %i takes its own five first, and otherwise blocks a four', (level) => {
  for (let seed = 0; seed < 12; seed++) {
    expect(moveAt(after('h8 a1 i8 a2 j8 a3 k8 g8 o15 a4 n1'), level, seed)).toBe('a5');
    expect(moveAt(after('h8 g8 i8 a2 j8 a9 k8'), level, seed)).toBe('l8');
  }
});

test('in renju it answers with a legal move when the only block is forbidden', () => {
  const state = after('h8 g6 f6 g5 f7 g4 h7 g3 g2 a1', { name: 'renju' });
  for (const level of LEVELS) expect(foulOf(state, readPoint(moveAt(state, level), 15))).toBeNull();
});

test('in renju it sees a trap that two plain fours set up', () => {
  const state = after('h8 h9 j7 j8 f9 i9 k9 i10 h10 i11 i12 h11 j11 j9 g12', { name: 'renju' });
  const [{ score }] = new Searcher().search(positionOf(state), { nodes: 100_000 }).lines;
  expect(movesToWin(score)).toBeGreaterThan(0);
});

test('it fills XXX.XX only where that wins', () => {
  const moves = 'a8 a1 b8 c1 c8 e1 e8 g1 f8 i1';
  const best = (name) =>
    sharedSearcher().search(positionOf(after(moves, { name })), { nodes: 3000 }).lines[0];
  expect(best('freestyle').cells).toEqual([readPoint('d8', 15)]);
  for (const name of ['standard', 'renju', 'caro']) expect(movesToWin(best(name).score)).not.toBe(1);
});

test('the kernel detects a five exactly where the rules do, under every rule set and size', () => {
  const searcher = sharedSearcher();
  fc.assert(
    fc.property(
      fc.constantFrom(...RULE_NAMES),
      fc.integer({ min: 9, max: 22 }),
      fc.nat(),
      (name, size, seed) => {
        const random = createRandom(seed);
        const state = after('', { name, size });
        const corner = (size - 8) * randomInt(random, 2);
        for (let tries = 0; tries < 90 && !state.ending; tries++) {
          const cell = (corner + randomInt(random, 8)) * size + corner + randomInt(random, 8);
          if (state.board[cell] || foulOf(state, cell)) continue;
          searcher.load(positionOf(state));
          const threat = searcher.host.threatAt(state.toMove - 1, cell);
          gomoku.play(state, pointName(cell, size), null);
          expect(threat === FIVE).toBe(state.ending?.reason === 'five');
        }
      },
    ),
  );
});

test('one kernel can switch between the two kinds of caro', () => {
  const searcher = new Searcher();
  const wins = (row, overlineWins) => {
    const board = new Uint8Array(225);
    board.set(
      [...row].map((symbol) => Math.max(0, '.XO'.indexOf(symbol))),
      15,
    );
    searcher.load({ rule: 'caro', overlineWins, size: 15, board, toMove: 1 });
    return searcher.host.threatAt(0, 15 + row.indexOf('*')) === FIVE;
  };
  const rows = ['.XXX*XX.', 'OXXX*XXO', 'O*XXXXXXO', 'OXX*XXO', 'OXX*XX.O', 'XX*XXO'];
  for (const overlineWins of [false, true, false]) {
    const long = Array(3).fill(overlineWins);
    expect(rows.map((row) => wins(row, overlineWins))).toEqual([...long, false, true, true]);
  }
});

test.each([false, true])('in caro it may stop a five from outside (overline wins: %s)', (overlineWins) => {
  const position = { ...positionOf(after('b8 a8 c8 a1 d8 o1 e8', { name: 'caro' })), overlineWins };
  const blocks = sharedSearcher().candidates(position);
  expect(blocks.map((cell) => pointName(cell, 15)).sort()).toEqual(['f8', 'g8']);
});

test.each(RULE_NAMES)('in %s, the engine converts every win that it claims, and never fouls', (name) => {
  const [strong, weak] = [new Searcher(), new Searcher()];
  let claims = 0;
  for (let seed = 0; seed < 8; seed++) {
    const size = [9, 15, 20, 22][seed % 4];
    const state = after('', { name, size });
    for (let count = 0; count < 4; count++) gomoku.play(state, moveAt(state, 1, seed), null);
    let winBy = Infinity;
    while (!state.ending) {
      const isStrong = state.turns % 2 === seed >> 2;
      const [{ cells, score }] = (isStrong ? strong : weak).search(positionOf(state), {
        nodes: isStrong || winBy < Infinity ? 20_000 : 100,
      }).lines;
      if (isStrong && movesToWin(score) > 0) winBy = Math.min(winBy, state.turns + 2 * movesToWin(score) + 3);
      gomoku.play(state, pointName(cells[0], size), null);
    }
    expect(['five', 'full']).toContain(state.ending.reason);
    if (winBy === Infinity) continue;
    claims++;
    expect(state.ending.winner).toBe(seed >> 2 ? 'white' : 'black');
  }
  expect(claims).toBeGreaterThan(3);
});

test('the WebAssembly and JavaScript kernels give the same result', () => {
  const position = positionOf(after('h8 h9 j9 i7 g7 i9', { name: 'renju' }));
  expect(new Searcher().search(position, { nodes: 8000, lineCount: 2 })).toEqual(
    new Searcher({ start: startJsKernel }).search(position, { nodes: 8000, lineCount: 2 }),
  );
});

test.skipIf(lacksCases)('it finds at least 46 of the 50 third-party forced wins within 300,000 nodes', () => {
  const found = readCases('wins.json').filter(({ moves, winningMoves }) => {
    const [{ cells }] = sharedSearcher().search(positionOf(after(moves.join(' '))), { nodes: 300_000 }).lines;
    return pointName(cells[0], 15) in winningMoves;
  });
  expect(found.length).toBeGreaterThanOrEqual(46);
});

test('level 1 often misses an open three but plays near the stones, and level 4 never misses it', () => {
  const state = after('h8 h7 i9 j6 j10');
  const answers = (level) => Array.from({ length: 40 }, (_, seed) => moveAt(state, level, seed));
  const misses = answers(1).filter((move) => !['g7', 'k11'].includes(move));
  expect(misses.length).toBeGreaterThan(12);
  for (const move of misses) expect(move).toMatch(/^[e-m]([4-9]|1[01])$/);
  expect(answers(4).filter((move) => !['g7', 'k11'].includes(move))).toEqual([]);
});

test('play varies with the seed, and avoids a move that lost before under any symmetry', () => {
  const state = after('h8');
  expect(new Set(LEVELS.map((seed) => moveAt(state, 8, seed))).size).toBeGreaterThan(2);
  const lost = ['h8', moveAt(state, 6), 'a1'].map((point) => readPoint(point, 15));
  const losingMoves = losingMovesAfter(lost.slice(0, 1), [lost], 15);
  expect(losingMoves.length).toBeGreaterThanOrEqual(4);
  expect(losingMoves).not.toContain(readPoint(moveAt(state, 6, 1, { losingMoves }), 15));
});

test.each(OPENING_NAMES)('the engine plays the %s opening legally from both seats', (opening) => {
  for (const seed of [1, 2, 3]) {
    const state = after('', { opening });
    const seats = new Set();
    while (isInOpening(state) || state.turns < 2) {
      seats.add(seatToAct(state));
      gomoku.play(state, moveAt(state, 4, seed, { ms: 1000 }), null);
    }
    expect(seats.size).toBe(2);
  }
});

test('in Swap2 the engine takes the side that is far ahead', () => {
  expect(moveAt(after('h8 a1 i9', { opening: 'swap2' }), 6)).toBe('take-black');
  expect(moveAt(after('a1 h8 o1', { opening: 'swap2' }), 6)).toBe('take-white');
});

test('analysis reports three lines per depth and the moves to a win, and stops when asked', () => {
  const reports = [];
  gomokuAnalysis(
    { state: after('h8 a1 i8 a3 j8 a5') },
    steppingControl({ report: (result) => reports.push(result), isStopped: () => reports.length >= 3 }),
  );
  expect(reports.slice(0, 3).map(({ depth, lines }) => [depth, lines.length])).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
  expect(movesToWin(reports[2].lines[0].score)).toBe(2);
  let polls = 0;
  expect(
    sharedSearcher().search(positionOf(after('h8 h9')), { shouldStop: () => ++polls > 4 }).nodes,
  ).toBeLessThan(3000);
});

test('when white picks a fifth move, analysis puts the worst offer for black first', () => {
  const state = after('h8 h9 i9 keep g7 offer:i8 offer:a1', { name: 'renju', opening: 'rif' });
  const reports = [];
  gomokuAnalysis(
    { state },
    steppingControl({ report: (result) => reports.push(result), isStopped: () => reports.length >= 4 }),
  );
  expect(reports[3].lines.map(({ cells }) => pointName(cells[0], 15))).toEqual(['a1', 'i8']);
});

test('a search that shares a table with an earlier one reaches its depth in fewer nodes', () => {
  const position = positionOf(after('h8 h9 j10 g9'));
  const sharedTable = createSharedTable();
  const search = (options) => new Searcher().search(position, { depth: 13, ...options });
  const [alone, first, second] = [{}, { sharedTable }, { sharedTable }].map(search);
  expect(second.nodes).toBeLessThan(0.75 * alone.nodes);
  expect(second.lines[0].cells[0]).toBe(first.lines[0].cells[0]);
});
