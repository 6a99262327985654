import { expect, test } from 'vitest';
import { severityOf } from '../core/judge';
import { replay } from '../core/record';
import { GAMES, MODULES } from '../games';
import { challengeOf, dayOf, streakOf } from './daily';
import { afterTry, bestForDrills, isDue } from './drills';
import { planSession } from './plan';
import { rulingOn } from './puzzle-referee';
import { PUZZLE_GAMES, PUZZLE_SETS } from './puzzle-sets';
import { recordOfPuzzle } from './puzzles';

const NOW = new Date('2026-01-01T00:00:00Z');

/** The hours until a drill is due after each try, when it is always tried on time. Null once it is learned. */
function waitsAfter(...tries) {
  let drill = { due: NOW.toISOString() };
  return tries.map((result) => {
    const now = new Date(drill.due);
    expect(isDue(drill, now)).toBe(true);
    drill = afterTry(drill, result, now);
    expect(isDue(drill, now)).toBe(false);
    return drill.due && (new Date(drill.due) - now) / 3_600_000;
  });
}

test('a failed drill is back in minutes, and then after growing waits, until it is learned', () => {
  const [failed, solved] = [{ isSolved: false }, { isSolved: true }];
  const [first, ...later] = waitsAfter(failed, ...Array(6).fill(solved));
  const waits = later.slice(0, -1);
  expect([Math.round(60 * first), waits, later.at(-1)]).toEqual([10, waits.toSorted((a, b) => a - b), null]);
});

test('a drill that took a nudge is back sooner than one that was solved at sight', () => {
  expect(waitsAfter({ isSolved: true, wasNudged: true })[0]).toBeLessThan(24);
  expect(waitsAfter({ isSolved: true })[0]).toBeGreaterThan(72);
});

test('only the worst mistakes of a game become drills, and none from a hopeless position', () => {
  const mistakes = [0.4, 0.7, 1, 1.2, 1.4, 3].map((loss, number) => ({
    number,
    loss,
    kind: `kind-${number}`,
    severity: severityOf(loss),
    isDrill: loss < 3,
    punishment: [],
  }));
  expect(bestForDrills(mistakes).map(({ number }) => number)).toEqual([2, 3, 4]);
  expect(bestForDrills(mistakes.slice(0, 2)).map(({ number }) => number)).toEqual([1]);
});

test('a session of ten minutes prefers the drills and puzzles of the commonest mistakes', () => {
  const [kind] = Object.entries(MODULES.blocks.review.kinds).find(([, { puzzles }]) => puzzles === 'perfect');
  const drills = Array.from({ length: 40 }, (_, index) => ({
    game: 'blocks',
    kind: index < 35 ? 'other' : kind,
    due: index === 39 ? null : '2025',
  }));
  const plan = planSession('blocks', [kind], { drills, solvedPuzzles: [] }, NOW);
  expect(plan.map(({ drill, puzzle }) => drill?.kind ?? puzzle.goal.kind)).toEqual([
    ...Array(4).fill(kind),
    ...Array(5).fill('other'),
    ...Array(3).fill('perfect'),
  ]);
});

test("a day's challenge never changes, and differs from the next day's", () => {
  expect(['blocks', 'gomoku', 'lines'].map((game) => challengeOf(game, '2026-12-25'))).toMatchInlineSnapshot(`
    [
      {
        "choice": {
          "mode": "ultra",
        },
        "moves": [],
        "seed": 1036274507,
      },
      {
        "choice": {
          "players": [
            {},
            {
              "level": 4,
            },
          ],
        },
        "moves": [
          "f6",
          "i6",
          "k5",
          "j9",
        ],
        "seed": 1469783959,
      },
      {
        "choice": {},
        "moves": [],
        "seed": 3275776336,
      },
    ]
  `);
  expect(challengeOf('lines', '2026-12-26').seed).not.toBe(challengeOf('lines', '2026-12-25').seed);
});

test('a streak runs over the end of a year, and survives until today is over', () => {
  const streak = (...days) =>
    streakOf(
      { dailies: Object.fromEntries(days.map((day) => [day, { lines: {} }])) },
      new Date(2027, 0, 2, 23, 59),
    );
  expect(dayOf(new Date(2027, 0, 2, 23, 59))).toBe('2027-01-02');
  expect([
    streak(),
    streak('2026-12-31'),
    streak('2026-12-29', '2026-12-31', '2027-01-01'),
    streak('2026-12-31', '2027-01-01', '2027-01-02'),
  ]).toEqual([0, 0, 2, 3]);
});

test.each(PUZZLE_GAMES)('every puzzle of %s starts unsolved and is solved by its solution', (game) => {
  const { puzzles } = PUZZLE_SETS[game];
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
  for (const puzzle of puzzles) {
    const [first, last] = [[], puzzle.solution].map((continuation) =>
      replay(GAMES[game], recordOfPuzzle(GAMES[game], puzzle, continuation)),
    );
    const rulings = [
      rulingOn(game, { puzzle, first, now: first, played: [] }),
      rulingOn(game, { puzzle, first, now: last, played: puzzle.solution }),
    ];
    expect(rulings, puzzle.id).toEqual([{ kind: 'open' }, { kind: 'solved' }]);
  }
});

// Progress is stored by id, and a retrained engine would compose other puzzles.
test('released puzzles keep their ids', () => {
  const sumOf = (puzzles) =>
    puzzles.reduce((sum, { id }) => (sum + parseInt(id, 16)) % 2 ** 32, 0).toString(16);
  const sums = PUZZLE_GAMES.map((game) =>
    PUZZLE_SETS[game].themes.map(({ id, puzzles }) => `${id} ${sumOf(puzzles)}`).join(', '),
  );
  expect(sums).toMatchInlineSnapshot(`
    [
      "five d43e962e, fours bb917acf, defence 7626a7c6, renju 2e293a92",
      "clear 8652e553, dig 4144a838, tuck cc15573b, spin 5719bf57, perfect def118ec, setup 7efea96f, longPerfect 973ef3bc",
      "five dbdddf98, path f80a35f7, coming 555a747c, long db43d61b, chain cc59909",
    ]
  `);
});

test('the Gomoku puzzles run from a win in 2 to a win in 8', () => {
  expect([...new Set(PUZZLE_SETS.gomoku.puzzles.map(({ goal }) => goal.turns))]).toEqual([
    2, 3, 4, 5, 6, 7, 8,
  ]);
});
