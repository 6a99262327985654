import './export.css';
import { Copy, Download, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { GameRecord } from '#shared/core/record';
import { CAPTIONS, MAX_TITLE_LENGTH, PICTURE_FORMATS } from '#shared/diagram/options';
import type { GomokuTypes } from '#shared/gomoku/rules/position';
import { Button, IconButton } from '../../../ui/buttons';
import { Choice, Dropdown, Slider, Switch, TextField } from '../../../ui/fields';
import { ModalDialog } from '../../../ui/modal-dialog';
import { useHost } from '../../common/host';
import { Handout } from './handout';

function Preview({ svg }: { svg: string }): VNode {
  const { t } = useHost();
  const url = useMemo(() => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={t('diagram.preview')} />;
}

function Choices({ handout }: { handout: Handout }): VNode {
  const { t } = useHost();
  const { print, move, from, gameNumbers, caption, title } = handout.choices.value;
  return (
    <div class="dialog-body">
      <Choice
        label={t('diagram.style')}
        value={print}
        choices={[false, true]}
        describe={(isPrint) => t(isPrint ? 'diagram.print' : 'diagram.color')}
        onChange={(isPrint) => handout.choose({ print: isPrint })}
      />
      {handout.length > 0 && (
        <>
          <Slider
            label={t('diagram.move')}
            value={move}
            min={0}
            max={handout.length}
            describe={String}
            onChange={(number) => handout.choose({ move: number })}
          />
          <Slider
            label={t('diagram.from')}
            value={from}
            min={1}
            max={handout.length + 1}
            describe={(number) => (number > move ? t('diagram.noNumbers') : String(number))}
            onChange={(number) => handout.choose({ from: number })}
          />
          <Switch
            label={t('diagram.countFromOne')}
            value={!gameNumbers}
            onChange={(isOn) => handout.choose({ gameNumbers: !isOn })}
          />
        </>
      )}
      <Dropdown
        label={t('diagram.caption')}
        value={caption}
        choices={CAPTIONS}
        describe={(kind) => t('diagram.captionKind', { kind })}
        onChange={(kind) => handout.choose({ caption: kind })}
      />
      <TextField
        label={t('diagram.title')}
        value={title}
        maxLength={MAX_TITLE_LENGTH}
        onChange={(text) => handout.choose({ title: text })}
      />
    </div>
  );
}

function ExportDialog({ handout }: { handout: Handout }): VNode {
  const { modals, t } = useHost();
  useEffect(() => handout.watch(), [handout]);
  const [preview, report] = [handout.preview.value, handout.report.value];
  return (
    <ModalDialog title={t('diagram.export')}>
      <div class="export">
        <figure>{preview && <Preview svg={preview.svg} />}</figure>
        <Choices handout={handout} />
      </div>
      <p class="note export-report" role="status">
        {report ? t(report) : preview?.missing && t('diagram.missing', { characters: preview.missing })}
      </p>
      <div class="actions export-actions">
        <Button
          primary
          autofocus
          icon={Copy}
          label={t('diagram.copy')}
          onClick={() => void handout.copyPicture()}
        />
        {PICTURE_FORMATS.map((format) => (
          <Button
            key={format}
            icon={Download}
            label={t('diagram.save', { format: format.toUpperCase() })}
            onClick={() => void handout.savePicture(format)}
          />
        ))}
        <Button icon={Copy} label={t('study.copy')} onClick={() => void handout.copyMoves()} />
        <Button icon={Download} label={t('diagram.saveGame')} onClick={() => void handout.saveGame()} />
        <Button label={t('action.close')} onClick={() => modals.close()} />
      </div>
    </ModalDialog>
  );
}

interface Props {
  /** The whole game or study. */
  record: () => GameRecord<GomokuTypes>;
  /** The moves that lead to the position in view. */
  moves: readonly unknown[];
  isCompact?: boolean;
}

export function ExportButton({ record, moves, isCompact }: Props): VNode {
  const host = useHost();
  const open = (): void => {
    const handout = new Handout(host.exporter, record(), moves);
    host.modals.open({ kind: 'own', render: () => <ExportDialog handout={handout} /> });
  };
  const control = { icon: Share, label: host.t('diagram.export'), onClick: open };
  return isCompact ? <IconButton {...control} /> : <Button quiet {...control} />;
}
