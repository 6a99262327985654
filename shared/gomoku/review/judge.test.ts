import { describe, expect, test } from 'vitest';
import { pointName, readPoint } from '../../core/grid';
import { createRandom } from '../../core/random';
import { judgeAttempt, review } from '../../review/reviewer';
import { steppingControl } from '../../testing/control';
import { recordOf, stateOf } from '../../testing/records';
import { checkedReview } from '../../testing/reviews';
import { inEnglish } from '../../text/translator';
import { chooseCell } from '../engine/levels';
import { Searcher } from '../engine/searcher';
import { positionOf } from '../engine/tasks';
import { gomoku } from '../rules/game';
import { gomokuJudge } from './judge';
import { gomokuReview } from './rules';
import { threatsAt } from './threats';

const OPEN_FOUR = 'h9 i8 g10 h10 g8 j9 i9 g9 g6 f7 h8 e7 k8 f8 h7';
const FOUL_TRAP = 'h8 g6 g8 f5 d3 e4 i9 m13 i10';

/** Only the last move of the game is judged. */
function reviewLast(text, name = 'freestyle') {
  const moves = text.split(' ');
  return checkedReview(gomokuJudge, {
    game: 'gomoku',
    rules: { name },
    meta: { given: moves.length - 1 },
    moves,
  });
}
const findingAt = (text, name) => reviewLast(text, name).mistakes.at(0);
const turnsOf = (steps) => steps.map(({ turn }) => turn);
const pointsOf = ({ cells }) => cells.map((cell) => pointName(cell, 15)).join(' ');
const endingAfter = ({ before }, steps) =>
  stateOf({ ...before, moves: [...before.moves, ...turnsOf(steps)] }).ending;

function attempt({ before, goal }, turns) {
  const record = recordOf({ ...before, moves: [...before.moves, ...turns] });
  const rest = goal && { ...goal, turns: goal.turns - (turns.length - 1) / 2 };
  return judgeAttempt(gomokuJudge, { record, given: record.moves.length - 1, goal: rest });
}

test.each([
  ['h8 g8 i8 a1 j8 a15 k8 o1 o15', 'missed-five', /^Missed five in a row at l8\.$/],
  ['h8 h7 i8 i7 j8 j7 a15', 'missed-open-four', /^Missed an open four at [gk]8\.$/],
  [
    'e8 d8 f8 a1 g8 k2 h9 l2 h10 m2 a15',
    'missed-fork',
    /^Missed a fork at h8, which makes a four and an open three/,
  ],
  ['h8 g8 i8 g7 j8 g9 k8 o15', 'unblocked-four', /^Left a four unblocked at l8\.$/],
  ['h8 h7 i9 i7 j10 a1', 'unblocked-three', /^Left an open three unanswered, and (g7|k11) turns it/],
])('%s is %s', (moves, kind, why) => {
  const finding = findingAt(moves);
  expect([finding.kind, inEnglish(finding.why)]).toEqual([kind, expect.stringMatching(why)]);
  expect(finding.focus).not.toEqual([]);
});

test('throwing away an even game is a blunder, and so is leaving a three while there is hope', () => {
  const games = ['h8 g9 h9 h7 g8 i8 b2', 'h8 i9 j10 h9 g8 g9 b2'];
  expect(games.map((moves) => findingAt(moves).severity)).toEqual(['blunder', 'blunder']);
});

test('an open four is one, even where a stone beyond a gap would make six', () => {
  const position = positionOf(stateOf({ game: 'gomoku', moves: 'a1 i4 a15 i7 o1 i8 o15 i9 c3'.split(' ') }));
  const [{ kind, stones }] = threatsAt(position, readPoint('i6', 15));
  expect([kind, pointsOf({ cells: stones })]).toEqual(['openFour', 'i9 i8 i7 i6']);
});

test('a better move that wins nothing by force still says what it is for', () => {
  const { line } = findingAt(OPEN_FOUR.split(' ').slice(0, 9).join(' '));
  expect(inEnglish(line[0].note)).toMatch(/^Play \w+ to /);
});

test('in a lost position no move is a mistake, since none is better', () => {
  expect(findingAt(OPEN_FOUR)).toBeUndefined();
  expect(findingAt('h8 a1 i8 a3 j8 a5 k8 o15')).toBeUndefined();
  expect(findingAt('g8 a1 f8 a15 h7 o15 h6 o1 h8 o8')).toBeUndefined();
});

test('a missed win is named as such, with its side, and is played out to the five', () => {
  const finding = findingAt(OPEN_FOUR.split(' ').slice(0, 10).join(' '));
  expect(finding).toMatchObject({ kind: 'missed-forced-win', side: 'white', isDrill: true });
  expect(endingAfter(finding, finding.line)).toMatchObject({ winner: 'white', reason: 'five' });
});

