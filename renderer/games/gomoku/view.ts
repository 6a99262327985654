import { NO_CELL } from '#shared/core/grid';
import type { GomokuEvent, GomokuState, GomokuTypes } from '#shared/gomoku/position';
import { BLACK, colorOf, EMPTY, WHITE, type Stone } from '#shared/gomoku/rules';
import { drawText } from '../../stage/lettering';
import { easeOut, mix, progress } from '../../stage/motion';
import type { Pen, Size } from '../../stage/pen';
import { drawDisc, drawPanel, drawStroke, type Box, type Point } from '../../stage/shapes';
import type { View } from '../contract';
import { BOARD_INK, boardTexture, lineWidth, stoneTexture, WOOD, type BoardMeasures } from './art';

const PLACE_MS = 130;
const STROKE_MS = 250;

interface Layout extends BoardMeasures {
  /** The cells, without the rim. */
  grid: Box;
}

export class GomokuView implements View<GomokuTypes> {
  /** The legal point under the pointer. */
  hover = NO_CELL;
  cursor = NO_CELL;
  private state: GomokuState;
  private placedAt = -Infinity;

  /** A bare view is the board alone. */
  constructor(
    state: GomokuState,
    private readonly isBare = false,
  ) {
    this.state = state;
  }

  show(state: GomokuState, events: readonly GomokuEvent[]): void {
    this.state = state;
    this.placedAt = events.length > 0 ? performance.now() : -Infinity;
  }

  layout({ width, height }: Size): Layout {
    const { size } = this.state.rules;
    const room = Math.min(height, this.isBare ? width : width * 0.66);
    const rim = Math.round(room * 0.036);
    const cell = Math.floor((room - 3.2 * rim) / size);
    const side = size * cell;
    return {
      size,
      cell,
      rim,
      grid: {
        x: Math.round((width - side) / 2),
        y: Math.round((height - side) / 2 - rim * 0.2),
        width: side,
        height: side,
      },
    };
  }

  draw(pen: Pen, now: number): boolean {
    const layout = this.layout(pen.size);
    const { size, cell, rim, grid } = layout;
    const { board, lastCell, ending, toMove } = this.state;
    const middle = Math.floor((cell - lineWidth(cell)) / 2) + lineWidth(cell) / 2;
    const centre = (index: number): Point => ({
      x: grid.x + (index % size) * cell + middle,
      y: grid.y + Math.floor(index / size) * cell + middle,
    });
    const putStone = (index: number, stone: Stone, alpha: number, scaleX: number): void => {
      const { x, y } = centre(index);
      pen.put(stoneTexture(pen, stone, cell), x, y, { anchorX: 0.5, alpha, scaleX });
    };

    pen.put(boardTexture(pen, layout, !this.isBare), grid.x - 2 * rim, grid.y - 2 * rim);
    const placed = easeOut(progress(now, this.placedAt, PLACE_MS));
    board.forEach((stone, index) => {
      if (stone !== EMPTY && index !== lastCell) putStone(index, stone as Stone, 1, 1);
    });
    if (lastCell !== NO_CELL) {
      putStone(
        lastCell,
        board[lastCell] as Stone,
        mix(0.5, 1, placed),
        pen.look.reducedMotion ? 1 : mix(1.22, 1, placed),
      );
      drawDisc(
        pen,
        centre(lastCell),
        cell * 0.26,
        board[lastCell] === BLACK ? pen.look.theme.accent : '#c96f00',
        placed,
      );
    }
    const ghost = this.cursor === NO_CELL ? this.hover : this.cursor;
    if (!ending && board[ghost] === EMPTY) putStone(ghost, toMove, 0.5, 1);
    if (this.cursor !== NO_CELL) {
      const { x, y } = centre(this.cursor);
      const side = cell * 1.14;
      drawPanel(
        pen,
        { x: x - side / 2, y: y - side / 2, width: side, height: side },
        { radius: cell * 0.26, border: BOARD_INK, borderWidth: Math.max(2, Math.round(cell / 14)) },
      );
    }
    if (ending?.line) {
      const traced = easeOut(progress(now, this.placedAt + PLACE_MS / 2, STROKE_MS));
      drawStroke(
        pen,
        centre(ending.line[0]),
        centre(ending.line[ending.line.length - 1]),
        cell * 0.17,
        traced,
      );
    }
    if (!this.isBare) for (const stone of [BLACK, WHITE] as const) this.drawPlayer(pen, layout, stone);
    return now < this.placedAt + PLACE_MS + STROKE_MS;
  }

  private drawPlayer(pen: Pen, { grid, rim }: Layout, stone: Stone): void {
    const { theme, t } = pen.look;
    const { ending, toMove } = this.state;
    const unit = grid.height / 30;
    const margin = grid.x - rim;
    const width = Math.min(margin - 1.6 * unit, 8 * unit);
    const away = Math.min(margin / 2, width / 2 + 2 * unit);
    const x = stone === BLACK ? margin - away : pen.size.width - margin + away;
    const top = grid.y + grid.height / 2 - 4.2 * unit;
    const isActive = ending ? ending.winner === colorOf(stone) : toMove === stone;
    const status = ending
      ? ending.winner === 'draw'
        ? 'draw'
        : isActive
          ? 'won'
          : 'lost'
      : isActive
        ? 'toMove'
        : 'waiting';
    drawPanel(
      pen,
      { x: x - width / 2, y: top, width, height: 8.4 * unit },
      {
        radius: unit * 0.8,
        fill: theme.panel,
        border: isActive ? theme.accent : theme.border,
        borderWidth: Math.round(pen.size.scale * (isActive ? 2 : 1)),
      },
    );
    drawDisc(pen, { x, y: top + 2.8 * unit }, unit * 3.8, WOOD);
    pen.put(stoneTexture(pen, stone, Math.round(unit * 3)), x, top + 2.8 * unit, { anchorX: 0.5 });
    const style = { align: 0.5, maxWidth: width - unit };
    drawText(pen, t('gomoku.color', { color: colorOf(stone) }), x, top + 5.7 * unit, {
      ...style,
      size: unit * 1.1,
      weight: 700,
      color: theme.text,
    });
    drawText(pen, t('gomoku.status', { status }), x, top + 7.1 * unit, {
      ...style,
      size: unit * 0.85,
      color: isActive ? theme.accentText : theme.muted,
    });
  }
}
