import { Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { SEVERITIES } from '#shared/core/judge';
import type { GameRecord } from '#shared/core/record';
import { seatName } from '#shared/play/seat-name';
import type { Mistake } from '#shared/review/review';
import { keyMoments } from '#shared/review/summary';
import { bestForDrills } from '#shared/training/drills';
import { Button } from '../../ui/buttons';
import { Chart } from '../../ui/chart';
import { Segments } from '../../ui/fields';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { AllFindings, Summary } from './findings';
import type { ReviewBrowser } from './review-browser';
import type { ReviewJob } from './review-job';

interface Props {
  record: GameRecord;
  gameKey: string;
  browser: ReviewBrowser;
  back: () => Route;
}

function Overview({ record: { meta }, browser }: Props): VNode {
  const { t } = useServices();
  const { review, mistakes, chosen } = browser;
  const { accuracy, accuracies } = review;
  const seat = browser.seat.value;
  const standings = (seat === 1 ? review.secondStandings : undefined) ?? review.standings;
  const standingOf = new Map(standings);
  return (
    <>
      {accuracies.length > 0 && (
        <Segments
          label={t('review.whose')}
          value={seat}
          choices={[...accuracies.keys()]}
          describe={(other) => seatName(t, meta.players ?? [], other)}
          onChange={(other) => browser.open(other)}
        />
      )}
      <div class="overview">
        <dl class="accuracy">
          <dt class="note">{t('review.accuracy')}</dt>
          <dd>{t('unit.percent', { value: (accuracies.at(seat) ?? accuracy) / 100 })}</dd>
        </dl>
        <Chart
          label={t('review.graph')}
          points={standings}
          range={[0, 1]}
          dots={mistakes.map(({ number, severity }) => ({
            x: number,
            y: standingOf.get(number) ?? 0,
            kind: severity,
          }))}
          cursor={chosen?.number}
          onPick={(number) => browser.chooseNearest(number)}
        />
      </div>
      <p class="counts note">
        {Object.keys(SEVERITIES).map((severity) => (
          <span key={severity} class={severity}>
            {t('review.count', {
              severity,
              count: mistakes.filter((mistake) => mistake.severity === severity).length,
            })}
          </span>
        ))}
      </p>
    </>
  );
}

export function ReviewPanel(props: Props): VNode {
  const { navigation, training, t } = useServices();
  const {
    record: { game },
    gameKey,
    browser,
  } = props;
  const { mistakes, showsAll } = browser;
  const drillable = bestForDrills(mistakes);
  const practise = (wanted: Mistake[]): void => {
    const exercises = training.addDrills(game, gameKey, wanted).map((drill) => ({ drill }));
    navigation.go({ screen: 'exercises', exercises, back: props.back() });
  };
  const List = showsAll.value ? AllFindings : Summary;
  return (
    <aside class="panel side-panel review" aria-label={t('review.title')}>
      <Overview {...props} />
      <List game={game} browser={browser} onPractise={practise} />
      <div class="actions">
        {(showsAll.value || mistakes.length > keyMoments(mistakes).length) && (
          <Button
            label={showsAll.value ? t('review.summary') : t('review.all', { count: mistakes.length })}
            onClick={() => (showsAll.value = !showsAll.value)}
          />
        )}
        {drillable.length > 0 && (
          <Button icon={Target} label={t('review.practise')} onClick={() => practise(drillable)} />
        )}
      </div>
    </aside>
  );
}

export function ReviewProgress({ job }: { job: ReviewJob }): VNode | null {
  const { t } = useServices();
  const share = job.progress.value;
  if (share === null) return null;
  return (
    <aside class="panel side-panel review" aria-label={t('review.title')}>
      <div class="working">
        <label>
          {t('review.working')}
          <progress value={share} />
        </label>
        <Button label={t('action.cancel')} onClick={() => job.cancel()} />
      </div>
    </aside>
  );
}
