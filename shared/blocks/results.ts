import type { Standing, Subject } from '../core/game';
import { formatDuration } from '../text/duration';
import { phrase, type Phrase } from '../text/phrase';
import { firstLevel, GOALS, type BlocksRules, type Mode, type RuleName } from './rules';
import { elapsedMs, type BlocksState } from './well';

export function isRace({ mode }: BlocksRules): boolean {
  return mode === 'sprint' || mode === 'dig';
}

/** The seat that won a versus game, or null. */
export function winnerOf({ wells, ending }: BlocksState): number | null {
  return ending && wells.length > 1 ? 1 - ending.seat : null;
}

export function subject({ name, mode, goal, level }: BlocksRules): Subject {
  return { name, mode, goal, level };
}

export function standing(state: BlocksState): Standing {
  const { rules, ending, wells } = state;
  if (rules.mode === 'versus') return { tally: winnerOf(state) === 0 ? 'first' : 'second' };
  if (isRace(rules))
    return ending?.reason === 'goal' ? { result: { value: elapsedMs(state), unit: 'ms' } } : {};
  return rules.mode !== 'practice' && wells[0].score > 0
    ? { result: { value: wells[0].score, unit: 'points' } }
    : {};
}

export function describeSubject({ name, mode, goal, level }: Subject): Phrase[] {
  const isModern = name === 'modern';
  return [
    isModern ? phrase('blocks.mode', { mode }) : phrase('blocks.rules', { name }),
    ...(isModern && GOALS[mode as Mode] ? [phrase('blocks.goal', { goal })] : []),
    ...(level === firstLevel(name as RuleName) ? [] : [phrase('blocks.fromLevel', { level })]),
  ];
}

export function describeResult(state: BlocksState): Phrase {
  const { score, lines, pieces } = state.wells[0];
  const time = formatDuration(elapsedMs(state), 3);
  const winner = winnerOf(state);
  if (winner !== null)
    return phrase('blocks.result.versus', { player: winner + 1, time: formatDuration(elapsedMs(state)) });
  if (!isRace(state.rules)) return phrase('blocks.result.points', { score, lines });
  const { goal } = state.rules;
  return phrase(state.ending?.reason === 'goal' ? 'blocks.result.race' : 'blocks.result.raceLost', {
    goal,
    time,
    pieces,
  });
}
