import { signal } from '@preact/signals';
import { readCalendarDate } from '#shared/core/calendar-date';
import { infoOf, type GameInfo, type InfoChange } from '#shared/core/game-info';
import { RESULT_REASONS, type Result } from '#shared/core/meta';
import { explain, Problem } from '#shared/core/problem';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import type { Phrase } from '#shared/text/phrase';

export const RESULTS: readonly (Result | null)[] = [
  null,
  ...(['black', 'white'] as const).flatMap((winner) => [
    { winner },
    ...RESULT_REASONS.map((reason) => ({ winner, reason })),
  ]),
  { winner: 'draw' },
];

/** The member of `RESULTS` that stands for a result. */
function listed(result: Result | null): Result | null {
  const reason = result?.winner === 'draw' ? undefined : result?.reason;
  return RESULTS.find((other) => other?.winner === result?.winner && other?.reason === reason) ?? null;
}

/** What is typed into the Game info dialog. Only the fields that were changed are saved. */
export class InfoForm {
  readonly draft;
  readonly problem = signal<Phrase | null>(null);
  readonly first: GameInfo;
  /** How the moves end the game, if they do. */
  readonly ending: Phrase | null;
  private isSaving = false;

  constructor(
    record: GameRecord,
    private readonly store: (change: InfoChange) => unknown,
  ) {
    const game = GAMES[record.game];
    const [info, state] = [infoOf(game, record), replay(game, record)];
    this.first = { ...info, result: listed(info.result) };
    this.draft = signal(this.first);
    this.ending = game.isOver(state) ? game.describeResult(state, {}) : null;
  }

  set(change: Partial<GameInfo>): void {
    this.draft.value = { ...this.draft.value, ...change };
    this.problem.value = null;
  }

  /** Resolves to whether the dialog may close. If not, `problem` says why, and all that was typed stays. */
  async save(): Promise<boolean> {
    if (this.isSaving) return false;
    this.isSaving = true;
    try {
      const change = this.changes();
      if (Object.keys(change).length > 0) await this.store(change);
      return true;
    } catch (error) {
      this.problem.value = explain(error);
      return false;
    } finally {
      this.isSaving = false;
    }
  }

  private changes(): InfoChange {
    const { black, white, event, date, ...choices } = this.draft.value;
    const day = date.trim() && readCalendarDate(date);
    if (day === undefined) throw new Problem('info.error.date');
    const info = { ...choices, black: black.trim(), white: white.trim(), event: event.trim(), date: day };
    return Object.fromEntries(
      Object.entries(info).filter(([field, value]) => value !== this.first[field as keyof GameInfo]),
    );
  }
}
