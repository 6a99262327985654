import { computed, signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import type { Mistake, Review } from '#shared/review/review';
import { ownMistakes } from '#shared/review/summary';
import { resultOf } from '#shared/training/daily';
import { bestForDrills, drillOf, isDue, type DrillTry } from '#shared/training/drills';
import { TrainingLog, type TrainingEvent } from '#shared/training/log';
import type { KeptOpener, OpenerTry } from '#shared/training/openers';
import type { ProblemSet } from '#shared/training/problem-sets';
import type { DailyResult, Drill, Grade, Progress } from '#shared/training/progress';
import type { Platform } from '../../platform/platform';

/** While a game has this many drills due, its reviews add no more by themselves. */
const MAX_DUE = 20;

/** The active profile's drills, solved puzzles, openers and daily results. */
export class TrainingStore {
  private readonly log = new TrainingLog();
  private readonly revision = signal(0);
  private readonly current = computed(() => ({
    revision: this.revision.value,
    progress: this.log.progressOf(this.platform.settings.profile),
  }));

  constructor(private readonly platform: Pick<Platform, 'main' | 'settings'>) {}

  get progress(): Progress {
    return this.current.value.progress;
  }

  /** Takes events that are already stored. */
  load(events: readonly TrainingEvent[]): void {
    if (this.log.add(events).length > 0) this.revision.value++;
  }

  /** Returns the drills. One that exists already keeps its schedule, and one that was dismissed stays so. */
  addDrills(game: GameId, key: string, mistakes: readonly Mistake[]): Drill[] {
    const { drills, dismissedDrills } = this.progress;
    const made = mistakes.map((mistake) => drillOf(game, key, mistake, new Date()));
    const fresh = made.filter(
      ({ id, judge }) =>
        !dismissedDrills.includes(id) && !drills.some((drill) => drill.id === id && drill.judge >= judge),
    );
    this.record(fresh.map((drill) => ({ ...this.stamp(), type: 'drillAdded', drill })));
    return made;
  }

  /** Takes the review of one of the player's games. An older judge's drills of that game are renewed, or dismissed if it was wrong. */
  learnFrom(game: GameId, key: string, review: Review): void {
    const { drills } = this.progress;
    const idOf = (mistake: Mistake): string => drillOf(game, key, mistake, new Date()).id;
    for (const { id } of drills.filter(
      (drill) => drill.id.startsWith(`${key}#`) && drill.judge < review.judge,
    )) {
      const again = review.mistakes.find((mistake) => mistake.isDrill && idOf(mistake) === id);
      if (again) this.addDrills(game, key, [again]);
      else this.setDismissed(id, true);
    }
    const due = drills.filter((drill) => drill.game === game && isDue(drill, new Date()));
    if (due.length < MAX_DUE) this.addDrills(game, key, bestForDrills(ownMistakes(review)));
  }

  noteTry(id: string, result: DrillTry): void {
    this.record([{ ...this.stamp(), type: 'drillTried', id, ...result }]);
  }

  setDismissed(id: string, isDismissed: boolean): void {
    this.record([{ ...this.stamp(), type: 'drillDismissed', id, isDismissed }]);
  }

  noteSolvedPuzzle(id: string): void {
    if (!this.progress.solvedPuzzles.includes(id))
      this.record([{ ...this.stamp(), type: 'puzzleSolved', id }]);
  }

  dailyResult(game: GameId, day: string): DailyResult | undefined {
    return resultOf(this.progress, game, day);
  }

  gradeDaily(result: { game: GameId; day: string; record: string }, grade: Grade): void {
    this.record([{ ...this.stamp(), type: 'dailyGraded', ...result, grade }]);
  }

  problemSetsOf(game: GameId): ProblemSet[] {
    return this.progress.problemSets.filter((set) => set.game === game);
  }

  /** It replaces a set of the same id. */
  keepProblems(set: ProblemSet): void {
    if (!this.progress.problemSets.some((kept) => JSON.stringify(kept) === JSON.stringify(set)))
      this.record([{ ...this.stamp(), type: 'problemsKept', set }]);
  }

  removeProblems(id: string): void {
    this.record([{ ...this.stamp(), type: 'problemsRemoved', id }]);
  }

  noteOpenerTry(id: string, result: OpenerTry): void {
    this.record([{ ...this.stamp(), type: 'openerTried', id, ...result }]);
  }

  keepOpener(opener: KeptOpener): void {
    this.record([{ ...this.stamp(), type: 'openerKept', ...opener }]);
  }

  removeOpener(id: string): void {
    this.record([{ ...this.stamp(), type: 'openerRemoved', id }]);
  }

  private stamp(): { at: string; profile: string } {
    return { at: new Date().toISOString(), profile: this.platform.settings.profile };
  }

  private record(events: TrainingEvent[]): void {
    this.load(events);
    if (events.length > 0) void this.platform.main.ask('logTraining', events);
  }
}
