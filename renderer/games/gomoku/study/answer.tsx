import { GitBranchPlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { pointName } from '#shared/core/grid';
import type { GomokuState } from '#shared/gomoku/rules/position';
import type { Answer, Question } from '#shared/gomoku/solver/questions';
import { Button, IconButton } from '../../../ui/buttons';
import { useHost } from '../../common/host';
import { describeAnswer } from './answer-text';
import type { StudyController } from './controller';
import type { Inquiry } from './inquiry';
import { LineButton } from './line-button';

const QUESTIONS: Record<string, Question> = {
  vcf: { wanted: 'win', threats: 'fours' },
  vct: { wanted: 'win', threats: 'threes' },
  defences: { wanted: 'defences', threats: 'fours' },
};
const DEFENCE_KINDS = ['wins', 'stops', 'postpones'] as const;
/** More undecided moves than this are only counted. */
const MAX_NAMED = 12;

export function Questions({ inquiry }: { inquiry: Inquiry }): VNode {
  const { t } = useHost();
  return (
    <div class="questions" role="group" aria-label={t('study.solve.title')}>
      {Object.entries(QUESTIONS).map(([name, question]) => (
        <button
          key={name}
          type="button"
          class="button"
          title={t('study.solve.askNote', { name })}
          disabled={!inquiry.canAsk}
          onClick={() => void inquiry.ask(question)}
        >
          {t('study.solve.ask', { name })}
        </button>
      ))}
    </div>
  );
}

interface Props {
  state: GomokuState;
  answer: Answer;
  controller: StudyController;
}

function Lines({ state, answer: { win, defences }, controller: { inquiry, previewed } }: Props): VNode {
  const { t } = useHost();
  const nameAll = (cells: number[]): string =>
    cells.map((cell) => pointName(cell, state.rules.size)).join(' ');
  const buttonOf = (cells: number[]): VNode => (
    <LineButton
      key={cells[0]}
      cells={cells}
      onPoint={(line) => (previewed.value = line)}
      onChoose={() => inquiry.enter(cells)}
    >
      {nameAll(cells)}
    </LineButton>
  );
  if (!defences) return <>{typeof win === 'object' && inquiry.lines.map(buttonOf)}</>;
  const { holding, undecided } = defences;
  return (
    <>
      {DEFENCE_KINDS.map((kind) => {
        const lines = holding.filter((defence) => defence.kind === kind).map(({ cells }) => buttonOf(cells));
        const label = t('study.solve.kind', { kind });
        return (
          lines.length > 0 && (
            <div key={kind} class="defences" role="group" aria-label={label}>
              {kind !== 'stops' && <span class="note">{label}</span>}
              {lines}
            </div>
          )
        );
      })}
      {undecided.length > 0 && inquiry.progress.value === null && (
        <p class="note">
          {t('study.solve.undecided', { count: undecided.length })}{' '}
          {undecided.length <= MAX_NAMED && nameAll(undecided)}
        </p>
      )}
    </>
  );
}

/** What the solver has found, or how far it is. */
export function AnswerPanel(props: Props): VNode {
  const { t } = useHost();
  const { state, answer, controller } = props;
  const { inquiry } = controller;
  const progress = inquiry.progress.value;
  const [headline, ...notes] = describeAnswer(answer, state.toMove, progress !== null);
  return (
    <section class="answer" aria-label={t('study.solve.title')}>
      <header>
        <p aria-live="polite">
          <strong>{t(headline)}</strong> <span class="note">{notes.map((note) => t(note)).join(' ')}</span>
        </p>
        <IconButton icon={X} label={t('study.solve.close')} onClick={() => inquiry.close()} />
      </header>
      <div class="answer-lines">
        <Lines {...props} />
      </div>
      {progress !== null ? (
        <div class="answer-actions">
          <progress value={progress} aria-label={t('study.solve.title')} />
          <Button label={t('action.cancel')} onClick={() => inquiry.cancel()} />
        </div>
      ) : (
        inquiry.lines.length > 0 && (
          <div class="answer-actions">
            <Button icon={GitBranchPlus} label={t('study.solve.add')} onClick={() => inquiry.add()} />
            {answer.wanted === 'defences' && answer.threats === 'fours' && (
              <Button
                label={t('study.solve.againstThrees')}
                onClick={() => void inquiry.ask({ wanted: 'defences', threats: 'threes' })}
              />
            )}
          </div>
        )
      )}
    </section>
  );
}
