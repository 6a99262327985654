import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from '../../../ui/use-size';
import { useHost } from '../../common/host';
import { moveName } from '../hud/move-names';
import type { PanelProps } from './panel-props';
import { isTurn } from './tree-moves';

/** The whole line that is being followed, of which the tree shows only a stretch. Keys and screen readers use the tree. */
export function ScoreSheet({ study }: Pick<PanelProps, 'study'>): VNode {
  const { t } = useHost();
  const sheet = useRef<HTMLOListElement>(null);
  const size = useSize(sheet);
  useLayoutEffect(() => {
    sheet.current?.querySelector('.current')?.scrollIntoView({ block: 'nearest' });
  }, [study.node, size]);
  let turns = 0;
  return (
    <ol ref={sheet} class="score-sheet" aria-hidden tabIndex={-1}>
      {study.line.map((node, index) => (
        <li key={index} class={node === study.node ? 'current' : ''} onClick={() => study.goTo(index + 1)}>
          <span class="note">{isTurn(node.move) && ++turns}</span>
          {moveName(t, String(node.move))}
        </li>
      ))}
    </ol>
  );
}
