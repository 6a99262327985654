// The medals of the daily challenge, and what each one asks for.
import { phrase, type Phrase } from '../text/phrase';

/** From the easiest. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

interface MedalGoal {
  text: Phrase;
  /** It reads the values of the result's phrase, which every release has stored, even if the game is deleted. */
  isMet(result: NonNullable<Phrase['values']>): boolean;
}
export type Goals = Record<Medal, MedalGoal>;

/** Gold takes the engine's score. The others take a share of it, rounded to a multiple of `step`. */
export function scoreGoals(target: number, shares: { bronze: number; silver: number }, step: number): Goals {
  const goal = (value: number): MedalGoal => ({
    text: phrase('unit.points', { value }),
    isMet: ({ score }) => Number(score) >= value,
  });
  const part = (share: number): MedalGoal => goal(Math.max(1, Math.round((target * share) / step)) * step);
  return { bronze: part(shares.bronze), silver: part(shares.silver), gold: goal(target) };
}

export function medalOf(goals: Goals, { values = {} }: Phrase): Medal | null {
  return MEDALS.findLast((medal) => goals[medal].isMet(values)) ?? null;
}

/** The next one to aim for. There is none after gold. */
export function medalAfter(won: Medal | null): Medal | undefined {
  return MEDALS.at(won ? MEDALS.indexOf(won) + 1 : 0);
}
