import type { Entry } from '../core/summary';
import type { Emblem, Milestone, MilestoneRules } from '../library/milestone-rules';
import { phrase } from '../text/phrase';
import type { GomokuTypes } from './rules/position';

/** The level that a win as white, or in renju, must be against. */
const FAIR_LEVEL = 3;

function levelBeaten({ tally, subject: { level } }: Entry): number | undefined {
  return tally === 'won' && typeof level === 'number' ? level : undefined;
}

function beat(level: number, emblem: Emblem): Milestone {
  const title = phrase('milestone.gomoku.level', { level });
  return { id: `level${level}`, title, emblem, goal: level, measure: levelBeaten };
}

export const gomokuMilestones: MilestoneRules<GomokuTypes> = {
  list: [
    beat(1, 'spark'),
    {
      id: 'white',
      title: phrase('milestone.gomoku.white', { level: FAIR_LEVEL }),
      emblem: 'duel',
      goal: FAIR_LEVEL,
      measure: (entry) => (entry.feats?.whiteWon ? levelBeaten(entry) : undefined),
    },
    {
      id: 'renju',
      title: phrase('milestone.gomoku.renju', { level: FAIR_LEVEL }),
      emblem: 'flag',
      goal: FAIR_LEVEL,
      measure: (entry) => (entry.subject.name === 'renju' ? levelBeaten(entry) : undefined),
    },
    beat(4, 'star'),
    beat(6, 'gem'),
    beat(8, 'crown'),
  ],
  featsOf: (_event, { ending }) => (ending?.winner === 'white' ? { whiteWon: 1 } : null),
};
