import type { VNode } from 'preact';
import { isInOpening } from '#shared/gomoku/rules/position';
import type { MessageKey } from '#shared/text/phrase';
import { ExplorerPanel } from '../explorer/panel';
import { Moves, Status } from './moves';
import type { PanelProps } from './panel-props';
import { SetUp } from './set-up';

function ExplorerTab({ study, controller }: PanelProps): VNode {
  return (
    <>
      {isInOpening(study.shown.value.state) && <Status study={study} />}
      <ExplorerPanel study={study} onLabels={(labels) => (controller.explored.value = labels)} />
    </>
  );
}

/** The tabs of the side panel, by their ids and in their order. */
export const TABS: Record<string, { title: MessageKey; Panel: (props: PanelProps) => VNode }> = {
  moves: { title: 'study.moves', Panel: Moves },
  explorer: { title: 'explorer.title', Panel: ExplorerTab },
  setUp: { title: 'study.setUp', Panel: SetUp },
};
