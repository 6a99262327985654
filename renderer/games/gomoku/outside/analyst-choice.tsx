import './outside.css';
import type { ComponentChildren, VNode } from 'preact';
import type { OutsideLine } from '#shared/gomoku/outside/analysis';
import { gomoku } from '#shared/gomoku/rules/game';
import { isInOpening, type GomokuState } from '#shared/gomoku/rules/position';
import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import type { Translate } from '#shared/text/translator';
import { Button } from '../../../ui/buttons';
import { Select } from '../../../ui/fields';
import { useHost } from '../../common/host';
import type { OutsideAnalyst } from './analyst';

/** What can be said of a line that has no score. */
export function describeUnscored(t: Translate, toMove: Stone, { evaluation }: OutsideLine): string {
  if (evaluation === undefined) return t('outside.noEvaluation');
  return t('outside.evaluation', { value: toMove === BLACK ? evaluation : 0 - evaluation });
}

/** Offers the outside engines, if there are any. The children show the analysis, unless the engine has failed. */
export function AnalystChoice({
  analyst,
  state,
  children,
}: {
  analyst: OutsideAnalyst;
  state: GomokuState;
  children: ComponentChildren;
}): VNode {
  const { outsideEngines, t } = useHost();
  const engines = outsideEngines.of(gomoku.id);
  const [engine, failure] = [analyst.engine, analyst.failure.value];
  return (
    <>
      {engines.length > 0 && (
        <Select
          label={t('outside.analyst')}
          value={engine}
          choices={[undefined, ...engines]}
          describe={(choice) => choice?.name ?? t('outside.builtIn')}
          onChange={(choice) => (outsideEngines.analystId.value = choice?.id)}
        />
      )}
      {engine && isInOpening(state) && <p class="note">{t('outside.openingAnalyst')}</p>}
      {engine && failure ? (
        <div class="analyst-failure">
          <p role="alert">{t('outside.noAnalysis', { name: engine.name, cause: failure })}</p>
          <Button label={t('outside.retry')} onClick={() => analyst.retry()} />
        </div>
      ) : (
        children
      )}
    </>
  );
}
