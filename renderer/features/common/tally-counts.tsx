import type { VNode } from 'preact';
import type { ScoreTable } from '#shared/core/scores';
import { useServices } from '../services';

/** A score table's wins, draws and losses. */
export function TallyCounts({ tally, outcomes }: { tally: ScoreTable['tally']; outcomes: string[] }): VNode {
  const { t } = useServices();
  return (
    <dl class="tally">
      {outcomes.map((outcome) => (
        <div key={outcome}>
          <dt>{t('scores.outcome', { outcome })}</dt>
          <dd>{tally[outcome] ?? 0}</dd>
        </div>
      ))}
    </dl>
  );
}
