import { garbageRate } from '#shared/blocks/rules/garbage';
import { rowsToGo } from '#shared/blocks/rules/locking';
import type { ReadoutName } from '#shared/blocks/rules/modes';
import { elapsedMs, type BlocksState, type Well } from '#shared/blocks/rules/well';
import { formatDuration } from '#shared/text/duration';
import type { MessageKey } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';

/** A number beside the well. */
export interface Readout {
  label: MessageKey;
  value: string;
  tone?: 'good' | 'danger' | undefined;
  /** How far it has come towards its goal, from 0 to 1. */
  share?: number | undefined;
}

function shareOfLevel({ spec: { levels } }: BlocksState, { lines, score, level }: Well): number | undefined {
  const { progression } = levels;
  if (progression?.by === 'rows') return (lines % progression.every) / progression.every;
  if (progression?.by !== 'score') return undefined;
  return level < progression.max ? (score % progression.every) / progression.every : 1;
}

function readoutOf(name: ReadoutName, state: BlocksState, well: Well, t: Translate): Readout {
  const { rules, mode } = state;
  const count = (label: MessageKey, value: number): Readout => ({ label, value: t('hud.number', { value }) });
  const time = (value: string): Readout => ({ label: 'blocks.hud.time', value });
  switch (name) {
    case 'score':
      return count('hud.score', well.score);
    case 'level':
      return { ...count('blocks.hud.level', well.level), share: shareOfLevel(state, well) };
    case 'rows':
      return rules.goal > 0
        ? { label: 'blocks.hud.rows', value: `${well.lines}/${rules.goal}`, share: well.lines / rules.goal }
        : count('blocks.hud.rows', well.lines);
    case 'rowsToGo': {
      const toGo = rowsToGo(state, well) ?? 0;
      return { ...count('blocks.hud.toGo', toGo), share: rules.goal > 0 ? 1 - toGo / rules.goal : undefined };
    }
    case 'garbageRate':
      return count('blocks.hud.garbageRate', garbageRate(state));
    case 'pieces':
      return count('blocks.hud.pieces', well.pieces);
    case 'attack':
      return count('blocks.hud.attack', well.attack);
    case 'time':
      return time(formatDuration(elapsedMs(state)));
    case 'raceTime':
      return time(formatDuration(elapsedMs(state), state.ending ? 3 : 2));
    case 'timeLeft': {
      const limit = mode.timeLimitMs ?? 0;
      return { ...time(formatDuration(limit - elapsedMs(state), 1)), share: 1 - elapsedMs(state) / limit };
    }
  }
}

/** The mode's readouts, without a level that never changes or garbage that never comes. */
export function readoutsOf(state: BlocksState, well: Well, t: Translate): Readout[] {
  return state.mode.readouts
    .filter((name) => name !== 'level' || state.spec.levels.progression)
    .filter((name) => name !== 'garbageRate' || garbageRate(state) > 0)
    .map((name) => readoutOf(name, state, well, t));
}
