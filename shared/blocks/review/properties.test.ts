import { expect, test } from 'vitest';
import { createRandom } from '../../core/random';
import { judgeAttempt } from '../../review/reviewer';
import { recordOf, reportOf, stateOf } from '../../testing/records';
import { checkedReview } from '../../testing/reviews';
import { autoplay } from '../engine/autoplay';
import { Planner } from '../engine/planner';
import { withTurns } from '../testing/turns';
import { createBlocksJudge } from './judge';

const planner = new Planner();
const judge = createBlocksJudge(planner);

/** A game by careless players. */
function playedGame(rules, pieces, seed = 2) {
  const noise = { size: 8, random: createRandom(seed) };
  const player = {
    msPerPiece: 300,
    choose: (observation) => planner.bestPlan(observation, { width: 2, depth: 2, noise }),
  };
  return autoplay(
    recordOf({ game: 'blocks', rules, seed }),
    rules.mode === 'versus' ? [player, player] : [player],
    pieces,
  ).toRecord();
}

test.each([
  {},
  { name: 'retro' },
  { name: 'wide' },
  { mode: 'dig', goal: 10 },
  { mode: 'versus' },
  { name: 'retro', openingPause: true },
  { mode: 'survival', garbage: 60, previews: 2 },
])('under %j each piece is one decision, whose position stands by itself', (rules) => {
  const played = playedGame(rules, 12);
  // The last pieces fall and lock with no key at all.
  const record = { ...played, moves: [...played.moves, [played.moves.at(-1)[0] + 45_000, 'tick']] };
  const decisions = [...judge.decisions(record)];
  stateOf(record).wells.forEach(({ pieces }, seat) =>
    expect(decisions.filter((one) => one.seat === seat).map(({ number }) => number)).toEqual(
      Array.from({ length: pieces }, (_, index) => index + 1),
    ),
  );
  for (const { before, position, ms, seat } of decisions) {
    const report = reportOf({ ...record, moves: [...record.moves.slice(0, position), [ms, 'tick']] });
    const { board, active, queue } = seat === 0 ? report : report.opponent;
    expect(reportOf(before)).toMatchObject({ board, active, queue });
  }
});

test.each([
  [{ mode: 'versus' }, 45],
  [{ mode: 'dig', goal: 10 }, 25],
  [{ mode: 'survival', garbage: 40 }, 35],
  [{ kicks: 'srs+', spins: 'all-mini+', previews: 1, garbage: 30 }, 30],
  [{ level: 20 }, 25],
  [{ name: 'retro', level: 18 }, 40],
  [{ name: 'wide' }, 30],
])(
  'under %j keys can play every line, and a drill accepts its line and refuses what was played',
  (rules, pieces) => {
    const { mistakes } = checkedReview(judge, playedGame(rules, pieces));
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { number, before, line, punishment, goal, means, isDrill } of mistakes) {
      const drill = {
        ...before,
        rules: { ...before.rules, gravity: before.rules.name === 'modern' ? 'off' : 'steady' },
      };
      const [better, played] = [line, punishment].map((steps) =>
        withTurns(
          drill,
          steps.map(({ turn }) => turn),
        ),
      );
      if (!isDrill) continue;
      expect(
        judgeAttempt(judge, { record: played, given: 0, goal, means }),
        `Played at ${number}`,
      ).not.toBeNull();
      [...judge.decisions(better)].slice(0, goal?.turns ?? 1).forEach(({ position }, index) => {
        const left = goal && { ...goal, turns: goal.turns - index };
        expect(
          judgeAttempt(judge, { record: better, given: position, goal: left, means }),
          `Line at ${number}`,
        ).toBeNull();
      });
    }
  },
);

test('a review is the same whatever was judged before it', () => {
  const game = playedGame({}, 15, 4);
  expect(checkedReview(judge, game)).toEqual(checkedReview(createBlocksJudge(new Planner()), game));
});

test('a position keeps the custom rules of its game, and time brings it no garbage', () => {
  const custom = { kicks: 'srs+', spins: 'all-mini', previews: 3, fall: 2, attack: 'surge' };
  for (const rules of [{ mode: 'survival' }, { mode: 'ultra', garbage: 60 }]) {
    const [{ before }] = judge.decisions(playedGame({ ...rules, ...custom }, 2));
    expect(before.rules).toMatchObject(custom);
    expect(stateOf({ ...before, moves: [[9000, 'tick']] }).wells[0].incoming).toEqual([]);
  }
});
