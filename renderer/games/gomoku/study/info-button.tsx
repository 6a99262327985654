import { Info } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../../ui/buttons';
import { useHost } from '../../common/host';
import type { StudyProps } from '../../contract';
import type { Study } from './study';

/** Until the first edit the board shows the game itself, and correcting a name must not make a study of it. */
export function InfoButton({
  study,
  editSourceInfo,
}: { study: Study } & Pick<StudyProps, 'editSourceInfo'>): VNode {
  const { modals, t } = useHost();
  const open = (): void => {
    if (editSourceInfo && study.revision.value === 0)
      editSourceInfo(study.isOnMainLine ? study.path.length : 0);
    else modals.open({ kind: 'info', record: study.toRecord(), save: (change) => study.changeInfo(change) });
  };
  return <IconButton icon={Info} label={t('info.title')} onClick={open} />;
}
