import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import type { Match } from './match';
import { closeModal } from './modal';

export type Route =
  | { screen: 'home' }
  | { screen: 'play'; match: Match }
  | { screen: 'replay'; record: GameRecord }
  | { screen: 'study'; record: GameRecord; position: number; back?: Route }
  | { screen: 'scores' | 'settings'; game?: GameId | undefined; back: Route };

export const route: Signal<Route> = signal({ screen: 'home' });

export function go(to: Route): void {
  closeModal();
  route.value = to;
}

export function goHome(): void {
  go({ screen: 'home' });
}

/** Opens a screen from which Back returns to the present one. */
export function visit(screen: 'scores' | 'settings', game?: GameId): void {
  const here = route.value;
  go({ screen, game, back: here.screen === 'scores' || here.screen === 'settings' ? here.back : here });
}

export function currentMatch(): Match | null {
  return route.value.screen === 'play' ? route.value.match : null;
}

/** What a screen that shows a record offers to the menu's commands. */
interface ShownRecord {
  record(): GameRecord;
  /** How many of its moves are on the board, if not all. */
  position?(): number;
  /** Serves undo and redo. */
  step?(direction: 1 | -1): void;
}

export const shownRecord: Signal<ShownRecord | null> = signal(null);

export function useShownRecord(shown: ShownRecord): void {
  useLayoutEffect(() => {
    shownRecord.value = shown;
    return () => (shownRecord.value = null);
  });
}
