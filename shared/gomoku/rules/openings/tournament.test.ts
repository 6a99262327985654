import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../../core/problem';
import { createRandom, randomInt } from '../../../core/random';
import { recordOf, stateOf } from '../../../testing/records';
import { readMoveList, writeMoveList } from '../../formats/move-list';
import { readPsq, writePsq } from '../../formats/psq';
import { readSgf } from '../../formats/sgf-reader';
import { writeSgf } from '../../formats/sgf-writer';
import { gomokuJudge } from '../../review/judge';
import { gomoku } from '../game';
import { isInOpening, seatToAct } from '../position';

const SIZE = 9;
/** Columns and rows from the centre. */
const OFFSETS = Array.from({ length: SIZE * SIZE }, (_, index) => [
  (index % SIZE) - 4,
  Math.floor(index / SIZE) - 4,
]);
const nameOf = ([x, y]) => `${'abcdefghi'[x + 4]}${y + 5}`;
const POINTS = OFFSETS.map(nameOf);
const numbers = (most) => Array.from({ length: most }, (_, index) => `declare:${index + 1}`);
const EVERY_MOVE = [
  ...['', 'offer:', 'pick:'].flatMap((word) => [...POINTS, 'j1'].map((point) => word + point)),
  ...numbers(40),
  ...['declare:0', 'swap', 'keep', 'pass', 'take-black', 'add-two'],
];
const TURNS = [1, -1].flatMap((a) =>
  [1, -1].flatMap((b) => [([x, y]) => [a * x, b * y], ([x, y]) => [a * y, b * x]]),
);

/** The rules as players state them, sharing no code with the game. It yields who acts and every legal move, and is told the move. */
function* referee(opening) {
  const stones: string[] = [];
  let [black, actedLast] = [0, 0];
  const free = (reach = 4) =>
    OFFSETS.filter((offset) => offset.every((at) => Math.abs(at) <= reach))
      .map(nameOf)
      .filter((point) => !stones.includes(point));
  const turned = (turn, point) => nameOf(turn(OFFSETS[POINTS.indexOf(point)]));
  function* ask(seat, moves) {
    const move = yield { seat, moves, black };
    actedLast = seat;
    return move;
  }
  function* place(reach, seat = stones.length % 2 === 0 ? black : 1 - black) {
    stones.push(yield* ask(seat, free(reach)));
  }
  function* swap(others: string[] = []) {
    const move = yield* ask(1 - actedLast, ['swap', 'keep', ...others]);
    if (move === 'swap') black = 1 - black;
    return move;
  }
  function* declare(most) {
    return Number((yield* ask(actedLast, numbers(most))).slice(8));
  }
  function* offerAndPick(count, offers: string[] = []) {
    const symmetries = TURNS.filter((turn) =>
      stones.every((point, index) => stones.indexOf(turned(turn, point)) % 2 === index % 2),
    );
    const isNew = (point) => symmetries.every((turn) => !offers.includes(turned(turn, point)));
    while (offers.length < count)
      offers.push(
        (yield* ask(
          black,
          free()
            .filter(isNew)
            .map((point) => `offer:${point}`),
        )).slice(6),
      );
    stones.push(
      (yield* ask(
        1 - black,
        offers.map((point) => `pick:${point}`),
      )).slice(5),
    );
  }

  if (opening === 'taraguchi10') {
    for (const reach of [0, 1, 2]) {
      yield* place(reach);
      yield* swap();
    }
    yield* place(3);
    const move = yield* swap(free().map((point) => `offer:${point}`));
    if (move.startsWith('offer:')) yield* offerAndPick(10, [move.slice(6)]);
    else {
      yield* place(4);
      yield* swap();
    }
  } else {
    for (const reach of [0, 1, 2]) yield* place(reach, 0);
    // A symmetric position on this board has at least 38 different points.
    let count = opening === 'yamaguchi' ? yield* declare(38) : 2;
    yield* swap();
    yield* place(4);
    if (opening === 'soosyrv8') {
      count = yield* declare(8);
      yield* swap();
    }
    yield* offerAndPick(count);
  }
  yield* place(4);
  yield* ask(black, [...free(), 'pass']);
}

