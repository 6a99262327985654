// How the champion and the challenger stand at an instant.
import type { LinesState } from '#shared/lines/rules/position';
import { dangerOf, freeCellsShown, scoreShown, timeOfCounting, type Instant } from '../counts';
import type { Timeline } from '../timeline';

export const HANDOVER_MS = 900;
export const CHEER_MS = 700;
/** With no record to measure against, this score takes the challenger halfway up. */
const FIRST_HALFWAY = 100;
/** The champion starts to worry when the challenger has this share of the record. */
const CLOSE = 0.75;

export interface Contest {
  /** The best game of this one's score table. */
  record: { name: string; value: number } | null;
  /** A game that cannot enter the table cannot take the crown. */
  isRanked: boolean;
}

export type ChampionMood = 'asleep' | 'proud' | 'worried' | 'gracious';
export type ChallengerMood = 'hopeful' | 'cheering' | 'worried' | 'sad';

export interface Standing {
  score: number;
  /** A height goes from 0 to 1. */
  champion: { height: number; mood: ChampionMood };
  challenger: { height: number; mood: ChallengerMood };
  /** When the crown leaves the champion. Infinite if it stays. */
  crowned: number;
}

interface Moment extends Instant {
  state: Pick<LinesState, 'score' | 'board' | 'over'>;
  timeline: Pick<Timeline, 'arrivals' | 'settled'>;
}

/** A tie leaves the crown where it is, as it does in the table. The first record is set when its game ends. */
function crowningTime({ state, timeline, clears }: Moment, { record, isRanked }: Contest): number {
  if (!isRanked || state.score <= (record?.value ?? 0)) return Infinity;
  if (!record) return state.over ? timeline.settled : Infinity;
  let { score } = state;
  const passing = clears.findLast(({ points }) => (score -= points) <= record.value);
  return passing ? timeOfCounting(passing, record.value - score + 0.5) : -Infinity;
}

export function standingAt(moment: Moment, contest: Contest): Standing {
  const { state, timeline, clears, now } = moment;
  const { record, isRanked } = contest;
  const score = scoreShown(moment);
  const crowned = crowningTime(moment, contest);
  const isCrowned = crowned < Infinity && now >= crowned;
  const isOver = state.over && now >= timeline.settled;
  const share = record ? score / Math.max(1, record.value) : score / (score + FIRST_HALFWAY);
  const championMood = (): ChampionMood => {
    if (isCrowned) return 'gracious';
    if (!record) return 'asleep';
    return share >= CLOSE && isRanked && !isOver ? 'worried' : 'proud';
  };
  const challengerMood = (): ChallengerMood => {
    if (isOver) return isCrowned ? 'cheering' : 'sad';
    if (clears.some(({ scored }) => now >= scored && now < scored + CHEER_MS)) return 'cheering';
    if (dangerOf(freeCellsShown(moment)) > 0.7) return 'worried';
    return isCrowned ? 'cheering' : 'hopeful';
  };
  return {
    score: Math.round(score),
    champion: { height: 1 / Math.max(1, share), mood: championMood() },
    challenger: { height: Math.min(1, share), mood: challengerMood() },
    crowned,
  };
}
