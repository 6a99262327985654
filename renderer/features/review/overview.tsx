import type { VNode } from 'preact';
import { SEVERITIES } from '#shared/core/judge';
import type { GameRecord } from '#shared/core/record';
import { seatName } from '#shared/play/seat-name';
import { Axes, Chart } from '../../ui/chart';
import { Segments } from '../../ui/fields';
import { useServices } from '../services';
import { Grade } from './grade';
import type { ReviewBrowser } from './review-browser';

/** The head of a review: how well the player did, and how the game went. */
export function Overview({ record, browser }: { record: GameRecord; browser: ReviewBrowser }): VNode {
  const { t } = useServices();
  const { review, mistakes, chosen } = browser;
  const { accuracies } = review;
  const seat = browser.seat.value;
  const share = (accuracies.at(seat) ?? review.accuracy) / 100;
  const standings = (seat === 1 ? review.secondStandings : undefined) ?? review.standings;
  const standingOf = new Map(standings);
  const lastNumber = standings.at(-1)?.[0];
  return (
    <>
      {accuracies.length > 0 && (
        <Segments
          label={t('review.whose')}
          value={seat}
          choices={[...accuracies.keys()]}
          describe={(other) => seatName(t, record.meta.players ?? [], other)}
          onChange={(other) => browser.open(other)}
        />
      )}
      <dl class="accuracy">
        <dt>
          <strong>{t('review.accuracy')}</strong> <span class="note">{t('review.accuracyNote')}</span>
        </dt>
        <dd style={{ '--share': share }}>{t('unit.percent', { value: share })}</dd>
      </dl>
      <Axes
        up={[t('review.standsBadly'), t('review.standsWell')]}
        along={[
          t('review.start'),
          lastNumber ? t('review.goodHeading', { game: record.game, number: lastNumber }) : '',
        ]}
      >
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
      </Axes>
      <p class="counts">
        {Object.keys(SEVERITIES).map((severity) => {
          const count = mistakes.filter((mistake) => mistake.severity === severity).length;
          return (
            count > 0 && (
              <Grade key={severity} grade={severity}>
                {t('review.count', { severity, count })}
              </Grade>
            )
          );
        })}
      </p>
    </>
  );
}
