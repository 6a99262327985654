import type { Player } from '#shared/core/meta';
import { outsideNameOf } from '#shared/core/outside-engine';
import { MAX_LEVEL } from '#shared/core/thinking';
import { gomoku } from '#shared/gomoku/rules/game';
import type { OutsideEngines } from '../../../platform/engine/outside-engines';

/** Takes the place of an outside engine. */
export const BUILT_IN: Player = { level: MAX_LEVEL };

/** The players for a new game. The options may name an engine that was removed, or that another computer has. */
export function withKnownEngines(engines: OutsideEngines, players: Player[]): Player[] {
  return players.map((player) => {
    const name = outsideNameOf(player);
    return name === undefined || engines.named(gomoku.id, name) ? player : BUILT_IN;
  });
}
