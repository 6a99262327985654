import { newRecord, replay } from '../../core/record';
import type { Control } from '../../core/thinking';
import type { Challenge } from '../../game-module';
import { DAILY_LEVEL } from '../daily';
import { gomoku } from '../rules/game';
import { seatToAct } from '../rules/position';
import { gomokuMove } from './tasks';

/** The levels that take the player's seat, until one wins. Each is limited by nodes, and not by time. */
const LEVELS = [7, 8, 6, 5];

/** The length of the engine's win against the day's opponent. If it finds none, any win meets the target. */
export function gomokuDailyTarget({ seed, moves }: Challenge, control: Control): number {
  const rules = gomoku.readRules({});
  for (const own of LEVELS) {
    const state = replay(gomoku, { ...newRecord(gomoku, { rules, seed }), moves });
    while (!gomoku.isOver(state) && !control.isStopped()) {
      const level = seatToAct(state) === 0 ? own : DAILY_LEVEL;
      gomoku.play(state, gomokuMove({ state, level, seed, ms: Infinity }, control), null);
    }
    if (state.ending?.winner === 'black') return state.turns;
  }
  return rules.size ** 2;
}
