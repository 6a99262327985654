import type { Game, Report } from '../../core/game';
import { parse } from '../../core/parse';
import { readMove } from './moves';
import { writePlacement } from './placement';
import {
  describeEnding,
  describeResult,
  describeLeaderboard,
  isFalseStart,
  outcomes,
  standing,
  leaderboardKey,
  winnerOf,
  winsToCarry,
} from './results';
import { readRules, startSchema } from './rules';
import { begin } from './setup';
import { play } from './simulation';
import { cloneWell, elapsedMs, type BlocksState, type BlocksTypes, type Well } from './well';

function reportWell({ spec }: BlocksState, well: Well): Report {
  return {
    score: well.score,
    board: well.field.toText(),
    lines: well.lines,
    level: well.level,
    active: well.active && writePlacement(spec, well.active),
    lastLock: well.lastLock && { lines: well.lastLock.lines, spin: well.lastLock.spin },
    hold: well.hold,
    queue: well.queue.slice(0, spec.previews),
    pieces: well.pieces,
    attack: well.attack,
  };
}

export const blocks: Game<BlocksTypes> = {
  id: 'blocks',
  rulesVersions: { current: 1 },
  readRules,
  readStart: (raw) => parse(startSchema, raw, 'start'),
  readMove,
  begin,
  play,
  clone: (state) => ({ ...state, wells: state.wells.map(cloneWell) }),
  isOver: (state) => state.ending !== null,
  realTime: {
    timeOf: ([ms]) => ms,
    tick: (ms) => [ms, 'tick'],
    isTick: (move) => move[1] === 'tick',
    elapsedMs,
  },
  isClear: (event) => event.type === 'lock' && event.seat === 0 && event.rows.length > 0,
  turns: (state) => state.wells[0].pieces,
  resignation: (state) => [elapsedMs(state), 'resign'],
  isFalseStart,
  report(state) {
    const [first, second = null] = state.wells.map((well) => reportWell(state, well));
    return { ...first, ms: elapsedMs(state), ...(second && { opponent: second, winner: winnerOf(state) }) };
  },
  leaderboardKey,
  standing,
  outcomes,
  winsToCarry,
  describeLeaderboard,
  describeResult,
  describeEnding,
};
