// What stands above the board: the next balls, and the figures on either side of them.
import type { MessageKey } from '#shared/text/phrase';
import { drawStat, drawText } from '../../../platform/stage/lettering';
import { easeOut, progress } from '../../../platform/stage/motion';
import { drawPanel } from '../../../platform/stage/shapes';
import { dangerOf, freeCellsShown, scoreShown } from './counts';
import { putBall, type Frame } from './frame';
import { inPixels } from './layout';
import { GROW_MS } from './timeline';

/** In cells from the board's top left corner. */
const MIDDLE = { x: 4.5, y: -0.87 };

export function drawNextBalls(frame: Frame): void {
  const { painter, layout, state, timeline, now } = frame;
  if (state.rules.arrivals === 'given' && state.next.length === 0) return;
  const { theme, t } = painter.look;
  const { cell } = layout;
  const { x, y } = inPixels(layout, MIDDLE);
  const isOver = state.over && now >= timeline.settled;
  const [width, height] = [cell * 2.4, cell * 0.84];
  drawPanel(
    painter,
    { x: x - width / 2, y: y - height / 2, width, height },
    { radius: height / 2, fill: theme.panel, border: isOver ? theme.accent : theme.border },
  );
  const style = { size: cell * 0.32, weight: 700, align: 0.5, maxWidth: cell * 2 };
  if (isOver) drawText(painter, t('gameOver.title'), x, y, { ...style, color: theme.text });
  if (state.over) return;
  const scale = timeline.arrivals.size > 0 ? easeOut(progress(now, timeline.settled - GROW_MS, GROW_MS)) : 1;
  state.next.forEach(({ color }, index) =>
    putBall(frame, color, { ...MIDDLE, x: MIDDLE.x + (index - 1) * 0.7 }, { diameter: 0.52, scale }),
  );
  // In a review's line, the balls after the announced ones are not known.
  if (state.next.length === 0) drawText(painter, '?    ?    ?', x, y, { ...style, color: theme.muted });
}

/** The score and the record are here only where there are no pedestals to bear them. */
export function drawFigures(frame: Frame, record: number | undefined): void {
  const { painter, layout, state } = frame;
  const { theme, t } = painter.look;
  const { cell, hasPedestals } = layout;
  const free = Math.round(freeCellsShown(frame));
  const put = (label: MessageKey, value: number, column: number, color = theme.text): void => {
    const { x, y } = inPixels(layout, { x: column, y: -1.22 });
    const stat = { label: t(label), value: t('hud.number', { value }), color };
    drawStat(painter, stat, x, y, cell * 0.48, column < MIDDLE.x ? 0 : 1, cell * (hasPedestals ? 3 : 1.5));
  };
  put('lines.hud.free', free, 9, dangerOf(free) > 0.7 ? theme.danger : theme.text);
  put('lines.hud.moves', state.turns, hasPedestals ? 0 : 7.1);
  if (hasPedestals) return;
  put('hud.score', Math.round(scoreShown(frame)), 0, theme.accentText);
  if (record !== undefined) put('lines.rivals.record', record, 1.7, theme.muted);
}
