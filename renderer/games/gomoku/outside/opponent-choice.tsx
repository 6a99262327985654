import type { ComponentChildren, VNode } from 'preact';
import type { Player } from '#shared/core/meta';
import { outsideNameIn, outsidePlayer } from '#shared/core/outside-engine';
import { gomoku } from '#shared/gomoku/rules/game';
import { OPENINGS } from '#shared/gomoku/rules/openings/table';
import type { GomokuTypes } from '#shared/gomoku/rules/position';
import { Dropdown } from '../../../ui/fields';
import { useHost } from '../../common/host';
import type { OptionsProps } from '../../contract';
import { BUILT_IN } from './seating';

/** Offers the outside engines, if there are any. The children are the options of the built-in one. */
export function OpponentChoice({
  rules,
  players,
  onChange,
  children,
}: OptionsProps<GomokuTypes> & { children: ComponentChildren }): VNode {
  const { outsideEngines, t } = useHost();
  const engines = outsideEngines.of(gomoku.id);
  const engine = outsideEngines.named(gomoku.id, outsideNameIn(players));
  const seat = (computer: Player): void =>
    onChange({ ...rules, players: players.map((player) => (player.level ? computer : player)) });
  const note = engine && [
    t('outside.timeNote', { seconds: engine.ms / 1000 }),
    ...(OPENINGS[rules.opening].initialProgress !== null
      ? [t('outside.openingStandIn', { name: engine.name })]
      : []),
  ];
  return (
    <>
      {engines.length > 0 && (
        <Dropdown
          label={t('outside.opponent')}
          note={note?.join(' ') ?? ''}
          value={engine}
          choices={[undefined, ...engines]}
          describe={(choice) => choice?.name ?? t('outside.builtIn')}
          onChange={(choice) => seat(choice ? outsidePlayer(choice.name) : BUILT_IN)}
        />
      )}
      {!engine && children}
    </>
  );
}
