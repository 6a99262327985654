import type { VNode } from 'preact';
import { pointName } from '#shared/core/grid';
import type { SearchResult } from '#shared/gomoku/engine/searcher';
import { hasScore } from '#shared/gomoku/outside/analysis';
import type { GomokuState } from '#shared/gomoku/rules/position';
import { useHost } from '../../common/host';
import { describeUnscored } from '../outside/analyst-choice';
import { evaluationOf } from './evaluation';
import { LineButton, type LineHandlers } from './line-button';

interface Props extends LineHandlers {
  state: GomokuState;
  analysis: SearchResult | null;
}

/** The evaluation and the best lines, as the engine thinks. */
export function Analysis({ state, analysis, ...handlers }: Props): VNode {
  const { t } = useHost();
  const best = analysis?.lines.at(0);
  const { chance, text } = evaluationOf(best?.score ?? 0, state.toMove);
  const unscored = best && !hasScore(best) && describeUnscored(t, state.toMove, best);
  return (
    <div class="analysis">
      {!unscored && (
        <div class="balance" title={t('study.balance')} aria-hidden>
          <div style={{ width: `${100 * chance}%` }} />
        </div>
      )}
      <p>
        <strong>{unscored || (best ? t(text) : t('gomoku.status', { status: 'thinking' }))}</strong>
        <span class="note">{analysis?.depth ? t('study.depth', { depth: analysis.depth }) : ''}</span>
      </p>
      {analysis?.lines.map((line, index) => (
        <LineButton key={index} cells={line.cells} {...handlers}>
          <b>{index + 1}</b>
          {hasScore(line) && <strong>{t(evaluationOf(line.score, state.toMove).text)}</strong>}
          <span>{line.cells.map((cell) => pointName(cell, state.rules.size)).join(' ')}</span>
        </LineButton>
      ))}
    </div>
  );
}
