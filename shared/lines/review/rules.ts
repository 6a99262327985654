import { NO_CELL } from '../../core/grid';
import type { MistakeKind, ReviewRules } from '../../core/judge';
import { cellsOfMove, play, type LinesTypes } from '../rules/position';
import { LINE_LENGTH, pointsFor } from '../rules/rules';

const KINDS = [
  'missed-line',
  'short-line',
  'missed-arrival',
  'landing-ball',
  'broken-four',
  'dead-four',
  'blocked-path',
  'missed-opening',
  'blocked-line',
  'broke-line',
  'missed-build',
  'cut-off',
] as const;
export type Kind = (typeof KINDS)[number];

function wordsFor(kind: Kind): MistakeKind {
  return {
    name: `lines.kind.${kind}.name`,
    advice: `lines.kind.${kind}.advice`,
    nudge: `lines.kind.${kind}.nudge`,
  };
}

export const linesReview: ReviewRules<LinesTypes> = {
  version: 4,
  kinds: Object.fromEntries(KINDS.map((kind) => [kind, wordsFor(kind)])),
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
