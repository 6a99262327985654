import type { MistakeKind, ReviewRules } from '../../core/judge';
import { play, type GomokuTypes } from '../rules/position';
import { colorOf } from '../rules/stones';

export type GomokuKind =
  | 'missed-five'
  | 'missed-open-four'
  | 'missed-fork'
  | 'missed-forced-win'
  | 'missed-foul-trap'
  | 'unblocked-four'
  | 'unblocked-three'
  | 'wrong-block'
  | 'allowed-fork'
  | 'allowed-forced-win'
  | 'foul'
  | 'foul-trap'
  | 'wasted-threat'
  | 'missed-initiative'
  | 'left-key-point';

const KINDS: Record<GomokuKind, MistakeKind> = {
  'missed-five': {
    name: 'gomoku.kind.missedFive.name',
    advice: 'gomoku.kind.missedFive.advice',
    nudge: 'gomoku.kind.missedFive.nudge',
    puzzles: 'five',
  },
  'missed-open-four': {
    name: 'gomoku.kind.missedOpenFour.name',
    advice: 'gomoku.kind.missedOpenFour.advice',
    nudge: 'gomoku.kind.missedOpenFour.nudge',
    puzzles: 'five',
  },
  'missed-fork': {
    name: 'gomoku.kind.missedFork.name',
    advice: 'gomoku.kind.missedFork.advice',
    nudge: 'gomoku.kind.missedFork.nudge',
    puzzles: 'five',
  },
  'missed-forced-win': {
    name: 'gomoku.kind.missedForcedWin.name',
    advice: 'gomoku.kind.missedForcedWin.advice',
    nudge: 'gomoku.kind.missedForcedWin.nudge',
    puzzles: 'five',
  },
  'missed-foul-trap': {
    name: 'gomoku.kind.missedFoulTrap.name',
    advice: 'gomoku.kind.missedFoulTrap.advice',
    nudge: 'gomoku.kind.missedFoulTrap.nudge',
  },
  'unblocked-four': {
    name: 'gomoku.kind.unblockedFour.name',
    advice: 'gomoku.kind.unblockedFour.advice',
    nudge: 'gomoku.kind.unblockedFour.nudge',
  },
  'unblocked-three': {
    name: 'gomoku.kind.unblockedThree.name',
    advice: 'gomoku.kind.unblockedThree.advice',
    nudge: 'gomoku.kind.unblockedThree.nudge',
  },
  'wrong-block': {
    name: 'gomoku.kind.wrongBlock.name',
    advice: 'gomoku.kind.wrongBlock.advice',
    nudge: 'gomoku.kind.wrongBlock.nudge',
  },
  'allowed-fork': {
    name: 'gomoku.kind.allowedFork.name',
    advice: 'gomoku.kind.allowedFork.advice',
    nudge: 'gomoku.kind.allowedFork.nudge',
    puzzles: 'five',
  },
  'allowed-forced-win': {
    name: 'gomoku.kind.allowedForcedWin.name',
    advice: 'gomoku.kind.allowedForcedWin.advice',
    nudge: 'gomoku.kind.allowedForcedWin.nudge',
    puzzles: 'five',
  },
  foul: { name: 'gomoku.kind.foul.name', advice: 'gomoku.kind.foul.advice', nudge: 'gomoku.kind.foul.nudge' },
  'foul-trap': {
    name: 'gomoku.kind.foulTrap.name',
    advice: 'gomoku.kind.foulTrap.advice',
    nudge: 'gomoku.kind.foulTrap.nudge',
  },
  'wasted-threat': {
    name: 'gomoku.kind.wastedThreat.name',
    advice: 'gomoku.kind.wastedThreat.advice',
    nudge: 'gomoku.kind.wastedThreat.nudge',
  },
  'missed-initiative': {
    name: 'gomoku.kind.missedInitiative.name',
    advice: 'gomoku.kind.missedInitiative.advice',
    nudge: 'gomoku.kind.missedInitiative.nudge',
  },
  'left-key-point': {
    name: 'gomoku.kind.leftKeyPoint.name',
    advice: 'gomoku.kind.leftKeyPoint.advice',
    nudge: 'gomoku.kind.leftKeyPoint.nudge',
  },
};

export const gomokuReview: ReviewRules<GomokuTypes> = {
  version: 5,
  kinds: KINDS,
  playTurn: play,
  referee({ turns }, first, now) {
    if (now.ending) return now.ending.winner === colorOf(first.toMove);
    return now.turns - first.turns >= 2 * turns - 1 ? false : null;
  },
};