describe('in renju', () => {
  test('a forbidden point that decides a line is the reason, and its two threes are drawn', () => {
    const finding = findingAt(FOUL_TRAP, 'renju');
    expect(finding.kind).toBe('foul-trap');
    expect(inEnglish(finding.why)).toMatch(/^Made i8 a forbidden point: .* two open threes/);
    expect(endingAfter(finding, finding.punishment)).toMatchObject({
      winner: 'white',
      reason: 'doubleThree',
    });
    for (const highlights of [finding.focus, finding.punishment.at(-1).highlights])
      expect(highlights.slice(0, 3).map(pointsOf)).toEqual(['g8 h8 i8', 'i10 i9 i8', 'i8']);
  });

  test('white is told of a trap that was missed, and praised for one that was sprung', () => {
    expect(findingAt(`${FOUL_TRAP} a15`, 'renju').kind).toBe('missed-foul-trap');
    expect(reviewLast(`${FOUL_TRAP} h7`, 'renju').goodMoves).toMatchObject([{ kind: 'set-foul-trap' }]);
  });

  test('a foul is named', () => {
    const finding = findingAt('g8 a1 f8 a15 h7 o15 h6 o1 h8', 'renju');
    expect([finding.kind, inEnglish(finding.why)]).toEqual([
      'foul',
      expect.stringContaining('two open threes'),
    ]);
  });
});

test('a drill accepts a slower win, and a puzzle does not', () => {
  const start = 'h8 h7 i8 i7 j8 j7';
  const game = `c3 b3 d3 o1 e3 o15 ${start}`;
  const finding = findingAt(`${game} a15`);
  const slower = ['f3', 'g3', 'k8', 'l8', 'g8'];
  expect(attempt(finding, slower.slice(0, 1))).toBeNull();
  const states = [0, 3, 5].map((count) =>
    stateOf({ ...finding.before, moves: [...finding.before.moves, ...slower.slice(0, count)] }),
  );
  expect(states.slice(1).map((state) => gomokuReview.referee(finding.goal, states[0], state))).toEqual([
    null,
    true,
  ]);
  expect(gomokuReview.referee({ kind: 'five', turns: 2 }, states[0], states[1])).toBe(false);
});

test('a five that is passed over is a slip while the win remains, but no drill', () => {
  const finding = findingAt('h8 a1 i8 a15 j8 o1 k8 o15 c3');
  expect(finding).toMatchObject({ kind: 'missed-five', severity: 'inaccuracy', isDrill: false });
});

test('a win that is missed move after move is one finding', () => {
  const moves = 'e8 d8 f8 a1 g8 k2 h9 l2 h10 m2 a15 o15 c15'.split(' ');
  const { mistakes } = checkedReview(gomokuJudge, { game: 'gomoku', meta: { given: 10 }, moves });
  expect(mistakes.filter(({ side }) => side === 'black')).toMatchObject([{ number: 11, until: 13 }]);
});

test('a review is the same whatever was reviewed before it', () => {
  const moves = 'h14 i14 g14 f14 i10 i11 i13 h10 j12 k11 g11 l11'.split(' ');
  const reviewOf = () =>
    review(gomokuJudge, recordOf({ game: 'gomoku', rules: { name: 'renju' }, moves }), steppingControl(), 11);
  const first = reviewOf();
  // Enough other positions that nothing of the first review is remembered.
  for (const column of 'no')
    for (let row = 1; row <= 15; row++) findingAt(`h8 a1 i8 a3 j8 a5 k8 ${column}${row}`);
  expect(reviewOf()).toEqual(first);
});

test("against the computer only the player's moves are judged, from the player's side", () => {
  const record = recordOf({
    game: 'gomoku',
    meta: { players: [{ level: 1 }, {}], given: 4 },
    moves: 'h8 a1 i8 a3 j8 a5 k8 o1'.split(' '),
  });
  expect(review(gomokuJudge, record, steppingControl()).standings).toEqual([
    [6, 0],
    [8, 0],
  ]);
});

test.each([
  ['freestyle', 6],
  ['standard', 6],
  ['renju', 5],
  ['caro', 5],
])("%s: in a beginner's game every claim replays, and every drill can be solved", (name, seed) => {
  const [searcher, random] = [new Searcher(), createRandom(seed)];
  const state = stateOf({ game: 'gomoku', rules: { name } });
  const moves = [];
  while (!state.ending && moves.length < 40) {
    moves.push(pointName(chooseCell(searcher, positionOf(state), { level: 1, random }), 15));
    gomoku.play(state, moves.at(-1), null);
  }
  const { mistakes } = checkedReview(gomokuJudge, {
    game: 'gomoku',
    rules: { name },
    meta: { given: moves.length - 8 },
    moves,
  });
  expect(mistakes).not.toEqual([]);
  for (const finding of mistakes) {
    const { kind, side, line, punishment, goal, played, isDrill } = finding;
    if (/^(unblocked|allowed|foul)/.test(kind))
      expect(endingAfter(finding, punishment).winner).not.toBe(side);
    for (const { turn, highlights } of [...line, ...punishment])
      expect(highlights.length, turn).toBeGreaterThan(0);
    if (!isDrill) continue;
    expect(attempt(finding, [played])).not.toBeNull();
    for (let plies = 1; plies <= (goal ? line.length : 1); plies += 2)
      expect(attempt(finding, turnsOf(line).slice(0, plies))).toBeNull();
  }
});
