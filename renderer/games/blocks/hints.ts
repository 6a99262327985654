import { bindingsOf, type Bindings, type Control } from '#shared/blocks/preferences';
import type { BlocksRules } from '#shared/blocks/rules';
import { keyLabel } from '../../input/key-labels';
import type { Hint } from '../../shell/controls/hints';
import { t } from '../../shell/preferences';
import { keyboardsFor, keysOf } from './bindings';
import { preferences } from './preferences';

function hintsOf(prefix: string, bindings: Bindings, controls: readonly Control[]): Hint[] {
  return controls.flatMap((control) =>
    (bindings[control] ?? [])
      .slice(0, 1)
      .map((code) => ({ id: prefix + control, keys: [keyLabel(code)], text: t('blocks.hint', { control }) })),
  );
}

/** The key hints, in one group for each player. */
export function hintsFor(rules: BlocksRules): Hint[][] {
  const keyboards = keyboardsFor(rules);
  if (keyboards.length > 1)
    return keyboards.map((bindings, seat) => hintsOf(`blocks.${seat}.`, bindings, keysOf(rules)));
  return [
    [
      ...hintsOf('blocks.', keyboards[0], keysOf(rules)),
      ...hintsOf('blocks.', bindingsOf(preferences(), 'keyboard'), ['pause', 'restart']),
    ],
  ];
}
