import { ScanSearch, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameRecord } from '#shared/core/record';
import type { Mistake } from '#shared/review/review';
import { keyMoments } from '#shared/review/summary';
import { bestForDrills } from '#shared/training/drills';
import { Button } from '../../ui/buttons';
import { Beads } from '../../ui/empty';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { AllFindings, Summary } from './findings';
import { Overview } from './overview';
import type { ReviewBrowser } from './review-browser';
import type { ReviewJob } from './review-job';

interface Props {
  record: GameRecord;
  gameKey: string;
  browser: ReviewBrowser;
  back: () => Route;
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
      <Overview record={props.record} browser={browser} />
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
        <Beads icon={ScanSearch} />
        <label>
          {t('review.working')}
          <progress value={share} />
        </label>
        <Button label={t('action.cancel')} onClick={() => job.cancel()} />
      </div>
    </aside>
  );
}
