import { hasKey } from '#shared/blocks/keys';
import { CONTROLS, DEFAULT_BINDINGS, type Bindings, type Control } from '#shared/blocks/preferences';
import { RULE_SETS } from '#shared/blocks/rule-sets';
import type { BlocksRules } from '#shared/blocks/rules';

const SHIFTS = ['ShiftLeft', 'ShiftRight'];

export function hasControl(rules: BlocksRules, control: Control): boolean {
  return control === 'pause' || control === 'restart' || hasKey(RULE_SETS[rules.name], control);
}

/** Each player's inputs under these rules. */
export function bindingsFor(rules: BlocksRules): Bindings[] {
  const bindings = DEFAULT_BINDINGS;
  return [rules.name === 'wide' ? { ...bindings, cw: [...bindings.cw, ...SHIFTS] } : bindings];
}

export function controlOf(rules: BlocksRules, bindings: Bindings, input: string): Control | undefined {
  return CONTROLS.find((control) => hasControl(rules, control) && bindings[control].includes(input));
}
