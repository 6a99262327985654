import type { ComponentChildren, VNode } from 'preact';
import type { ExploredMove } from '#shared/core/explorer';
import { useHost } from '../../common/host';

interface Props extends ExploredMove {
  /** What the row says, as a sentence for a screen reader and the tooltip. */
  details: string;
  onPlay: (move: ExploredMove) => void;
  children: ComponentChildren;
}

/** A row of the explorer's moves. */
export function MoveButton({ move, twins, details, onPlay, children }: Props): VNode {
  const { t } = useHost();
  const name = move === 'pass' ? t('gomoku.word', { move }) : move;
  const named = twins.length > 0 ? t('explorer.twins', { move: name, twins: twins.join(', ') }) : name;
  const label = details ? `${named}: ${details}` : named;
  return (
    <button type="button" class="row" title={label} onClick={() => onPlay({ move, twins })}>
      <span class="for-readers">{label}</span>
      <span class="cells" aria-hidden>
        <b>{name}</b>
        {children}
      </span>
    </button>
  );
}
