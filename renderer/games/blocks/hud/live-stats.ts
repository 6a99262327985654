import { hasRealInput, lagBehind, StatsTracker } from '#shared/blocks/review/statistics';
import { elapsedMs, type BlocksEvent, type BlocksTypes, type Well } from '#shared/blocks/rules/well';
import { isDuration } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import type { ScoreEntry } from '#shared/core/scores';
import type { SessionView } from '#shared/core/session';
import type { Match } from '#shared/play/match';
import { formatDuration } from '#shared/text/duration';
import type { GameHost } from '../../contract';
import { casualFigures, liveFigures, resultFigures } from './figures';
import type { Readout } from './readouts';

/** How well a match is being played, and how it compares with the best. */
export class LiveStats {
  private tracker: StatsTracker;
  private session: SessionView<BlocksTypes>;
  private readonly best: ScoreEntry | undefined;
  private bestSplits: readonly number[] | null = null;

  constructor(
    private readonly host: Pick<GameHost, 't' | 'commands'>,
    private readonly match: Match<BlocksTypes>,
  ) {
    this.session = match.session;
    this.tracker = StatsTracker.of(match.session.toRecord());
    this.best = host.commands.bestResult(match);
    match.watch((events) => this.update(events));
    if (this.best && match.state.mode.showsSplits) void this.loadBestRun(this.best.record);
  }

  /** The figures of speed and finesse. */
  readonly rates = (well: Well): Readout[] =>
    hasRealInput(this.session.origin) ? liveFigures(this.host.t, this.tracker, this.match.state, well) : [];

  results(isCasual: boolean): ReturnType<typeof resultFigures> {
    return (isCasual ? casualFigures : resultFigures)(this.host.t, this.tracker, this.match.state);
  }

  /** The best result and the lead or lag against it, shown under the main figure. */
  comparison(): Readout[] {
    const { best, bestSplits } = this;
    const { t } = this.host;
    if (!best) return [];
    const readouts: Readout[] = [
      {
        label: 'hud.best',
        value: isDuration(best.unit) ? formatDuration(best.value, 3) : t('hud.number', { value: best.value }),
        share: isDuration(best.unit) ? undefined : this.match.state.wells[0].score / best.value,
      },
    ];
    const lag = bestSplits && lagBehind(bestSplits, this.tracker.splits, elapsedMs(this.match.state));
    if (lag === null) return readouts;
    const value = `${lag > 0 ? '+' : '−'}${t('hud.hundredths', { value: Math.abs(lag) / 1000 })}`;
    return [
      { label: lag > 0 ? 'blocks.hud.behind' : 'blocks.hud.ahead', value, tone: lag > 0 ? 'danger' : 'good' },
      ...readouts,
    ];
  }

  private update(events: readonly BlocksEvent[]): void {
    const { session, state } = this.match;
    if (session === this.session) this.tracker.update(state, events);
    else this.tracker = StatsTracker.of(session.toRecord());
    this.session = session;
  }

  private async loadBestRun(id: string): Promise<void> {
    const record = (await this.host.commands.readGame('blocks', id)) as GameRecord<BlocksTypes> | null;
    if (record) this.bestSplits = StatsTracker.of(record).splits.slice(0, record.rules.goal + 1);
  }
}