function accepts(state, move) {
  try {
    gomoku.play(gomoku.clone(state), gomoku.readMove(move), null);
    return true;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** Plays by the referee. Stones that keep to one line make the position symmetric. */
function playOut(opening, seed, line, check) {
  const random = createRandom(seed);
  const record = recordOf({ game: 'gomoku', rules: { name: 'renju', size: SIZE, opening } });
  const state = gomoku.begin(record);
  const rules = referee(opening);
  for (let step = rules.next(); step.value; step = rules.next(record.moves.at(-1))) {
    check(state, step.value);
    const preferred = step.value.moves.filter((move) => line.test(move));
    const moves = preferred.length > 0 ? preferred : step.value.moves;
    record.moves.push(moves[randomInt(random, moves.length)]);
    gomoku.play(state, record.moves.at(-1), null);
  }
  return record;
}

const TOURNAMENT = ['rif', 'yamaguchi', 'soosyrv8', 'taraguchi10'];
const LINES = fc.constantFrom(
  /^(\w\d|swap|keep|declare:\d)$/,
  /^(e\d|declare:\d)$/,
  /^(a1|b2|c3|d4|e5|f6|g7|h8|i9|declare:\d)$/,
);

test.each(TOURNAMENT)(
  '%s accepts exactly the moves of its written rules, from the right player',
  (opening) => {
    fc.assert(
      fc.property(fc.nat(), LINES, (seed, line) => {
        playOut(opening, seed, line, (state, { seat, moves, black }) => {
          expect(EVERY_MOVE.filter((move) => accepts(state, move)).sort()).toEqual(moves.toSorted());
          expect([seatToAct(state), state.blackSeat]).toEqual([seat, black]);
        });
      }),
      { numRuns: 12 },
    );
  },
);

test.each(TOURNAMENT)(
  'SGF keeps the whole of %s, and every format shows other programs the stones',
  (opening) => {
    fc.assert(
      fc.property(fc.nat(), LINES, (seed, line) => {
        const record = {
          ...playOut(opening, seed, line, () => null),
          meta: { players: [{ name: 'A' }, { name: 'B' }] },
        };
        const sgf = writeSgf(record);
        expect(readSgf(sgf)[0]()).toMatchObject({
          rules: record.rules,
          moves: record.moves,
          meta: record.meta,
        });
        const stones = record.moves
          .map((move) => move.replace('pick:', ''))
          .filter((move) => /^(\w\d|pass)$/.test(move));
        expect(readSgf(sgf.replace(/X[A-Z]\[.*?\]/g, ''))[0]().moves).toEqual(stones);
        expect(readMoveList(writeMoveList(record)).moves).toEqual(stones);
        expect(readPsq(writePsq({ ...record, moves: record.moves.slice(0, -1) })).moves).toEqual(
          stones.slice(0, -1),
        );
      }),
      { numRuns: 10 },
    );
  },
);

const fields = (opening, moves, rules = {}) => ({
  game: 'gomoku',
  rules: { name: 'renju', opening, ...rules },
  moves: moves.split(' ').filter(Boolean),
});

test.each([
  ['rif', 'h9', 'Stone 1 must be on the centre, h8.'],
  ['rif', 'h8 h9 k8', 'Stone 3 must be within the 5×5 square around h8.'],
  ['rif', 'h8 h9 h10 a1', 'needs a choice'],
  ['rif', 'h8 h9 h10 keep h7 i9', 'needs Black to offer'],
  ['rif', 'h8 h9 h10 keep h7 offer:h7', 'h7'],
  ['rif', 'h8 h9 h10 keep h7 offer:i9 offer:i9', 'i9 is already offered'],
  ['rif', 'h8 h9 h10 keep h7 offer:i9 offer:g9', 'g9 is the mirror image of i9'],
  ['rif', 'h8 h9 h10 keep h7 offer:i9 offer:i8 pick:g9', 'g9 was not offered. Pick one of i9, i8.'],
  ['rif', 'h8 h9 h10 keep h7 offer:i9 offer:i8 pick:i9 pass', 'sixth stone'],
  ['soosyrv8', 'h8 h9 h10 keep h7 declare:9', 'from 1 to 8'],
  ['free', 'h8 swap', 'does not offer'],
])('%s refuses the last of "%s" with its reason', (opening, moves, reason) => {
  expect(() => stateOf(fields(opening, moves))).toThrow(reason);
});

test('a tournament opening needs a centre point, works under any rule set, and is skipped by a set-up position', () => {
  expect(() => recordOf(fields('rif', '', { size: 14 }))).toThrow('Choose an odd size');
  expect(stateOf(fields('taraguchi10', 'j10 swap', { name: 'caro', size: 19 })).blackSeat).toBe(1);
  expect(isInOpening(stateOf({ ...fields('rif', 'a1'), start: { toMove: 'white' } }))).toBe(false);
});

test('a review begins at the sixth stone, and gives each move to the player who holds its colour', () => {
  const record = recordOf(fields('soosyrv8', 'h8 h9 h6 swap i8 declare:1 keep offer:g10 pick:g10 j7 g9'));
  expect(
    [...gomokuJudge.decisions(record)].map(({ number, seat, side, played }) => [number, seat, side, played]),
  ).toEqual([
    [6, 0, 'white', 'j7'],
    [7, 1, 'black', 'g9'],
  ]);
});
