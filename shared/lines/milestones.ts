import type { Emblem, Milestone, MilestoneRules } from '../library/milestone-rules';
import { phrase } from '../text/phrase';
import type { LinesTypes } from './rules/position';

function score(points: number, emblem: Emblem): Milestone {
  const title = phrase('milestone.lines.score', { points });
  return { id: `score${points}`, title, emblem, goal: points, measure: ({ result }) => result?.value };
}

function clear(count: number, emblem: Emblem): Milestone {
  const title = phrase('milestone.lines.clear', { count });
  return { id: `clear${count}`, title, emblem, goal: count, measure: ({ feats }) => feats?.clear };
}

export const linesMilestones: MilestoneRules<LinesTypes> = {
  list: [
    score(100, 'flag'),
    clear(7, 'spark'),
    {
      id: 'moves',
      title: phrase('milestone.lines.moves', { count: 150 }),
      emblem: 'timer',
      goal: 150,
      measure: ({ turns }) => turns,
    },
    score(500, 'star'),
    clear(9, 'gem'),
    score(2000, 'crown'),
  ],
  featsOf: (event) => (event.type === 'clear' ? { clear: event.group.cells.length } : null),
};
