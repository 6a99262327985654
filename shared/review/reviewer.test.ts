import { expect, test } from 'vitest';
import { steppingControl } from '../testing/control';
import { recordOf } from '../testing/records';
import { assembleReview } from './assemble';
import { judgeAttempt, judgeTurns, review } from './reviewer';
import { digestOf, keyMoments, kindToWorkOn } from './summary';

const MOVES = 'a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3 i3 k3'.split(' ');
const why = { key: 'review.other' };

/** A judge that says of each move, by its number, what `verdicts` has. */
function scriptedJudge(verdicts) {
  return {
    decisions: ({ moves }) =>
      moves.map((played, position) => ({
        number: position + 1,
        seat: position % 2,
        position,
        played,
        before: recordOf({ game: 'gomoku' }),
      })),
    judge(_state, { number }) {
      const { loss = 0, praise, isUnsure, isHopeless, ...fault } = verdicts[number] ?? {};
      const explain = () =>
        isUnsure ? null : { kind: 'other', why, line: [{ turn: `h${number}` }], punishment: [], ...fault };
      return { loss, standing: 0.8, explain, praise, isHopeless };
    },
  };
}

function reviewOf(verdicts, meta = {}, from = undefined, control = steppingControl()) {
  return review(scriptedJudge(verdicts), recordOf({ game: 'gomoku', moves: MOVES, meta }), control, from);
}
const numbersOf = (findings) => findings.map(({ number }) => number);
const ALL_BLUNDERS = Array(20).fill({ loss: 1 });

test('given stones, those of an old daily, and moves before `from` are not judged', () => {
  const firstJudged = (...args) => reviewOf(ALL_BLUNDERS, ...args).mistakes[0].number;
  expect([
    firstJudged(),
    firstJudged({ given: 3 }),
    firstJudged({ daily: '2026-12-25' }),
    firstJudged({}, 7),
  ]).toEqual([1, 4, 5, 7]);
});

test("against the computer only the player's moves are judged, from the player's side", () => {
  const { mistakes, standings, accuracies } = reviewOf(ALL_BLUNDERS, { players: [{ level: 1 }, {}] });
  expect([numbersOf(mistakes), standings[0], accuracies]).toEqual([[2, 4, 6, 8, 10, 12, 14], [2, 0.8], []]);
  expect(reviewOf({}).standings.slice(0, 2)).toEqual([
    [1, 0.8],
    [2, 0.2],
  ]);
});

test('one missed idea is one finding for each player, as bad as its worst turn, until it has lapsed', () => {
  const missed = (loss) => ({ loss, idea: 'h8' });
  expect(
    reviewOf({ 1: missed(0.4), 2: missed(0.7), 3: missed(1.5), 5: missed(0.4), 13: missed(0.4) }).mistakes,
  ).toMatchObject([
    { number: 1, until: 5, severity: 'blunder', better: 'h1' },
    { number: 2, severity: 'mistake' },
    { number: 13, severity: 'inaccuracy' },
  ]);
});

test('a loss that the judge is unsure of is no finding, and costs no accuracy', () => {
  expect(reviewOf({ 1: { loss: 2, isUnsure: true } })).toMatchObject({ accuracy: 100, mistakes: [] });
});

test('the good moves are the best of each kind', () => {
  const praised = (kind, weight) => ({ praise: { kind, weight, why } });
  expect(
    numbersOf(reviewOf({ 1: praised('a', 1), 3: praised('b', 1), 5: praised('a', 2) }).goodMoves),
  ).toEqual([3, 5]);
});

test('the summary has three key moments of varied kinds, and the kind that cost the most', () => {
  const faults = [
    ['a', 1.2],
    ['a', 1.1],
    ['a', 1.1],
    ['b', 1],
    ['other', 1.5],
    ['c', 0.4],
  ].map(([kind, loss]) => ({ kind, loss }));
  const found = reviewOf([{}, ...faults]);
  expect([numbersOf(keyMoments(found.mistakes)), kindToWorkOn(found.mistakes), keyMoments([])]).toEqual([
    [1, 2, 4],
    'a',
    [],
  ]);
  expect(digestOf(found).kinds).toEqual({ a: 2, other: 1 });
});

test('key moments favour a short reason and a lasting miss, and do not name one move twice', () => {
  const mistake = (number, more) => ({
    number,
    kind: `k${number}`,
    loss: 1,
    line: [],
    punishment: [],
    ...more,
  });
  const mistakes = [
    mistake(1, { loss: 2, punishment: Array(26).fill({}) }),
    mistake(2, { loss: 2, kind: 'a', better: 'h7' }),
    mistake(3, { loss: 2, kind: 'a', better: 'h7' }),
    mistake(4, { loss: 0.4, until: 14 }),
    mistake(5),
  ];
  expect(numbersOf(keyMoments(mistakes))).toEqual([2, 4, 5]);
});

test('turns in a lost game do not raise the accuracy', () => {
  const lostAtOnce = { ...Array(20).fill({ isHopeless: true }), 1: { loss: 1 }, 2: {} };
  expect(reviewOf(lostAtOnce).accuracies).toEqual([22.3, 100]);
});

test('each player has a graph from their own side', () => {
  const { standings, secondStandings } = reviewOf({});
  expect([standings[0], secondStandings[0]]).toEqual([
    [1, 0.8],
    [1, 0.2],
  ]);
});

test('an attempt is the first turn after the given moves', () => {
  const attempt = (given) =>
    judgeAttempt(scriptedJudge({ 3: { loss: 1 } }), {
      record: recordOf({ game: 'gomoku', moves: MOVES }),
      given,
    });
  expect([attempt(1), attempt(2)?.played]).toEqual([null, 'e1']);
});

test('it reports its progress, and stops when asked', () => {
  const shares = [];
  reviewOf(
    {},
    {},
    1,
    steppingControl({ report: (share) => shares.push(share), isStopped: () => shares.length === 2 }),
  );
  expect(shares).toEqual([1 / 14, 2 / 14]);
});

test('threads share the turns, and give the review that one would, even if one of them starts again', () => {
  const verdicts = {
    2: { loss: 1, idea: 'x' },
    6: { loss: 2, idea: 'x' },
    9: { loss: 0.5 },
    13: { loss: 1 },
  };
  const record = recordOf({ game: 'gomoku', moves: MOVES });
  const claims = new Uint8Array(MOVES.length);
  const run = (thread, turns) => {
    const control = steppingControl({ report: () => turns--, isStopped: () => turns === 0 });
    return judgeTurns(scriptedJudge(verdicts), { record, team: { claims, thread } }, control);
  };
  run(1, 5);
  const parts = [run(2, Infinity), run(1, Infinity)];
  expect(parts.map(({ length }) => length)).toEqual([6, 8]);
  expect(assembleReview(record, parts.flat())).toEqual(reviewOf(verdicts));
});
