// The figures at the foot of the side columns.
import { drawFigure, drawText } from '../../../platform/stage/lettering';
import { drawPanel, drawRect, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import type { Readout } from './readouts';

/** In cells. */
export const CARD_HEIGHT = 5.8;
export const CARD_GAP = 0.55;

export function drawCard(painter: SpritePainter, box: Box, cell: number): void {
  const { panel, border } = painter.look.theme;
  drawPanel(painter, box, { radius: cell * 0.5, fill: panel, border });
}

/** A small heading in the middle of a card's width. */
export function drawHeading(painter: SpritePainter, text: string, card: Box, y: number, cell: number): void {
  drawText(painter, text.toUpperCase(), card.x + card.width / 2, y, {
    size: Math.max(cell * 0.42, 10.5 * painter.size.scale),
    weight: 700,
    color: painter.look.theme.muted,
    align: 0.5,
    maxWidth: card.width * 0.9,
  });
}

function insideOf(card: Box): Box {
  const margin = Math.round(card.width * 0.09);
  return { ...card, x: card.x + margin, width: card.width - 2 * margin };
}

function drawMeter(painter: SpritePainter, card: Box, y: number, share: number, cell: number): void {
  const { border, accent, raised } = painter.look.theme;
  const { x, width } = insideOf(card);
  const height = Math.max(3, Math.round(cell * 0.18));
  const track = { x, y: Math.round(y - height / 2), width, height };
  const radius = height / 2;
  drawPanel(painter, track, { radius, fill: painter.look.highContrast ? raised : border });
  if (share <= 0) return;
  // Two caps and a bar, so that a meter that moves bakes nothing new.
  const length = Math.round((width - height) * Math.min(1, share));
  for (const end of [0, length])
    drawPanel(painter, { ...track, x: x + end, width: height }, { radius, fill: accent });
  drawRect(painter, { ...track, x: x + radius, width: length }, accent);
}

/** A heading, with a figure of this size below it, around `y`. */
function drawReadout(
  painter: SpritePainter,
  { label, value, tone }: Readout,
  card: Box,
  y: number,
  size: number,
  cell: number,
): void {
  const { theme, t } = painter.look;
  drawHeading(painter, t(label), card, y - size * 0.5 - cell * 0.16, cell);
  drawFigure(painter, value, card.x + card.width / 2, y + cell * 0.3, {
    size,
    weight: 800,
    color: theme[tone ?? 'text'],
    align: 0.5,
    maxWidth: insideOf(card).width,
  });
}

/** Small readouts, each with its label on the left. The last is at `y`, and the others are above it. */
export function drawLines(
  painter: SpritePainter,
  readouts: readonly Readout[],
  card: Box,
  y: number,
  cell: number,
): void {
  const { theme, t } = painter.look;
  const { x, width } = insideOf(card);
  const size = Math.max(cell * 0.54, 12 * painter.size.scale);
  readouts.forEach(({ label, value, tone }, index) => {
    const lineY = y - (readouts.length - 1 - index) * size * 1.55;
    drawText(painter, t(label, { form: 'short' }).toUpperCase(), x, lineY, {
      size: size * 0.78,
      weight: 700,
      color: theme.muted,
      maxWidth: width * (value.length > 5 ? 0.46 : 0.6),
    });
    drawFigure(painter, value, x + width, lineY, {
      size,
      color: theme[tone ?? 'text'],
      align: 1,
      maxWidth: width * 0.54,
    });
  });
}

/** The figure that the game is played for, and how it compares with the best. */
export function drawMainCard(
  painter: SpritePainter,
  card: Box,
  main: Readout,
  comparison: readonly Readout[],
  cell: number,
): void {
  drawCard(painter, card, cell);
  const share = comparison.at(-1)?.share;
  const foot = card.y + card.height;
  drawReadout(
    painter,
    main,
    card,
    card.y + (comparison.length > 0 ? cell * 1.9 : card.height / 2),
    cell * 1.5,
    cell,
  );
  drawLines(painter, comparison, card, foot - cell * (share === undefined ? 0.9 : 1.5), cell);
  if (share !== undefined) drawMeter(painter, card, foot - cell * 0.7, share, cell);
}

/** The mode's other figures, each with a meter if it leads somewhere. */
export function drawProgressCard(
  painter: SpritePainter,
  card: Box,
  readouts: readonly Readout[],
  cell: number,
): void {
  drawCard(painter, card, cell);
  const pitch = (card.height - cell * 0.4) / readouts.length;
  readouts.forEach((readout, index) => {
    const { share } = readout;
    const y = card.y + cell * (share === undefined ? 0.2 : 0) + (index + 0.5) * pitch;
    drawReadout(painter, readout, card, y, cell * (readouts.length > 1 ? 0.92 : 1.5), cell);
    if (share !== undefined)
      drawMeter(painter, card, y + cell * (readouts.length > 1 ? 1.08 : 1.6), share, cell);
  });
}
