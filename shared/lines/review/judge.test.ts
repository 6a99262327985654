import { describe, expect, test } from 'vitest';
import { readPoint } from '../../core/grid';
import { judgeAttempt } from '../../review/reviewer';
import { steppingControl } from '../../testing/control';
import { recordOf, stateOf } from '../../testing/records';
import { checkedReview } from '../../testing/reviews';
import { inEnglish } from '../../text/translator';
import { observe } from '../engine/observation';
import { linesAdvice } from './advice';
import { faultOf } from './fault';
import { linesJudge } from './judge';
import { foresee } from './outcome';
import { purposeOf } from './purpose';
import { linesReview } from './rules';

const cellsOf = (names) => names.split(' ').map((name) => readPoint(name, 9));
/** `next` is like `2i1 3a1`: a colour and a cell for each ball. */
const position = (rows, next, more = {}) => ({
  game: 'lines',
  start: {
    board: rows.split(' '),
    next: next.split(' ').map((ball) => ({ color: Number(ball[0]), at: ball.slice(1) })),
  },
  ...more,
});
const reviewOf = (fields, ...moves) => checkedReview(linesJudge, { ...fields, moves });
/** Why the last move is worse than another, whichever move the engine would prefer. */
function faultAgainst(better, seed, moves) {
  const seen = observe(stateOf({ game: 'lines', seed, moves: moves.slice(0, -1) }));
  return faultOf({ seen, played: foresee(seen, moves.at(-1)), better: foresee(seen, better) }, 5);
}
const turnsOf = (steps) => steps.map(({ turn }) => turn);

const SIX = '111.11... ......... ......1.. .2....... ....3.... .......4. .5....... ....6.... ..7......';
const six = position(SIX, '2i1 3a1 8i5');
const eight = position(
  '......... ..1...2.. ......... .....3... .1111.111 ......... ..4...... ....5.... .........',
  '3a9 4i9 5a1',
);

describe('points', () => {
  test('a missed line is named with its length, and taking it is no fault', () => {
    const [{ kind, why, goal }] = reviewOf(six, 'b6-c5').mistakes;
    expect([kind, inEnglish(why), goal.turns]).toEqual([
      'missed-line',
      'Missed a line of six with g7-d9.',
      1,
    ]);
    expect(reviewOf(six, 'g7-d9')).toMatchObject({ accuracy: 100, mistakes: [] });
  });

  test('five are too few where the same ball clears eight', () => {
    const [{ kind, why, goal }] = reviewOf(eight, 'c8-a5').mistakes;
    expect(inEnglish(why)).toBe('The same ball could clear eight with c8-f5, for 28 points against 10.');
    expect([kind, goal.lines]).toEqual(['short-line', 8]);
    expect(reviewOf(eight, 'c8-f5')).toMatchObject({ mistakes: [], goodMoves: [{ kind: 'long-line' }] });
  });

  test('a hint takes the longer line, and says so', () => {
    const advice = linesAdvice({ observation: observe(stateOf(eight)), ms: 5 }, steppingControl());
    expect([advice.turn, inEnglish(advice.why)]).toEqual([
      'c8-f5',
      'Playing c8-f5 clears eight for 28 points.',
    ]);
  });
});

test('a hint says so when the ball that it pairs with has not landed yet', () => {
  const seen = observe(stateOf(position(`1........${' .........'.repeat(8)}`, '1d1 2i9 3i8')));
  expect(inEnglish(purposeOf(seen, foresee(seen, 'a9-e1')).why)).toContain('the ball that is coming on d1');
});

