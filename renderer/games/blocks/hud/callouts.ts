// The words beside the well: the name of the last clear, and the running counters.
import type { BlocksState, Well } from '#shared/blocks/rules/well';
import { drawText } from '../../../platform/stage/lettering';
import { easeOut, progress } from '../../../platform/stage/motion';
import { drawPanel, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { labelsOf, WEIGHT } from '../view/clear-weight';
import { LABEL_MS, type Effects, type Lock } from '../view/effects';
import { isCalm } from '../view/style';

const ENTER_MS = 180;
const FADE_MS = 250;
const FLASH_MS = 450;

/** A pill with a line of text around `y`. It is filled with the accent as far as it is `lit`. */
function drawBadge(
  painter: SpritePainter,
  text: string,
  { x, width }: Box,
  y: number,
  size: number,
  lit: number,
): void {
  const { panel, accent, accentText, onAccent } = painter.look.theme;
  const height = Math.round(size * 1.9);
  const box = { x, y: y - height / 2, width, height };
  const style = { size, weight: 800, align: 0.5, maxWidth: width - size };
  drawPanel(painter, box, { radius: height / 2, fill: panel, border: accentText });
  drawText(painter, text, x + width / 2, y, { ...style, color: accentText });
  if (lit === 0) return;
  drawPanel(painter, box, { radius: height / 2, fill: accent, alpha: lit });
  drawText(painter, text, x + width / 2, y, { ...style, color: onAccent, alpha: lit });
}

function drawLabels(
  painter: SpritePainter,
  area: Box,
  cell: number,
  { event, at, weight }: Lock,
  isPlain: boolean,
  now: number,
): void {
  const { theme, t } = painter.look;
  const entered = easeOut(progress(now, at, ENTER_MS));
  const alpha = entered * (1 - progress(now, at + LABEL_MS - FADE_MS, FADE_MS));
  if (alpha === 0) return;
  const labels = labelsOf(event.placement.piece, event.clear, isPlain);
  const x = area.x + area.width / 2;
  const scale = isCalm(painter.look) ? 1 : 1 + 0.15 * weight * (1 - entered);
  const isGreat = weight >= WEIGHT.great;
  labels.forEach((label, index) =>
    drawText(painter, t(label), x, area.y + cell * (labels.length > 1 ? 0.5 + index * 0.9 : 0.95), {
      size: cell * (index > 0 ? 0.66 : !isGreat ? 0.8 : labels.length > 1 ? 1 : 1.4),
      weight: 800,
      color: index === 0 && isGreat ? theme.accentText : theme.text,
      align: 0.5,
      alpha,
      scale,
      maxWidth: area.width,
    }),
  );
}

/** The counters come from the state, so they stay for as long as their runs last. */
export function drawCallouts(
  painter: SpritePainter,
  area: Box,
  cell: number,
  { spec }: BlocksState,
  well: Well,
  effects: Effects,
  isPlain: boolean,
  now: number,
): void {
  const { t } = painter.look;
  const cleared = effects.recentClears.at(-1);
  if (cleared) drawLabels(painter, area, cell, cleared, isPlain, now);
  if (!spec.scoring.bonuses) return;
  const lit = cleared && cleared.weight > WEIGHT.none ? 1 - progress(now, cleared.at + FLASH_MS, FADE_MS) : 0;
  const counters = [
    ...(well.chain > 1
      ? [t('blocks.label.chain', { count: isPlain ? well.chain : well.chain - 1, isPlain })]
      : []),
    ...(well.combo > 0 ? [t('blocks.label.combo', { combo: well.combo })] : []),
  ];
  counters.forEach((text, index) =>
    drawBadge(painter, text, area, area.y + cell * (2.6 + index * 1.25), cell * 0.56, lit),
  );
}
