// The big moments: a new level, a perfect clear and a finish. They play behind the stack, so they hide nothing.
import { PIECES } from '#shared/blocks/rules/shapes';
import { winnerOf } from '#shared/blocks/rules/results';
import type { BlocksState, Well } from '#shared/blocks/rules/well';
import { drawText } from '../../../platform/stage/lettering';
import { easeOut, progress } from '../../../platform/stage/motion';
import { drawStroke } from '../../../platform/stage/shapes';
import { drawShards } from '../../../platform/stage/shards';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { BANNER_MS, ENDING_MS, type Effects } from './effects';
import { drawBeam, drawRim } from './frame';
import type { WellLayout } from './layout';
import { isCalm, wellTheme } from './style';
import { tileColor } from './tiles';

const SWEEP_MS = 750;
const SPARK_MS = 700;
const SPARK_GAP_MS = 45;

/** A band of light climbs the well. */
function drawSweep(
  painter: SpritePainter,
  layout: WellLayout,
  start: number,
  strength: number,
  now: number,
): void {
  const age = progress(now, start, SWEEP_MS);
  if (age === 0 || age === 1) return;
  const { well, cell } = layout;
  const { accent } = painter.look.theme;
  drawRim(painter, layout, accent, 1 - age * age);
  if (isCalm(painter.look)) return;
  const risen = well.height * easeOut(age);
  const band = { ...well, y: well.y + well.height - risen, height: Math.min(risen, cell * 9) };
  drawBeam(painter, band, accent, strength * (1 - age), 'top');
  const [from, to] = [cell / 2, well.width - cell / 2].map((x) => ({ x: well.x + x, y: band.y }));
  drawStroke(painter, from, to, cell * 0.3, 1, strength * (1 - age) ** 2);
}

/** A burst in each piece's colour, one after another up the well. */
function drawSparks(painter: SpritePainter, { well, cell }: WellLayout, start: number, now: number): void {
  if (isCalm(painter.look) || now < start || now > start + ENDING_MS) return;
  PIECES.forEach((_, index) => {
    const burst = {
      x: well.x + well.width * (index % 2 ? 0.76 : 0.24),
      y: well.y + well.height * (0.75 - 0.09 * index),
      seed: index,
      color: tileColor(painter.look, index + 1),
      count: 10,
      size: cell * 0.62,
      reach: cell * 3.2,
      fall: cell * 1.2,
      start: start + index * SPARK_GAP_MS,
      duration: SPARK_MS,
    };
    drawShards(painter, burst, now);
  });
}

/** Large words, underlined by the bright stroke. */
function drawBanner(
  painter: SpritePainter,
  { well, cell }: WellLayout,
  text: string,
  start: number,
  now: number,
): void {
  const entered = easeOut(progress(now, start, 260));
  const alpha = entered * (1 - progress(now, start + BANNER_MS - 400, 400));
  const x = well.x + well.width / 2;
  const y = well.y + well.height * 0.24 + (isCalm(painter.look) ? 0 : cell * (1 - entered));
  const color = wellTheme(painter.look).text;
  drawText(painter, text, x, y, {
    size: cell * 1.4,
    weight: 800,
    color,
    align: 0.5,
    alpha,
    maxWidth: well.width - cell,
  });
  const under = y + cell * 1.2;
  drawStroke(
    painter,
    { x: x - cell * 3, y: under },
    { x: x + cell * 3, y: under },
    cell * 0.18,
    entered,
    alpha,
  );
}

function successOf(state: BlocksState, { seat }: Well): 'won' | 'goal' | 'time' | null {
  const reason = state.ending?.reason;
  return winnerOf(state) === seat ? 'won' : reason === 'goal' || reason === 'time' ? reason : null;
}

export function drawCelebrations(
  painter: SpritePainter,
  layout: WellLayout,
  state: BlocksState,
  well: Well,
  effects: Effects,
  now: number,
): void {
  const { t } = painter.look;
  const { perfectAt, levelUpAt, endedAt } = effects;
  const success = successOf(state, well);
  const triumphAt = Math.max(perfectAt, success ? endedAt : -Infinity);
  drawSweep(painter, layout, levelUpAt, 0.45, now);
  drawSweep(painter, layout, triumphAt, 0.9, now);
  drawSparks(painter, layout, triumphAt, now);
  if (success) drawBanner(painter, layout, t('blocks.label.success', { success }), endedAt, now);
  else if (now < perfectAt + BANNER_MS)
    drawBanner(painter, layout, t('blocks.label.perfect'), perfectAt, now);
  else if (now < levelUpAt + BANNER_MS && !state.ending)
    drawBanner(painter, layout, t('blocks.label.level', { level: well.level }), levelUpAt, now);
}