describe('a game by a person', () => {
  const moves =
    `a4-e6 h3-e5 g6-e7 e9-f3 g4-f5 g7-i5 f8-i6 c3-i3 a7-f4 d9-f4 g1-i2 b2-e3 g3-e9 d1-e7 a2-c7 d4-f7
    c1-h3 f8-d2 g8-h2 b6-h6 g9-d4 i3-e4 a1-b4 a9-i5 f7-i3 d6-i2 i7-i6 h3-a5 h9-f5 g9-g6 f1-d3 g8-a6 i7-f2 c8-c2
    g3-d6 g2-e9 h6-f9 f3-f8 d8-d7 i8-h8 h3-g7 c4-d4 f6-e5 f8-f6 h9-i8 i6-f6 f7-g6 b1-b2 g3-d2 f4-h3 h4-f2 h5-g3
    e1-e2 i7-g2 i5-h6 e5-d6 g3-h4`.split(/\s+/);
  const SEED = 249443692;
  const { mistakes } = reviewOf({ game: 'lines', seed: SEED }, ...moves);
  const at = (move) => mistakes.find(({ number }) => number === move);

  test.each([
    [25, 'f7-i6', 'broken-four', 'Make the unbroken four with f7-i6. Then d6-i3 clears five.'],
    [39, 'h7-f1', 'missed-opening', 'The ball on h7 blocks two lines.'],
    [42, 'b8-a9', 'missed-opening', 'The ball on b8 blocks a five.'],
    [53, 'e1-g2', 'blocked-path', 'The ball on e2 shuts off d1, which could complete the four on h6.'],
    [56, 'g3-h6', 'missed-arrival', 'a coming ball completes a line of five'],
    [57, 'h5-h6', 'landing-ball', 'Another colour is about to land on h6'],
  ])('move %i is a mistake, and beside %s it is %s', (move, better, expected, words) => {
    const { kind, why } = faultAgainst(better, SEED, moves.slice(0, move));
    expect(at(move)).toBeDefined();
    expect([kind, inEnglish(why)]).toEqual([expected, expect.stringContaining(words)]);
  });

  test('a ball that stays in the way is one finding', () => {
    expect([at(39).until, at(40)]).toEqual([40, undefined]);
  });

  test('a shut path is drawn from the ball to the gap', () => {
    const { cells } = at(53).punishment[0].highlights.find(
      ({ shape, tone }) => shape === 'line' && tone === 'bad',
    );
    expect([...cells.slice(0, 3), cells.at(-1)]).toEqual(cellsOf('d1 e1 e2 h6'));
  });

  test('a line stops where a ball lands on an unknown cell', () => {
    expect([turnsOf(at(57).line), at(57).goal]).toEqual([['h5-h6'], undefined]);
    expect(inEnglish(at(57).why)).toContain('unless a new ball gets in the way');
  });

  test('a drill takes any sure way to the five, and none that is left to chance', () => {
    const attempt = ({ before, goal }, move) =>
      judgeAttempt(linesJudge, { record: recordOf({ ...before, moves: [move] }), given: 0, goal });
    expect(attempt(at(42), 'b8-a7')).not.toBeNull();
    expect(attempt(at(53), 'e1-i5')).toBeNull();
    expect(inEnglish(attempt(at(42), 'b8-b9').why)).toContain('leaves the five to chance');
  });
});

describe('what the player could not know', () => {
  test('the seed and hidden markers change no finding', () => {
    const verdicts = (fields) =>
      reviewOf(fields, 'b6-c5').mistakes.map(({ before: _, ...finding }) => finding);
    expect(verdicts({ ...six, seed: 1 })).toEqual(verdicts({ ...six, seed: 2 }));
    const [lucky, unlucky] = ['d9', 'h2'].map((at) =>
      verdicts(position(SIX, `1${at} 3a1 8i5`, { rules: { markers: false } })),
    );
    expect([lucky, lucky.length]).toEqual([unlucky, 1]);
  });

  test.each([
    [true, 'b6-c5', 3],
    [true, 'b6-a1', 2],
    [false, 'b6-c5', 0],
  ])('with markers %s, %s in a line shows %i new balls and announces none', (markers, move, landed) => {
    const state = stateOf({ ...six, rules: { markers } });
    const before = state.board.filter(Boolean).length;
    linesReview.playTurn(state, move, null);
    expect([state.board.filter(Boolean).length - before, state.next]).toEqual([landed, []]);
  });

  test('a clear in a line keeps the announced balls', () => {
    const state = stateOf(six);
    linesReview.playTurn(state, 'g7-d9', null);
    expect([state.score, state.next]).toEqual([12, stateOf(six).next]);
  });
});

test('nothing is said of a board that fills whatever is played', () => {
  const full = '.2345678. 345678123 567812345 781234567 123456781 345678123 567812345 781234567 12345678.';
  expect(reviewOf(position(full, '1a9 2i9 3i1'), 'b9-a9').mistakes).toEqual([]);
});

test('a ball that only moves along a path that it blocked already is not blamed for shutting it', () => {
  const moves = 'c7-g7 i6-b7 e8-g5 f6-g6 b3-c7 f6-h6 a5-c1 e1-b5 i7-d7 i4-c8 i1-h1 h1-i1 i1-h1'.split(' ');
  const { why } = faultAgainst('g3-d1', 1396888803, moves);
  expect(inEnglish(why)).toMatch(/^The ball on g3 /);
});
