import './practice.css';
import type { Signal } from '@preact/signals';
import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { Segments } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { Keys } from '../input/keys';
import { BoardSwitches, PaintTools } from './board-tab';
import { ClearsTab, EndlessCard } from './clears-tab';
import type { FinesseFault } from './finesse-trainer';
import { FumenTab } from './fumen-tab';
import { KeyedButton } from './keyed-button';
import { TABS, type Practice } from './practice';
import { QueueFields } from './queue-fields';

function FaultCard({ fault: { used, shorter } }: { fault: FinesseFault }): VNode {
  const { t } = useHost();
  return (
    <div class="lesson" role="alert">
      <Keys label={t('practice.used')} steps={used} />
      <Keys label={t('practice.shorter')} steps={shorter} />
    </div>
  );
}

interface Props {
  practice: Practice;
  brush: Signal<string>;
  fault: FinesseFault | null;
}

export function PracticePanel({ practice, brush, fault }: Props): VNode {
  const { t } = useHost();
  const tab = practice.tab.value;
  const progress = practice.endless.progress.value;
  return (
    <aside class="panel side-panel practice" aria-label={t('blocks.mode', { mode: 'practice' })}>
      {progress ? (
        <EndlessCard endless={practice.endless} progress={progress} />
      ) : (
        <>
          <QueueFields practice={practice} />
          <KeyedButton
            icon={Shuffle}
            label={t('blocks.practice.newBag')}
            control="again"
            onClick={() => practice.newBag()}
          />
          <Segments
            label={t('blocks.practice.tools')}
            value={tab}
            choices={TABS}
            describe={(name) => t('blocks.practice.tab', { tab: name })}
            onChange={(name) => (practice.tab.value = name)}
          />
          {tab === 'board' && !fault && <PaintTools practice={practice} brush={brush} />}
          {tab === 'board' && <BoardSwitches practice={practice} />}
          {tab === 'clears' && <ClearsTab practice={practice} />}
          {tab === 'fumen' && <FumenTab practice={practice} />}
        </>
      )}
      {fault && <FaultCard fault={fault} />}
    </aside>
  );
}
