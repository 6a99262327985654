// Which options go together in the dialog. What belongs to renju shows only once renju is chosen.
import {
  DEFAULT_OPENING,
  OPENING_NAMES,
  OPENINGS,
  type OpeningName,
} from '#shared/gomoku/rules/openings/table';
import type { GomokuRules } from '#shared/gomoku/rules/rules';

export function openingsFor({ name, opening }: GomokuRules): OpeningName[] {
  return OPENING_NAMES.filter(
    (known) => name === 'renju' || known === opening || !OPENINGS[known].isTournament,
  );
}

/** Leaving renju drops its options. A tournament opening needs a centre point, and so makes an even size odd. */
export function changedRules(rules: GomokuRules, change: Partial<GomokuRules>): GomokuRules {
  const changed = { ...rules, ...change };
  const { isTournament } = OPENINGS[changed.opening];
  if (change.name && change.name !== 'renju')
    return {
      ...changed,
      opening: isTournament ? DEFAULT_OPENING : changed.opening,
      unmarkedFouls: undefined,
    };
  return isTournament && changed.size % 2 === 0 ? { ...changed, size: changed.size - 1 } : changed;
}
