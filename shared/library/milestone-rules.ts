// What a milestone is. Each game lists its own, and `milestones.ts` follows them through the stored games.
import type { GameTypes } from '../core/game';
import type { Entry } from '../core/summary';
import type { Phrase } from '../text/phrase';

export type Emblem = 'spark' | 'star' | 'crown' | 'gem' | 'flag' | 'timer' | 'duel' | 'calendar' | 'shapes';

export interface Milestone {
  id: string;
  title: Phrase;
  emblem: Emblem;
  goal: number;
  /** Without it the goal is a count, and a game's figure must reach it. A time must not exceed it. */
  isTime?: boolean;
  /** A game's figure, of which the best counts, or a name, of which the different ones are counted. */
  measure(entry: Entry): number | string | undefined;
}

export interface MilestoneRules<T extends GameTypes = GameTypes> {
  /** Roughly from the easiest. */
  list: readonly Milestone[];
  /** Figures that a game's result does not show. Its summary keeps the highest of each, in `feats`. */
  featsOf(event: T['event'], state: T['state']): Record<string, number> | null;
}
