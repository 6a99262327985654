import { signal, type Signal } from '@preact/signals';
import type { GameId, Subject } from '#shared/core/game';
import { findTable, type ScoreTable } from '#shared/core/scores';

/** The main process's tables, as it last reported them. */
export const scoreTables: Signal<Partial<Record<GameId, ScoreTable[]>>> = signal({});

export function tableOf(game: GameId, subject: Subject): ScoreTable | undefined {
  return findTable(scoreTables.value[game] ?? [], subject);
}

export function takeTables(game: GameId, tables: ScoreTable[]): void {
  scoreTables.value = { ...scoreTables.value, [game]: tables };
}
