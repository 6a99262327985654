import { signal, type Signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import type { Match } from './match';
import { closeModal } from './modal';

export type Route =
  | { screen: 'home' }
  | { screen: 'play'; match: Match }
  | { screen: 'replay'; record: GameRecord }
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
  go({ screen, game, back: 'back' in here ? here.back : here });
}

export function currentMatch(): Match | null {
  return route.value.screen === 'play' ? route.value.match : null;
}
