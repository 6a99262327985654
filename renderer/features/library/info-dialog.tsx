import './game-info.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  assumptionOf,
  discrepanciesOf,
  markAssumed,
  MAX_INFO_LENGTH,
  ruleSetName,
} from '#shared/core/game-info';
import { GAMES } from '#shared/games';
import type { InfoRequest } from '../../platform/modals';
import { Button } from '../../ui/buttons';
import { Dropdown, TextField } from '../../ui/fields';
import { ModalDialog } from '../../ui/modal-dialog';
import { useServices } from '../services';
import { InfoForm, RESULTS } from './info-form';

export function InfoDialog({ record, isLocked = false, save }: InfoRequest): VNode {
  const { modals, t } = useServices();
  const game = GAMES[record.game];
  const form = useMemo(() => new InfoForm(record, save), [record]);
  const warnings = useMemo(() => discrepanciesOf(game, record), [record]);
  const { first, ending } = form;
  const [draft, problem] = [form.draft.value, form.problem.value];
  const assumption = draft.rules === null && assumptionOf(game, record);
  const text = (field: 'black' | 'white' | 'event'): VNode => (
    <TextField
      label={t(`info.${field}`)}
      value={draft[field]}
      maxLength={MAX_INFO_LENGTH}
      disabled={isLocked && field !== 'event'}
      onChange={(value) => form.set({ [field]: value })}
    />
  );
  const describeRules = (name: string | null): string =>
    t(markAssumed([ruleSetName(game, { ...record.rules, name: name ?? record.rules.name })], !name)[0]);
  return (
    <ModalDialog title={t('info.title')}>
      <form
        class="game-info"
        onSubmit={(event) => {
          event.preventDefault();
          void form.save().then((isSaved) => isSaved && modals.close());
        }}
      >
        <div class="dialog-body">
          {text('black')}
          {text('white')}
          {text('event')}
          <TextField
            label={t('scores.date')}
            value={draft.date}
            placeholder={t('info.dateForm')}
            disabled={isLocked}
            onChange={(date) => form.set({ date })}
          />
          <Dropdown
            label={t('info.resultLabel')}
            value={draft.result}
            choices={RESULTS}
            describe={(result) =>
              !result && ending && (draft.rules ?? record.rules.name) === record.rules.name
                ? t(ending)
                : t('info.result', { winner: result?.winner ?? '', reason: result?.reason ?? '' })
            }
            disabled={isLocked || (ending !== null && !first.result && draft.rules === first.rules)}
            onChange={(result) => form.set({ result })}
          />
          <Dropdown
            label={t('options.rules')}
            note={assumption ? t(assumption) : undefined}
            value={draft.rules}
            choices={[...(first.rules === null ? [null] : []), ...(game.info?.ruleNames ?? [])]}
            describe={describeRules}
            disabled={isLocked}
            onChange={(rules) => form.set({ rules })}
          />
          {isLocked && <p class="note">{t('info.playedHere')}</p>}
          {warnings.map((warning) => (
            <p key={warning.key} class="note">
              {t(warning)}
            </p>
          ))}
        </div>
        {problem && (
          <p class="problem" role="alert">
            {t(problem)}
          </p>
        )}
        <div class="actions">
          <Button label={t('action.cancel')} onClick={() => modals.close()} />
          <button type="submit" class="button primary">
            {t('info.save')}
          </button>
        </div>
      </form>
    </ModalDialog>
  );
}
