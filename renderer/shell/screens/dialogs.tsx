import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { GAME_UIS } from '../../games/registry';
import { Button } from '../controls/buttons';
import { ModalDialog } from '../controls/modal-dialog';
import { chosenRules, startNewGame } from '../matches';
import { closeModal, modal } from '../modal';
import { changeSettings, settings, t } from '../preferences';

function OptionsDialog({ game }: { game: GameId }): VNode {
  const { Options } = GAME_UIS[game];
  return (
    <ModalDialog title={t('options.title', { game: t(`${game}.title`) })}>
      <Options
        rules={chosenRules(game)}
        onChange={(rules) => changeSettings({ rules: { ...settings.value.rules, [game]: rules } })}
      />
      <div class="actions">
        <Button label={t('action.close')} onClick={closeModal} />
        <Button primary autofocus label={t('action.newGame')} onClick={() => startNewGame(game)} />
      </div>
    </ModalDialog>
  );
}

export function Dialogs(): VNode | null {
  const open = modal.value;
  if (!open) return null;
  if (open.kind === 'options') return <OptionsDialog game={open.game} />;
  return (
    <ModalDialog title={t('replace.title')}>
      <p>{t('replace.text', { game: t(`${open.game}.title`) })}</p>
      <div class="actions">
        <Button autofocus label={t('replace.keep')} onClick={closeModal} />
        <Button primary label={t('replace.agree')} onClick={() => open.answer(true)} />
      </div>
    </ModalDialog>
  );
}
