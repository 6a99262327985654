import { TrendingDown, TrendingUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { isDuration, isLowerBetter, type GameId } from '#shared/core/game';
import { describeValue } from '#shared/core/scores';
import type { Entry } from '#shared/core/summary';
import { GAMES } from '#shared/games';
import { speedOf, type Comparison, type Series, type Statistics } from '#shared/library/statistics';
import { axisTop, timeAxisTop, TREND_GAMES, trendOf } from '#shared/library/trend';
import { formatDuration } from '#shared/text/duration';
import { Axes, BarChart, MIN_BARS } from '../../ui/chart';
import { useServices } from '../services';

interface Axis {
  topFor: (highest: number) => number;
  tick: (value: number) => string;
}

interface MeasureProps {
  title: string;
  series: Series;
  comparison: Comparison;
  isLowerBetter?: boolean;
  write: (value: number) => string;
  axis: Axis;
  best: Entry | undefined;
  bestText: string;
  emptyText: string;
}

function Change({
  comparison: { recent, earlier },
  isLowerBetter = false,
  write,
  emptyText,
}: MeasureProps): VNode {
  const { t } = useServices();
  if (!recent) return <p class="note">{emptyText}</p>;
  const hasChanged = earlier !== null && write(earlier.mean) !== write(recent.mean);
  const hasRisen = recent.mean > (earlier?.mean ?? 0);
  const Arrow = hasRisen ? TrendingUp : TrendingDown;
  return (
    <div>
      <p class={`figure ${hasChanged && hasRisen !== isLowerBetter ? 'improved' : ''}`}>
        {write(recent.mean)}
        {hasChanged && <Arrow aria-hidden />}
      </p>
      <p class="note">
        {t('progress.recent', { count: recent.games })}{' '}
        {earlier && t('progress.earlier', { count: earlier.games, value: write(earlier.mean) })}
      </p>
    </div>
  );
}

/** Games are spaced evenly, and not by date, since people play in bursts. */
function History({ title, series, write, axis }: MeasureProps): VNode {
  const { locale, t } = useServices();
  const values = series.map(([, value]) => value);
  const top = axis.topFor(Math.max(0, ...values));
  const [first, last] = [series.at(0), series.at(-1)];
  const days = first && last ? [...new Set([first, last].map(([time]) => locale.date(time)))] : [];
  const reachesEnd = values.length >= MIN_BARS;
  return (
    <Axes up={first ? [0, top / 2, top].map(axis.tick) : []} along={reachesEnd ? days : [days.join(' – ')]}>
      <BarChart
        label={
          first && last
            ? t('statistics.chart', { title, first: write(first[1]), last: write(last[1]) })
            : title
        }
        values={values}
        trend={trendOf(values)}
        top={top}
      />
    </Axes>
  );
}

function Measure(props: MeasureProps): VNode {
  const { opener, t } = useServices();
  const { title, series, best, bestText } = props;
  const missing = TREND_GAMES - series.length;
  return (
    <section class="panel measure">
      <header>
        <h2>{title}</h2>
        {best && (
          <button type="button" class="link" onClick={() => void opener.openStored(best.game, best.key)}>
            {t('home.best', { result: bestText })}
          </button>
        )}
      </header>
      <Change {...props} />
      <History {...props} />
      <p class={`note legend ${missing > 0 ? '' : 'of-trend'}`}>
        {series.length > 0 && t('statistics.trend', { missing: Math.max(0, missing) })}
      </p>
    </section>
  );
}

export function Measures({ game, statistics }: { game: GameId; statistics: Statistics }): VNode {
  const { t } = useServices();
  const { unit, results, speed, accuracy, comparisons, bests } = statistics;
  const percent = (value: number): string => t('unit.percent', { value: value / 100 });
  const writeResult = (value: number): string =>
    unit === 'share' ? percent(100 * value) : t(describeValue({ value: Math.round(value), unit }));
  const plain: Axis = { topFor: axisTop, tick: (value) => t('statistics.tick', { value }) };
  const ofResults = (): Axis => {
    if (unit === 'share') return { topFor: () => 1, tick: writeResult };
    return isDuration(unit) ? { topFor: timeAxisTop, tick: (ms) => formatDuration(ms) } : plain;
  };
  // Pieces are counted by the second, and moves by the minute.
  const [seconds, speedUnit] = GAMES[game].realTime
    ? ([1, 'statistics.piecesASecond'] as const)
    : ([60, 'statistics.movesAMinute'] as const);
  const writeSpeed = (value: number): string => t(speedUnit, { value: seconds * value });
  return (
    <div class="measures">
      <Measure
        title={t(unit === 'share' ? 'statistics.form' : 'statistics.results')}
        series={results}
        comparison={comparisons.result}
        isLowerBetter={unit !== 'share' && isLowerBetter(unit)}
        write={writeResult}
        axis={ofResults()}
        best={bests.result}
        bestText={bests.result?.result ? t(describeValue(bests.result.result)) : ''}
        emptyText={t('statistics.noResults')}
      />
      <Measure
        title={t('statistics.speed')}
        series={speed}
        comparison={comparisons.speed}
        write={writeSpeed}
        axis={{
          topFor: (highest) => axisTop(seconds * highest) / seconds,
          tick: (value) => plain.tick(seconds * value),
        }}
        best={bests.speed}
        bestText={writeSpeed((bests.speed && speedOf(bests.speed)) ?? 0)}
        emptyText={t('statistics.noSpeed')}
      />
      <Measure
        title={t('review.accuracy')}
        series={accuracy}
        comparison={comparisons.accuracy}
        write={percent}
        axis={{ topFor: () => 100, tick: percent }}
        best={bests.accuracy}
        bestText={percent(bests.accuracy?.review?.accuracy ?? 0)}
        emptyText={t('statistics.noAccuracy')}
      />
    </div>
  );
}
