import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import * as v from 'valibot';
import type { GameId } from '../core/game';
import { GAMES, reviewRulesOf } from '../games';
import { explanationSchema, type Mistake } from '../review/review';
import { keyMoments } from '../review/summary';
import type { Drill } from './progress';

/** A drill that would next be due in this many days is learned. */
const LEARNED_DAYS = 90;
/** Without fuzz, every computer gets the same schedule from the same tries. */
const SCHEDULER = fsrs({ enable_fuzz: false, learning_steps: ['10m'], relearning_steps: ['10m'] });

export interface DrillTry {
  isSolved: boolean;
  wasNudged?: boolean | undefined;
}

export function drillOf(game: GameId, key: string, mistake: Mistake, now: Date): Drill {
  // In a real-time game both players have a turn of each number.
  const seat = GAMES[game].realTime && mistake.seat > 0 ? `.${mistake.seat}` : '';
  // A drill of speed may share its turn with a mistake, and does not depend on a review.
  const source = mistake.challenge ? `${key}/${mistake.kind}` : key;
  return {
    id: `${source}#${mistake.number}${seat}`,
    game,
    ...v.parse(explanationSchema, mistake),
    judge: reviewRulesOf(game).version,
    due: now.toISOString(),
  };
}

/** The few mistakes of a game that are most worth a drill. */
export function bestForDrills(mistakes: readonly Mistake[]): Mistake[] {
  return keyMoments(mistakes.filter(({ isDrill, severity }) => isDrill && severity !== 'inaccuracy'));
}

/** Reschedules a drill with FSRS. One that is solved at first sight counts as easy, and one that took a nudge as hard. */
export function afterTry(drill: Drill, { isSolved, wasNudged }: DrillTry, now: Date): Drill {
  const wasSeen = drill.card !== undefined || typeof drill.streak === 'number';
  const solved = wasNudged ? Rating.Hard : wasSeen ? Rating.Good : Rating.Easy;
  const { card } = SCHEDULER.next(drill.card ?? createEmptyCard(now), now, isSolved ? solved : Rating.Again);
  return { ...drill, card, due: card.scheduled_days >= LEARNED_DAYS ? null : card.due.toISOString() };
}

export function isDue({ due }: Drill, now: Date): boolean {
  return due !== null && due <= now.toISOString();
}
