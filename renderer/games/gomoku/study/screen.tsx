import './study.css';
import { GitBranch, Info, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { markAssumed } from '#shared/core/game-info';
import type { GomokuTasks } from '#shared/gomoku/engine-module';
import { describeOpening, gomoku } from '#shared/gomoku/rules/game';
import { seatToAct } from '#shared/gomoku/rules/position';
import { phrase } from '#shared/text/phrase';
import { Button } from '../../../ui/buttons';
import { Segments } from '../../../ui/fields';
import { MoreMenu } from '../../../ui/menu';
import { TopBar } from '../../../ui/top-bar';
import { useListener } from '../../../ui/use-listener';
import { useShownRecord } from '../../../ui/use-shown-record';
import { useHost } from '../../common/host';
import type { StudyProps } from '../../contract';
import { ExportButton } from '../diagram/export';
import { StudyBoard } from './board';
import { StudyController } from './controller';
import type { PanelProps } from './panel-props';
import type { Study } from './study';
import { TABS } from './tabs';
import { Tools } from './tools';

/** A choice that was clicked gives up the focus, since it would take the arrows for itself. */
function leaveClickedChoice({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLInputElement && target.type === 'radio') target.blur();
}

function SidePanel({ study, controller, file }: PanelProps & Pick<StudyProps, 'file'>): VNode {
  const { t } = useHost();
  const { Panel } = TABS[controller.tab.value];
  return (
    <aside class="panel side-panel study" onClick={leaveClickedChoice}>
      {file?.choice}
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

interface Props extends Pick<StudyProps, 'back' | 'file' | 'editSourceInfo' | 'explores'> {
  study: Study;
}

export function StudyScreen({ study, back, file, editSourceInfo, explores }: Props): VNode {
  const host = useHost();
  const { commands, engines, locale, modals, t, toasts } = host;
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
  const isEditedFile = file !== undefined && study.revision.value > 0;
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

  // Until the first edit the board shows the game itself, and correcting a name must not make a study of it.
  const editInfo = (): void => {
    if (editSourceInfo && study.revision.value === 0)
      editSourceInfo(study.isOnMainLine ? study.path.length : 0);
    else modals.open({ kind: 'info', record: study.toRecord(), save: (change) => study.changeInfo(change) });
  };
  const rules = gomoku.describeLeaderboard(gomoku.leaderboardKey(state.rules, {})).slice(0, 2);
  return (
    <main class="screen play" data-revision={study.revision.value}>
      <TopBar
        title={t('study.title')}
        subtitle={locale.join([...markAssumed(rules, study.meta.rulesAssumed), ...describeOpening(state)])}
        back={back}
      >
        <Button
          quiet
          icon={Undo2}
          label={t('action.undo')}
          disabled={!study.canUndo}
          onClick={() => controller.apply('undo')}
        />
        <ExportButton record={() => study.toRecord()} moves={study.path.map(({ move }) => move)} />
        <Button
          quiet
          icon={GitBranch}
          label={t('replay.playFromHere')}
          disabled={state.ending !== null}
          onClick={() => commands.playFromHere(study.toBranch(), seatToAct(state))}
        />
        <MoreMenu
          items={[
            {
              icon: Redo2,
              label: t('action.redo'),
              command: 'redo',
              disabled: !study.canRedo,
              onClick: () => controller.apply('redo'),
            },
            { icon: Info, label: t('info.title'), onClick: editInfo },
            ...(file?.more ?? []),
          ]}
        />
      </TopBar>
      <div class="beside">
        <StudyBoard study={study} controller={controller} />
        <SidePanel study={study} controller={controller} file={file} />
      </div>
      <Tools study={study} controller={controller} />
    </main>
  );
}
