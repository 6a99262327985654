import './outside.css';
import { Cpu, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { THINKING_TIMES, type OutsideEngine } from '#shared/core/outside-engine';
import { gomoku } from '#shared/gomoku/rules/game';
import { Button, IconButton, onFirstClick } from '../../../ui/buttons';
import { Empty } from '../../../ui/empty';
import { Select } from '../../../ui/fields';
import { useHost } from '../../common/host';

function EngineRow({ engine: { id, name, version, ms } }: { engine: OutsideEngine }): VNode {
  const { outsideEngines, t } = useHost();
  return (
    <li>
      <p>
        <strong>{name}</strong> <span class="note">{version}</span>
      </p>
      <Select
        label={t('outside.timeOf', { name })}
        value={ms}
        choices={THINKING_TIMES}
        describe={(time) => t('outside.time', { seconds: time / 1000 })}
        onChange={(time) => void outsideEngines.setTime(id, time)}
      />
      <IconButton
        icon={Trash2}
        label={t('outside.remove', { name })}
        onClick={onFirstClick(() => outsideEngines.remove(id))}
      />
    </li>
  );
}

export function EnginesPage(): VNode {
  const { outsideEngines, reportError, t } = useHost();
  const engines = outsideEngines.of(gomoku.id);
  const add = (
    <Button
      primary={engines.length === 0}
      icon={Plus}
      label={t(outsideEngines.isAdding.value ? 'outside.adding' : 'outside.add')}
      onClick={() => void outsideEngines.add(gomoku.id).catch(reportError)}
    />
  );
  if (engines.length === 0)
    return (
      <Empty icon={Cpu} title={t('outside.emptyTitle')} text={t('outside.emptyText')}>
        {add}
      </Empty>
    );
  return (
    <section class="panel engine-list">
      <ul>
        {engines.map((engine) => (
          <EngineRow key={engine.id} engine={engine} />
        ))}
      </ul>
      <p class="note">{t('outside.listNote')}</p>
      <div class="actions">{add}</div>
    </section>
  );
}
