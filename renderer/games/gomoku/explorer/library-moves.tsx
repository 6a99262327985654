import { SearchX, Triangle } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ExploredMove, LibraryAnswer } from '#shared/core/explorer';
import { Empty } from '../../../ui/empty';
import { useHost } from '../../common/host';
import { MoveButton } from './move-button';

export function LibraryMoves({
  answer,
  onPlay,
}: {
  answer: LibraryAnswer;
  onPlay: (move: ExploredMove) => void;
}): VNode {
  const { t } = useHost();
  const { isFound, isTurned, comment, moves } = answer;
  if (!isFound)
    return <Empty icon={SearchX} title={t('explorer.notInLibrary')} text={t('explorer.stepBack')} />;
  const hasComments = comment !== '' || moves.some((move) => move.comment);
  return (
    <>
      {comment && (
        <p class="comment" role="note" tabIndex={0}>
          {comment}
        </p>
      )}
      {isTurned && hasComments && <p class="note">{t('explorer.turned')}</p>}
      {moves.length === 0 ? (
        <p class="note">{t('explorer.lineEnds')}</p>
      ) : (
        <ul class="rows library-moves" aria-label={t('explorer.moves')}>
          {moves.map(({ move, twins, lines, label, comment: text, isMarked }, index) => {
            const count = lines > 0 ? t('explorer.lines', { count: lines }) : '';
            const details = [label, isMarked && t('explorer.marked'), count, text].filter(Boolean).join(', ');
            return (
              <li key={index}>
                <MoveButton move={move} twins={twins} details={details} onPlay={onPlay}>
                  <span>
                    {label && <mark>{label}</mark>}
                    {isMarked && <Triangle aria-hidden />}
                  </span>
                  <small class="note">{count}</small>
                  {text && <small class="note text">{text.split('\n')[0]}</small>}
                </MoveButton>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}
