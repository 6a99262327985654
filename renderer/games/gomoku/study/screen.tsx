import './study.css';
import { GitBranch, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { markAssumed } from '#shared/core/game-info';
import type { GomokuTasks } from '#shared/gomoku/engine-module';
import { describeOpening, gomoku } from '#shared/gomoku/rules/game';
import { seatToAct } from '#shared/gomoku/rules/position';
import { phrase } from '#shared/text/phrase';
import { Button, IconButton } from '../../../ui/buttons';
import { Segments } from '../../../ui/fields';
import { TopBar } from '../../../ui/top-bar';
import { useListener } from '../../../ui/use-listener';
import { useShownRecord } from '../../../ui/use-shown-record';
import { useHost } from '../../common/host';
import type { StudyProps } from '../../contract';
import { ExportButton } from '../diagram/export';
import { StudyBoard } from './board';
import { StudyController } from './controller';
import { InfoButton } from './info-button';
import type { PanelProps } from './panel-props';
import type { Study } from './study';
import { TABS } from './tabs';
import { Tools } from './tools';

/** A choice that was clicked gives up the focus, since it would take the arrows for itself. */
function leaveClickedChoice({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLInputElement && target.type === 'radio') target.blur();
}

function SidePanel({ study, controller, actions }: PanelProps & Pick<StudyProps, 'actions'>): VNode {
  const { t } = useHost();
  const { Panel } = TABS[controller.tab.value];
  return (
    <aside class="panel side-panel study" onClick={leaveClickedChoice}>
      <div class="file-choices">{actions}</div>
      <Segments
        label={t('study.title')}
        value={controller.tab.value}
        choices={Object.keys(TABS)}
        describe={(id) => t(TABS[id].title)}
        onChange={(id) => controller.openTab(id)}
      />
      <Panel study={study} controller={controller} />
    </aside>
  );
}

interface Props extends Pick<StudyProps, 'back' | 'actions' | 'editSourceInfo' | 'explores'> {
  study: Study;
}

export function StudyScreen({ study, back, actions, editSourceInfo, explores }: Props): VNode {
  const host = useHost();
  const { commands, engines, locale, t, toasts } = host;
  const { state } = study.shown.value;
  const controller = useMemo(
    () =>
      new StudyController(host, study, engines.of<GomokuTasks>('gomoku'), explores ? 'explorer' : 'moves'),
    [study],
  );
  useLayoutEffect(() => controller.analyse(), [controller]);
  useLayoutEffect(() => controller.inquiry.followPosition(), [controller]);
  useEffect(() => () => study.saveNow(), [study]);
  // Reading the file again would show it without the edits, so say where they are.
  const isEditedFile = Boolean(actions) && study.revision.value > 0;
  useEffect(() => {
    if (isEditedFile) toasts.remark(phrase('study.keptApart'));
  }, [isEditedFile]);
  useListener('beforeunload', () => study.saveNow());
  useShownRecord({
    record: () => study.toRecord(),
    // With no edit to undo or redo, the same keys step through the moves.
    step(direction) {
      if (direction < 0 && study.canUndo) controller.apply('undo');
      else if (direction > 0 && study.canRedo) controller.apply('redo');
      else study.step(direction);
    },
  });

  const rules = gomoku.describeLeaderboard(gomoku.leaderboardKey(state.rules, {})).slice(0, 2);
  return (
    <main class="screen play" data-revision={study.revision.value}>
      <TopBar
        title={t('study.title')}
        subtitle={locale.join([...markAssumed(rules, study.meta.rulesAssumed), ...describeOpening(state)])}
        back={back}
      >
        <IconButton
          icon={Undo2}
          label={t('study.undo')}
          disabled={!study.canUndo}
          onClick={() => controller.apply('undo')}
        />
        <IconButton
          icon={Redo2}
          label={t('study.redo')}
          disabled={!study.canRedo}
          onClick={() => controller.apply('redo')}
        />
        <InfoButton study={study} editSourceInfo={editSourceInfo} />
        <ExportButton record={() => study.toRecord()} moves={study.path.map(({ move }) => move)} />
        <Button
          icon={GitBranch}
          label={t('replay.playFromHere')}
          disabled={state.ending !== null}
          onClick={() => commands.playFromHere(study.toBranch(), seatToAct(state))}
        />
      </TopBar>
      <div class="beside">
        <StudyBoard study={study} controller={controller} />
        <SidePanel study={study} controller={controller} actions={actions} />
      </div>
      <Tools study={study} controller={controller} />
    </main>
  );
}
