import type { Game } from '../../core/game';
import { NO_CELL, pointName, writeRows } from '../../core/grid';
import { parse } from '../../core/parse';
import { Problem } from '../../core/problem';
import { phrase } from '../../text/phrase';
import { begin, play, type LinesTypes } from './position';
import { rulesSchema, SIZE, startSchema, SYMBOLS } from './rules';

export const lines: Game<LinesTypes> = {
  id: 'lines',
  rulesVersions: { current: 1 },
  readRules: (raw) => parse(rulesSchema, raw, 'rules'),
  readStart: (raw) => parse(startSchema, raw, 'start'),
  readMove(raw) {
    if (typeof raw !== 'string' || !/^(resign|[a-z]\d+-[a-z]\d+)$/i.test(raw))
      throw new Problem('lines.error.moveForm');
    return raw.toLowerCase();
  },
  begin,
  play,
  clone: (state) => ({ ...state, board: state.board.slice(), random: [...state.random] }),
  isOver: (state) => state.over,
  turns: (state) => state.turns,
  isClear: ({ type }) => type === 'clear',
  resignation: () => 'resign',
  report: ({ score, board, next, rules }) => ({
    score,
    board: writeRows(board, SIZE, SYMBOLS),
    next: next.map(({ color, at }) =>
      rules.markers && at !== NO_CELL ? { color, at: pointName(at, SIZE) } : { color },
    ),
  }),
  leaderboardKey: ({ name, colors, startBalls, markers }, { undone }) => ({
    name,
    colors,
    startBalls,
    markers,
    ...(undone && { undo: true }),
  }),
  standing: ({ score }) => (score > 0 ? { result: { value: score, unit: 'points' } } : {}),
  outcomes: () => [],
  describeLeaderboard: ({ colors, startBalls, markers, undo }) => [
    phrase('lines.subject.colors', { colors }),
    ...(startBalls === 3 ? [] : [phrase('lines.subject.startBalls', { startBalls })]),
    ...(markers ? [] : [phrase('lines.subject.noMarkers')]),
    ...(undo ? [phrase('lines.subject.undo')] : []),
  ],
  describeResult: ({ score, turns }) => phrase('lines.result', { score, turns }),
  describeEnding: ({ board, turns }) => ({
    kind: board.every(Boolean) ? 'boardFull' : undefined,
    detail: phrase('ending.detail.moves', { turns }),
  }),
};
