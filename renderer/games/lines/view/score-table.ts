// The picture in the help of what each length of line scores.
import { FIXED_PALETTE } from '#shared/lines/palette';
import { LINE_LENGTH, pointsFor, SIZE } from '#shared/lines/rules/rules';
import { drawText } from '../../../platform/stage/lettering';
import { drawPanel } from '../../../platform/stage/shapes';
import type { Scene } from '../../../platform/stage/sprite-painter';
import { ballTexture } from './art';

export const SCORED_LENGTHS = Array.from({ length: SIZE - LINE_LENGTH + 1 }, (_, row) => LINE_LENGTH + row);

/** In balls. */
const [WIDTH, ROW] = [12.4, 2.2];

export const scoreTable: Scene = {
  draw(painter) {
    const { width, height } = painter.size;
    const { theme, t } = painter.look;
    const unit = Math.min(width / WIDTH, height / (ROW * SCORED_LENGTHS.length));
    const left = (width - WIDTH * unit) / 2;
    SCORED_LENGTHS.forEach((length, row) => {
      const y = height / 2 + (row - (SCORED_LENGTHS.length - 1) / 2) * ROW * unit;
      const groove = { x: left, y: y - unit * 0.85, width: WIDTH * unit, height: unit * 1.7 };
      drawPanel(painter, groove, { radius: unit * 0.85, fill: theme.sunken });
      const ball = ballTexture(painter, FIXED_PALETTE, row + 1, Math.round(unit * 0.94));
      for (let place = 0; place < length; place++)
        painter.put(ball, left + (place + 0.9) * unit, y, { anchorX: 0.5 });
      const style = { size: unit * 1.05, weight: 800, color: theme.text, align: 1 };
      drawText(painter, t('hud.number', { value: pointsFor(length) }), left + (WIDTH - 0.6) * unit, y, style);
    });
    return false;
  },
};
