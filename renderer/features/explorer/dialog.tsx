import './dialog.css';
import { FilePlus2, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton, onFirstClick } from '../../ui/buttons';
import { ModalDialog } from '../../ui/modal-dialog';
import { EncodingChoice } from '../library/encoding-choice';
import { useServices } from '../services';

export function ReferencesDialog(): VNode {
  const { modals, sources, t } = useServices();
  const references = sources.references.value;
  const add = (): void => {
    modals.close();
    void sources.add();
  };
  return (
    <ModalDialog title={t('explorer.references')}>
      <p class="note">{t('explorer.referencesNote')}</p>
      {references.length > 0 && (
        <ul class="references">
          {references.map((reference) => (
            <li key={reference.id}>
              <div>
                <b>{reference.name}</b>
                <small class="note">{reference.path}</small>
              </div>
              <EncodingChoice
                value={reference.encoding}
                onChange={(encoding) => void sources.setEncoding(reference, encoding)}
              />
              <IconButton
                icon={Trash2}
                label={t('explorer.remove', { name: reference.name })}
                onClick={onFirstClick(() => sources.remove(reference))}
              />
            </li>
          ))}
        </ul>
      )}
      <div class="actions">
        <Button icon={FilePlus2} label={t('explorer.add')} onClick={add} />
        <Button primary autofocus label={t('action.close')} onClick={() => modals.close()} />
      </div>
    </ModalDialog>
  );
}
