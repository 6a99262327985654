import { NO_CELL } from '../../core/grid';
import type { MistakeKind, ReviewRules } from '../../core/judge';
import type { Theme } from '../puzzles/packed';
import { cellsOfMove, play, type LinesTypes } from '../rules/position';
import { LINE_LENGTH, pointsFor } from '../rules/rules';

/** Each kind's id, with the theme of puzzles that trains it. */
const PUZZLES = {
  'missed-line': 'five',
  'short-line': 'long',
  'missed-arrival': 'coming',
  'landing-ball': 'coming',
  'broken-four': 'path',
  'dead-four': 'path',
  'blocked-path': 'path',
  'missed-opening': 'path',
  'blocked-line': 'chain',
  'broke-line': 'chain',
  'missed-build': 'long',
  'cut-off': 'chain',
} as const satisfies Record<string, Theme>;
export type Kind = keyof typeof PUZZLES;

function wordsFor(kind: Kind): MistakeKind {
  return {
    name: `lines.kind.${kind}.name`,
    advice: `lines.kind.${kind}.advice`,
    nudge: `lines.kind.${kind}.nudge`,
    puzzles: PUZZLES[kind],
  };
}

export const linesReview: ReviewRules<LinesTypes> = {
  version: 4,
  kinds: Object.fromEntries((Object.keys(PUZZLES) as Kind[]).map((kind) => [kind, wordsFor(kind)])),
  /** A line shows only the balls whose cells the player knew. Any others would be made up. */
  playTurn(state, turn, events) {
    const [announced, to] = [state.next, cellsOfMove(turn)[1]];
    const known = announced.filter(({ at }) => state.rules.markers && at !== NO_CELL && at !== to);
    state.next = known;
    play(state, turn, events);
    state.next = state.next === known ? announced : [];
  },
  referee({ turns, lines = LINE_LENGTH }, first, now) {
    if (now.score - first.score >= pointsFor(lines)) return true;
    return now.turns - first.turns >= turns || now.over ? false : null;
  },
};
