import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MessageKey } from '#shared/text/phrase';
import { Button } from '../../ui/buttons';
import { Select } from '../../ui/fields';
import { ModalDialog } from '../../ui/modal-dialog';
import { useServices } from '../services';

const SCRIPTS: Partial<Record<string, MessageKey>> = {
  'UTF-8': 'encoding.unicode',
  'UTF-16LE': 'encoding.unicode',
  'UTF-16BE': 'encoding.unicode',
  GBK: 'encoding.chinese',
  Big5: 'encoding.chinese',
  Shift_JIS: 'encoding.japanese',
  'EUC-JP': 'encoding.japanese',
  'EUC-KR': 'encoding.korean',
  'Windows-1251': 'encoding.cyrillic',
  'KOI8-R': 'encoding.cyrillic',
  IBM866: 'encoding.cyrillic',
  'Windows-1252': 'encoding.western',
  'Windows-1250': 'encoding.central',
  'Windows-1257': 'encoding.baltic',
};

interface Props {
  /** Undefined lets the app detect it. */
  value: string | undefined;
  onChange: (encoding: string | undefined) => void;
}

export function EncodingChoice({ value, onChange }: Props): VNode {
  const { t } = useServices();
  const describe = (label: string | undefined): string => {
    if (label === undefined) return t('encoding.automatic');
    const script = SCRIPTS[label];
    return script ? `${t(script)} (${label})` : label;
  };
  // The command line may have named one that is not listed.
  const choices = [...new Set([undefined, ...Object.keys(SCRIPTS), value])];
  return (
    <Select
      label={t('encoding.title')}
      value={value}
      choices={choices}
      describe={describe}
      onChange={onChange}
    />
  );
}

interface DialogProps {
  first?: string | undefined;
  /** The label of the button that goes on. */
  action: string;
  onChosen: Props['onChange'];
}

export function EncodingDialog({ first, action, onChosen }: DialogProps): VNode {
  const { modals, t } = useServices();
  const [encoding, setEncoding] = useState(first);
  const goOn = (): void => {
    modals.close();
    onChosen(encoding);
  };
  return (
    <ModalDialog title={t('encoding.title')} text={t('encoding.note')}>
      <EncodingChoice value={encoding} onChange={setEncoding} />
      <div class="actions">
        <Button label={t('action.cancel')} onClick={() => modals.close()} />
        <Button primary label={action} onClick={goOn} />
      </div>
    </ModalDialog>
  );
}
