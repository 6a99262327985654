import { signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import { monthOf } from '#shared/training/calendar';
import type { Challenge } from '#shared/game-module';
import { challengeOf, DAILY_GAMES, dailyRulesOf } from '#shared/training/daily';
import { dailyId } from '#shared/training/log';
import { medalOf } from '#shared/training/medals';
import type { DailyResult } from '#shared/training/progress';
import type { Engines } from '../../platform/engine/engines';
import type { TrainingStore } from '../training/training-store';

type DailyTasks = { dailyTarget: (challenge: Challenge) => number };

interface Dependencies {
  engines: Pick<Engines, 'of'>;
  training: Pick<TrainingStore, 'progress' | 'dailyResult' | 'gradeDaily'>;
}

/** Has the engine set the targets of daily challenges, and gives results their medals. */
export class DailyMedals {
  /** Those that were computed in this run, by `dailyId`. */
  private readonly targets = signal<Partial<Record<string, number>>>({});

  constructor(private readonly deps: Dependencies) {}

  /** A result keeps the target that it was graded by, whatever the engine would achieve now. */
  targetOf(game: GameId, day: string): number | undefined {
    return this.deps.training.dailyResult(game, day)?.grade?.target ?? this.targets.value[dailyId(day, game)];
  }

  /** Computes the target if it is not known, and grades the result if there is one. It rejects when the signal aborts. */
  async settle(game: GameId, day: string, stop: AbortSignal): Promise<void> {
    const { engines, training } = this.deps;
    const target =
      this.targetOf(game, day) ??
      (await engines.of<DailyTasks>(game)('dailyTarget', challengeOf(game, day), stop));
    this.targets.value = { ...this.targets.peek(), [dailyId(day, game)]: target };
    const result = training.dailyResult(game, day);
    if (!result || !needsGrade(result)) return;
    const medal = medalOf(dailyRulesOf(game).goals(target), result.text);
    training.gradeDaily({ game, day, record: result.record }, { target, medal });
  }

  /** Settles a day, and then the results of its month that have no grade yet, such as those of an earlier release. */
  async settleMonth(day: string, stop: AbortSignal): Promise<void> {
    const { training } = this.deps;
    for (const game of DAILY_GAMES) await this.settle(game, day, stop);
    const days = Object.keys(training.progress.dailies).filter((other) => monthOf(other) === monthOf(day));
    for (const other of days.sort().reverse())
      for (const game of DAILY_GAMES)
        if (needsGrade(training.dailyResult(game, other))) await this.settle(game, other, stop);
  }
}

/** A game with help earns no medal. */
function needsGrade(result: DailyResult | undefined): boolean {
  return result !== undefined && !result.assisted && !result.grade;
}
