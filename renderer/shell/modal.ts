import { signal, type Signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';

type Modal =
  { kind: 'options'; game: GameId } | { kind: 'replace'; game: GameId; answer(agreed: boolean): void };

/** The dialog that lies over the window. While there is one, a game takes no input. */
export const modal: Signal<Modal | null> = signal(null);

export function closeModal(): void {
  const open = modal.value;
  modal.value = null;
  if (open?.kind === 'replace') open.answer(false);
}

/** Asks whether a new game may take the place of the one in progress. */
export function confirmReplace(game: GameId): Promise<boolean> {
  closeModal();
  return new Promise((answer) => (modal.value = { kind: 'replace', game, answer }));
}
