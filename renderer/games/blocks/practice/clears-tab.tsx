import { Eye, Infinity as Endlessly, Play, RotateCcw, Search, SkipForward, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../ui/buttons';
import { Select } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { DEAL_KINDS, type Endless, type Progress } from './endless';
import { FindingsList } from './findings';
import { KeyedButton } from './keyed-button';
import type { Practice } from './practice';

export function ClearsTab({ practice: { search, endless } }: { practice: Practice }): VNode {
  const { t } = useHost();
  const findings = search.findings.value;
  if (findings) return <FindingsList key={findings.from} search={search} findings={findings} />;
  return (
    <>
      <Button icon={Search} label={t('blocks.clears.find')} onClick={() => void search.start()} />
      <p class="note">{t('blocks.clears.findNote')}</p>
      <Button icon={Endlessly} label={t('blocks.endless.start')} onClick={() => endless.start()} />
      <Select
        label={t('blocks.endless.deals')}
        value={endless.kind.value}
        choices={DEAL_KINDS}
        describe={(kind) =>
          kind === 'own' ? t('blocks.endless.own') : t('blocks.endless.pieces', { pieces: kind })
        }
        onChange={(kind) => (endless.kind.value = kind)}
      />
      <p class="note">{t('blocks.endless.note')}</p>
    </>
  );
}

export function EndlessCard({ endless, progress }: { endless: Endless; progress: Progress }): VNode {
  const { t } = useHost();
  const { phase, streak, best, rows, pieces, order } = progress;
  const hasDeal = phase === 'playing' || phase === 'lost';
  return (
    <>
      <div class="line">
        <b>{t('blocks.endless.start')}</b>
        <IconButton icon={X} label={t('blocks.endless.stop')} onClick={() => endless.stop()} />
      </div>
      <dl class="streak">
        <div>
          <dt>{t('blocks.endless.streak')}</dt>
          <dd>{streak}</dd>
        </div>
        <div>
          <dt>{t('blocks.endless.best')}</dt>
          <dd>{best}</dd>
        </div>
      </dl>
      <p class="goal" data-phase={phase} aria-live="assertive">
        {t('blocks.endless.phase', { phase, rows, pieces })}
        {order && phase === 'playing' && <span class="note">{t('blocks.endless.order', { order })}</span>}
      </p>
      <KeyedButton
        icon={RotateCcw}
        label={t('blocks.endless.retry')}
        control="restart"
        disabled={!hasDeal}
        onClick={() => endless.retry()}
      />
      <KeyedButton
        icon={SkipForward}
        label={t('blocks.endless.skip')}
        control="again"
        disabled={!hasDeal}
        onClick={() => endless.skip()}
      />
      <Button
        icon={Eye}
        label={t('blocks.endless.answer')}
        disabled={!hasDeal}
        onClick={() => endless.showAnswer()}
      />
      {order && hasDeal && (
        <Button icon={Play} label={t('blocks.clears.playOut')} onClick={() => endless.playAnswer()} />
      )}
    </>
  );
}
