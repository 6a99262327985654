import { autoplay, type Autoplayer } from '#shared/blocks/engine/autoplay';
import { DIFFICULTIES } from '#shared/blocks/engine/difficulty';
import { Planner } from '#shared/blocks/engine/planner';
import { findPlan } from '#shared/blocks/engine/tasks';
import { blocks } from '#shared/blocks/rules/game';
import { winnerOf } from '#shared/blocks/rules/results';
import { newRecord } from '#shared/core/record';
import { FIRST_UNSEEN_SEED, REAL_TIME } from '../control';
import { mean, report } from '../figures';

const GAMES = 40;

function player(planner: Planner, level: number): Autoplayer {
  return {
    msPerPiece: 1000 / DIFFICULTIES[level - 1].piecesPerSecond,
    choose: (observation, { now }) =>
      findPlan(planner, { observation, ms: Infinity, difficulty: { level, seed: now } }, REAL_TIME),
  };
}

/** Each level against the one below. The search is bounded by its width alone, so the figures repeat. */
export function run(): void {
  const planner = new Planner();
  const rules = blocks.readRules({
    mode: 'versus',
    gravity: 'steady',
    handling: { sdf: 0 },
    opponent: { handling: { sdf: 0 } },
  });
  for (let level = 2; level <= DIFFICULTIES.length; level++) {
    const ends = Array.from(
      { length: GAMES },
      (_, game) =>
        autoplay(
          newRecord(blocks, { rules, seed: FIRST_UNSEEN_SEED + game }),
          [player(planner, level), player(planner, level - 1)],
          1500,
        ).state,
    );
    const pace = (seat: number): string =>
      mean(ends.map(({ wells, now }) => (wells[seat].attack * 6e7) / now)).toFixed(0);
    report(
      `level ${level} against level ${level - 1}`,
      `wins ${ends.filter((state) => winnerOf(state) === 0).length} of ${GAMES}; attack a minute ${pace(0)} to ${pace(1)}`,
    );
  }
}
