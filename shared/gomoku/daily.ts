import { pointName } from '../core/grid';
import { randomInt, type Random } from '../core/random';
import type { DailyRules } from '../game-module';
import { phrase } from '../text/phrase';

export const DAILY_LEVEL = 4;
/** The opponent is too strong for a casual player to beat, so a long defence earns bronze. */
const BRONZE_TURNS = 24;

/** Two stones of each colour near the centre. None are adjacent, so neither side starts with a threat. */
function randomOpening(random: Random): string[] {
  const cells: [number, number][] = [];
  while (cells.length < 4) {
    const [x, y] = [4 + randomInt(random, 7), 4 + randomInt(random, 7)];
    if (cells.every(([otherX, otherY]) => Math.max(Math.abs(otherX - x), Math.abs(otherY - y)) > 1))
      cells.push([x, y]);
  }
  return cells.map(([x, y]) => pointName(y * 15 + x, 15));
}

export const gomokuDaily: DailyRules = {
  task: 'gomoku.daily',
  draw: (random) => ({ choice: { players: [{}, { level: DAILY_LEVEL }] }, moves: randomOpening(random) }),
  goals: (target) => ({
    bronze: {
      text: phrase('daily.goal.last', { turns: BRONZE_TURNS }),
      isMet: ({ turns }) => Number(turns) >= BRONZE_TURNS,
    },
    silver: { text: phrase('daily.goal.win'), isMet: ({ winner }) => winner === 'won' },
    gold: {
      text: phrase('daily.goal.winIn', { turns: target }),
      isMet: ({ winner, turns }) => winner === 'won' && Number(turns) <= target,
    },
  }),
};
