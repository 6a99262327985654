import { bindingsOf, CONTROLS, type Bindings, type Control } from '#shared/blocks/preferences';
import { MODES } from '#shared/blocks/rules/modes';
import type { BlocksRules } from '#shared/blocks/rules/rules';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import type { Match } from '#shared/play/match';
import type { Hint } from '../../../ui/hints';
import type { GuideStep } from '../../common/guide';
import type { GameHost, KeyRow } from '../../contract';
import { keyboardsFor, keysOf } from '../input/bindings';
import { preferencesOf } from '../preferences';
import { isCasual } from './figures';

function hintsOf(host: GameHost, prefix: string, bindings: Bindings, controls: readonly Control[]): Hint[] {
  return controls.flatMap((control) =>
    (bindings[control] ?? []).slice(0, 1).map((code) => ({
      id: prefix + control,
      keys: [host.keyboard.label(code)],
      text: host.t('blocks.hint', { control, isTap: preferencesOf(host.settings).restartsOnTap }),
    })),
  );
}

/** The key hints, in one group for each player. An exercise waits anyway, but a gamepad must pause it to reach its buttons. */
export function hintsFor(host: GameHost, rules: BlocksRules, isExercise: boolean): Hint[][] {
  const keyboards = keyboardsFor(preferencesOf(host.settings), rules);
  if (keyboards.length > 1)
    return keyboards.map((bindings, seat) => hintsOf(host, `blocks.${seat}.`, bindings, keysOf(rules)));
  const keys = keysOf(rules).filter(
    (key) => key !== 'half' || !isCasual(preferencesOf(host.settings), rules),
  );
  const isOnPad = host.gamepads.isInUse;
  const bindings = bindingsOf(preferencesOf(host.settings), isOnPad ? 'gamepad' : 'keyboard');
  return [
    [
      ...hintsOf(host, 'blocks.', isOnPad ? bindings : keyboards[0], keys),
      ...hintsOf(host, 'blocks.', bindings, isExercise && !isOnPad ? ['restart'] : ['pause', 'restart']),
    ],
  ];
}

/** The keys that work after the end. They are never learned, so they are shown every time. */
export function hintsAfter(host: GameHost, match: Match<BlocksTypes>): Hint[][] {
  const bindings = bindingsOf(preferencesOf(host.settings), 'keyboard');
  const again = hintsOf(host, 'blocks.', bindings, ['again']).map((hint) =>
    match.winsToCarry
      ? { ...hint, text: host.t('blocks.hint', { control: 'nextRound', isTap: false }) }
      : hint,
  );
  return [[...again, ...hintsOf(host, 'blocks.', bindings, ['quit'])]];
}

export function keyRows(host: GameHost, device: 'keyboard' | 'gamepad' = 'keyboard'): KeyRow[] {
  const bindings = bindingsOf(preferencesOf(host.settings), device);
  return CONTROLS.map((control) => ({
    text: host.t('controls.name', { control }),
    keys: (bindings[control] ?? []).map(host.keyboard.label),
  }));
}

export function guideFor(host: GameHost, rules: BlocksRules): GuideStep<BlocksTypes>[] {
  if (rules.opponent || MODES[rules.mode].sandbox) return [];
  const [bindings] = keyboardsFor(preferencesOf(host.settings), rules);
  const key = (control: Control): string =>
    (bindings[control] ?? []).slice(0, 1).map(host.keyboard.label).join('');
  const drop = key(keysOf(rules).includes('hard') ? 'hard' : 'soft');
  return [
    {
      text: host.t('blocks.guide.move', { left: key('left'), right: key('right') }),
      until: ({ type }) => type === 'shift',
      turns: 3,
    },
    {
      text: host.t('blocks.guide.turn', { cw: key('cw') }),
      until: ({ type }) => type === 'rotate',
      turns: 3,
    },
    { text: host.t('blocks.guide.drop', { drop }), until: ({ type }) => type === 'hardDrop', turns: 2 },
    {
      text: host.t('blocks.guide.clear'),
      until: (event) => event.type === 'lock' && event.rows.length > 0,
      turns: 12,
    },
  ];
}
