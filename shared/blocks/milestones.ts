import type { Entry } from '../core/summary';
import type { Milestone, MilestoneRules } from '../library/milestone-rules';
import { phrase } from '../text/phrase';
import { describeChanges } from './rules/custom-key';
import type { BlocksTypes } from './rules/well';

const SPRINT = { lines: 40, minutes: 2 };
const VERSUS_LEVEL = 4;

/** Custom rules can make any of these easy, and with two people it is not known who did it. */
function counts({ subject }: Entry): boolean {
  return subject.computer !== 0 && describeChanges(subject).length === 0;
}

const LIST: Milestone[] = [
  {
    id: 'quad',
    title: phrase('milestone.blocks.quad'),
    emblem: 'spark',
    goal: 4,
    measure: ({ feats }) => feats?.clear,
  },
  {
    id: 'lines',
    title: phrase('milestone.blocks.lines', { count: 150 }),
    emblem: 'flag',
    goal: 150,
    // A game that cannot be lost gets there by patience alone.
    measure: ({ feats, subject }) => (subject.mode === 'zen' ? undefined : feats?.lines),
  },
  {
    id: 'sprint',
    title: phrase('milestone.blocks.sprint', SPRINT),
    emblem: 'timer',
    goal: SPRINT.minutes * 60_000,
    isTime: true,
    measure: ({ subject, result }) =>
      subject.mode === 'sprint' && subject.goal === SPRINT.lines ? result?.value : undefined,
  },
  {
    id: 'tSpin',
    title: phrase('milestone.blocks.tSpin'),
    emblem: 'star',
    goal: 2,
    measure: ({ feats }) => feats?.tSpin,
  },
  {
    id: 'versus',
    title: phrase('milestone.blocks.versus', { level: VERSUS_LEVEL }),
    emblem: 'duel',
    goal: VERSUS_LEVEL,
    measure: ({ subject, tally }) =>
      tally === 'won' && !subject.speed ? Number(subject.computer) : undefined,
  },
  {
    id: 'perfectClear',
    title: phrase('milestone.blocks.perfectClear'),
    emblem: 'gem',
    goal: 1,
    measure: ({ feats }) => feats?.perfect,
  },
];

export const blocksMilestones: MilestoneRules<BlocksTypes> = {
  list: LIST.map((milestone) => ({
    ...milestone,
    measure: (entry) => (counts(entry) ? milestone.measure(entry) : undefined),
  })),
  featsOf(event, { wells }) {
    if (event.type !== 'lock' || event.seat !== 0 || event.clear.lines === 0) return null;
    const { lines, spin, perfect } = event.clear;
    return {
      clear: lines,
      lines: wells[0].lines,
      tSpin: spin === 'full' ? lines : 0,
      perfect: Number(perfect),
    };
  },
};
