import type { VNode } from 'preact';
import { concluded } from '#shared/core/game-info';
import { gomoku } from '#shared/gomoku/rules/game';
import { legalActions, mayPass } from '#shared/gomoku/rules/position';
import { colorOf } from '#shared/gomoku/rules/stones';
import { phrase } from '#shared/text/phrase';
import { Switch } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { WordButtons } from '../hud/opening-prompt';
import { promptOf } from '../hud/prompt';
import { AnalystChoice } from '../outside/analyst-choice';
import { Analysis } from './analysis';
import { AnswerPanel, Questions } from './answer';
import type { PanelProps } from './panel-props';
import { ScoreSheet } from './score-sheet';
import { Tree } from './tree';

/** Whose move it is, and the moves that are not made on the board. */
export function Status({ study }: Pick<PanelProps, 'study'>): VNode {
  const { t } = useHost();
  const { state } = study.shown.value;
  const isAtEnd = study.isOnMainLine && study.node.children.length === 0;
  const last = isAtEnd ? concluded(gomoku, state, study.meta) : state;
  const status = last.ending
    ? gomoku.describeResult(last, {})
    : (promptOf(t, state, study.meta.players) ??
      phrase('gomoku.turn', { color: colorOf(state.toMove), number: state.turns + 1 }));
  // Files may not begin with a pass.
  const words = mayPass(state) && state.board.some(Boolean) ? ['pass'] : legalActions(state).choices;
  return (
    <div class="turn">
      <p class="note" role="status">
        {t(status)}
      </p>
      <WordButtons words={words} onMove={(word) => study.play(word)} />
    </div>
  );
}

/** The tab with the engine, the solver, the tree and the comment. */
export function Moves({ study, controller }: PanelProps): VNode {
  const { settings, t } = useHost();
  const { isEngineOn, analysis, previewed, inquiry } = controller;
  const { state } = study.shown.value;
  const answer = inquiry.answer.value;
  return (
    <>
      <Questions inquiry={inquiry} />
      {answer ? (
        <AnswerPanel state={state} answer={answer} controller={controller} />
      ) : (
        <>
          <Switch
            label={t('study.engine')}
            value={isEngineOn.value}
            onChange={(isOn) => settings.changeOfGame('gomoku', { analyses: isOn })}
          />
          {isEngineOn.value && !state.ending && (
            <AnalystChoice analyst={controller.analyst} state={state}>
              <Analysis
                state={state}
                analysis={analysis.value}
                onPoint={(cells) => (previewed.value = cells)}
                onChoose={([cell]) => controller.play(cell)}
              />
            </AnalystChoice>
          )}
        </>
      )}
      <Status study={study} />
      <Tree study={study} controller={controller} />
      <ScoreSheet study={study} />
      <textarea
        rows={3}
        aria-label={t('study.comment')}
        placeholder={t(study.path.length > 0 ? 'study.commentOnMove' : 'study.commentOnStart')}
        value={study.note.value.comment ?? ''}
        onInput={(event) => study.comment(event.currentTarget.value)}
      />
    </>
  );
}
