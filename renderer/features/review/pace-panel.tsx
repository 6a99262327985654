import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameRecord } from '#shared/core/record';
import type { Mistake } from '#shared/review/review';
import type { PaceUi } from '../../games/contract';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { readBestGame } from './best-game';
import type { Playback } from './playback';
import type { ReviewJob } from './review-job';

interface Props {
  pace: PaceUi;
  record: GameRecord;
  playback: Playback;
  seat: Signal<number>;
  job: ReviewJob;
  back: () => Route;
}

/** Gives a game's own panel of pace what it needs from the app: the best game, the replay and the drills. */
export function PacePanel({ pace: { Panel }, record, playback, seat, job, back }: Props): VNode {
  const { assistance, main, navigation, training, t } = useServices();
  const [best, setBest] = useState<GameRecord | null>();
  useEffect(() => void readBestGame(main, record).then(setBest), [record]);
  const practise = async (mistakes: Mistake[]): Promise<void> => {
    const { here } = navigation;
    const [gameKey] = await Promise.all([job.addToLibrary(), assistance.noteAnalysed(record)]);
    const exercises = training.addDrills(record.game, gameKey, mistakes).map((drill) => ({ drill }));
    if (here === navigation.here) navigation.go({ screen: 'exercises', exercises, back: back() });
  };
  return (
    <aside class="panel side-panel review pace" aria-label={t('pace.title')}>
      {best !== undefined && (
        <Panel
          record={record}
          best={best}
          seat={seat}
          replay={playback}
          onPractise={(mistakes) => void practise(mistakes)}
        />
      )}
    </aside>
  );
}
