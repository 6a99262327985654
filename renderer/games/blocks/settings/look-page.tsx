import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import {
  COLOR_SETS,
  colorAfter,
  EFFECT_LEVELS,
  GHOST_STYLES,
  GRID_STYLES,
  pieceColor,
  type BlocksLook,
} from '#shared/blocks/look';
import { PIECES, type Piece } from '#shared/blocks/rules/shapes';
import type { SettingsStore } from '../../../platform/settings';
import { Choice, Field, Segments } from '../../../ui/fields';
import { StageHost } from '../../../ui/stage-host';
import { useHost } from '../../common/host';
import { changePreferences, preferencesOf } from '../preferences';
import { homePicture } from '../view/pictures';

function changeLook(settings: SettingsStore, change: Partial<BlocksLook>): void {
  changePreferences(settings, { look: { ...preferencesOf(settings).look, ...change } });
}

/** The set of colours, and under it each piece's. Changing one of those makes the set the player's own. */
export function PieceColors(): VNode {
  const { settings, t } = useHost();
  const { look } = preferencesOf(settings);
  const shown = Object.fromEntries(PIECES.map((piece) => [piece, pieceColor(look, piece)]));
  const choose = (piece: Piece, color: string): void =>
    changeLook(settings, { colors: 'own', ownColors: { ...shown, [piece]: color } });
  return (
    <Field label={t('blocks.look.colors')} id={useId()}>
      <Segments
        label={t('blocks.look.colors')}
        value={look.colors}
        choices={COLOR_SETS}
        describe={(colors) => t('blocks.look.colorSet', { colors })}
        onChange={(colors) => changeLook(settings, { colors })}
      />
      <div class="piece-swatches">
        <p class="note">
          {t('blocks.look.colorsNote', {
            colors: settings.value.palette === 'standard' ? look.colors : 'safe',
          })}
        </p>
        {PIECES.map((piece) => (
          <label key={piece}>
            <input
              type="color"
              aria-label={t('blocks.look.colorOf', { piece })}
              value={shown[piece]}
              onChange={({ currentTarget }) => choose(piece, currentTarget.value)}
              onClick={(event) => {
                // A gamepad's click comes from our own code.
                if (event.isTrusted) return;
                event.preventDefault();
                choose(piece, colorAfter(shown[piece]));
              }}
            />
            <span aria-hidden>{piece}</span>
          </label>
        ))}
      </div>
    </Field>
  );
}

export function LookPage(): VNode {
  const { settings, t } = useHost();
  const { look } = preferencesOf(settings);
  const picture = useMemo(homePicture, []);
  return (
    <div class="with-trial">
      <section class="panel">
        <PieceColors />
        <Choice
          label={t('blocks.look.ghost')}
          note={t('blocks.look.ghostNote')}
          value={look.ghost}
          choices={GHOST_STYLES}
          describe={(ghost) => t('blocks.look.ghostStyle', { ghost })}
          onChange={(ghost) => changeLook(settings, { ghost })}
        />
        <Choice
          label={t('blocks.look.grid')}
          value={look.grid}
          choices={GRID_STYLES}
          describe={(grid) => t('blocks.look.gridStyle', { grid })}
          onChange={(grid) => changeLook(settings, { grid })}
        />
        <Choice
          label={t('blocks.look.effects')}
          note={t('blocks.look.effectsNote')}
          value={look.effects}
          choices={EFFECT_LEVELS}
          describe={(effects) => t('blocks.look.effectLevel', { effects })}
          onChange={(effects) => changeLook(settings, { effects })}
        />
      </section>
      <div class="panel look-sample">
        <StageHost scene={picture} ground="panel" />
      </div>
    </div>
  );
}
