// The cards beside the board, one for each colour.
import type { Player } from '#shared/core/meta';
import { isInOpening, seatToAct, stepProgress, type GomokuState } from '#shared/gomoku/rules/position';
import { BLACK, colorOf, WHITE } from '#shared/gomoku/rules/stones';
import { seatName } from '#shared/play/seat-name';
import { formatDuration } from '#shared/text/duration';
import { drawFigure, drawText } from '../../../platform/stage/lettering';
import { drawDisc, drawPanel, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { stoneTexture, WOOD } from '../view/art';

const LOW_TIME_MS = 10_000;

export interface PlayerCards {
  players: readonly Player[];
  /** The game is being played, so a computer that is to move is thinking. */
  isLive?: boolean;
  /** Each seat's time left. */
  timeOf?: ((seat: number) => number) | undefined;
}

function statusOf(state: GomokuState, seat: number, isComputer: boolean): string {
  const { ending } = state;
  if (!ending) return seatToAct(state) !== seat ? 'waiting' : isComputer ? 'thinking' : 'toMove';
  return ending.winner === 'draw'
    ? 'draw'
    : (ending.winner === 'black') === (seat === state.blackSeat)
      ? 'won'
      : 'lost';
}

/** `board` includes the rim. During Swap2 nobody has a colour yet, so each card shows both stones. */
export function drawPlayers(
  painter: SpritePainter,
  board: Box,
  state: GomokuState,
  { players, isLive = false, timeOf }: PlayerCards,
): void {
  const { theme, t } = painter.look;
  const unit = board.height / 32;
  const width = Math.min(board.x - 1.6 * unit, 8 * unit);
  const offset = Math.min(board.x / 2, width / 2 + 2 * unit);
  const height = (timeOf ? 10.6 : 8.4) * unit;
  const top = board.y + (board.height - height) / 2 - 1.5 * unit;
  const hasColors = !isInOpening(state) || stepProgress(state) !== null;
  for (const stone of [BLACK, WHITE] as const) {
    const seat = stone === BLACK ? state.blackSeat : 1 - state.blackSeat;
    const x = stone === BLACK ? board.x - offset : board.x + board.width + offset;
    const status = statusOf(state, seat, isLive && players.at(seat)?.level !== undefined);
    const isActive = ['toMove', 'thinking', 'won'].includes(status);
    const border = {
      border: isActive ? theme.accent : theme.border,
      borderWidth: Math.round(painter.size.scale * (isActive ? 2 : 1)),
    };
    drawPanel(
      painter,
      { x: x - width / 2, y: top, width, height },
      { radius: unit * 0.8, fill: theme.panel, ...border },
    );
    const y = top + 2.8 * unit;
    drawDisc(painter, { x, y }, unit * 3.8, WOOD);
    if (hasColors) painter.put(stoneTexture(painter, stone, Math.round(unit * 3)), x, y, { anchorX: 0.5 });
    else
      for (const either of [BLACK, WHITE] as const)
        painter.put(
          stoneTexture(painter, either, Math.round(unit * 1.8)),
          x + (either - 1.5) * 1.5 * unit,
          y,
          {
            anchorX: 0.5,
          },
        );
    const style = { align: 0.5, maxWidth: width - unit };
    drawText(painter, seatName(t, players, seat), x, top + 5.7 * unit, {
      ...style,
      size: unit * 1.1,
      weight: 700,
      color: theme.text,
    });
    const color = hasColors ? t('gomoku.color', { color: colorOf(stone) }) : '';
    drawText(painter, t('gomoku.status', { status }) || color, x, top + 7.1 * unit, {
      ...style,
      size: unit * 0.85,
      color: isActive ? theme.accentText : theme.muted,
    });
    if (!timeOf) continue;
    const ms = Math.max(0, timeOf(seat));
    drawFigure(painter, formatDuration(Math.ceil(ms / 1000) * 1000), x, top + 9 * unit, {
      ...style,
      size: unit * 1.6,
      color: ms < LOW_TIME_MS ? theme.danger : theme.text,
    });
  }
}
