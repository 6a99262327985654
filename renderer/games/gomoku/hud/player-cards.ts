// Each player's bowl, name, status and clock, beside the board or above it.
import type { Player } from '#shared/core/meta';
import { isInOpening, seatToAct, stepProgress, type GomokuState } from '#shared/gomoku/rules/position';
import { BLACK, colorOf, WHITE, type Stone } from '#shared/gomoku/rules/stones';
import { seatName } from '#shared/play/seat-name';
import { formatDuration } from '#shared/text/duration';
import { drawFigure, drawText } from '../../../platform/stage/lettering';
import { drawRimGlow } from '../../../platform/stage/rim-glow';
import { drawPanel, type Point } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { woodRadius } from '../view/art';
import type { Layout } from '../view/layout';
import { bowlTexture } from './bowl';
import { timePressureOf, statusOf } from './status';

export interface PlayerCards {
  players: readonly Player[];
  /** The game is being played, so a computer that is to move is thinking. */
  isLive?: boolean;
  /** The position is only shown, so nobody is to move. */
  isStill?: boolean | undefined;
  /** There are buttons around the board. */
  hasButtons?: boolean;
  /** Each seat's time left. */
  timeOf?: ((seat: number) => number) | undefined;
}

interface Card {
  /** Both colours during Swap2, when nobody has one yet. */
  stones: Stone[];
  name: string;
  status: string;
  isActive: boolean;
  clock: { text: string; isLow: boolean } | null;
}

function cardOf(
  { look: { t } }: SpritePainter,
  state: GomokuState,
  { players, isLive = false, isStill, timeOf }: PlayerCards,
  stone: Stone,
): Card {
  const seat = stone === BLACK ? state.blackSeat : 1 - state.blackSeat;
  const isComputer = isLive && players.at(seat)?.level !== undefined;
  const status = isStill && !state.ending ? 'waiting' : statusOf(state, seat, isComputer);
  const hasColors = !isInOpening(state) || stepProgress(state) !== null;
  const ms = timeOf && Math.max(0, timeOf(seat));
  return {
    stones: hasColors ? [stone] : [BLACK, WHITE],
    name: seatName(t, players, seat),
    status: t('gomoku.status', { status }) || (hasColors ? t('gomoku.color', { color: colorOf(stone) }) : ''),
    isActive: ['toMove', 'thinking', 'won'].includes(status),
    clock:
      ms === undefined
        ? null
        : { text: formatDuration(Math.ceil(ms / 1000) * 1000), isLow: timePressureOf(ms) > 0 },
  };
}

/** A ring marks the player to move, and the winner. */
function drawBowl(painter: SpritePainter, { x, y }: Point, diameter: number, cell: number, card: Card): void {
  const { theme } = painter.look;
  painter.put(bowlTexture(painter, card.stones, Math.round(diameter), Math.round(cell)), x, y, {
    anchorX: 0.5,
  });
  if (!card.isActive) return;
  const borderWidth = Math.max(2, Math.round(diameter / 55));
  const side = 2 * Math.round(diameter * 0.53 + borderWidth);
  const border = card.clock?.isLow ? theme.danger : theme.accent;
  drawPanel(
    painter,
    { x: x - side / 2, y: y - side / 2, width: side, height: side },
    { radius: side / 2, border, borderWidth },
  );
}

/** A clock that is running low has its colours reversed. */
function drawClock(painter: SpritePainter, { x, y }: Point, height: number, { clock, isActive }: Card): void {
  if (!clock) return;
  const { theme } = painter.look;
  const width = height * 2.3;
  const [fill, color] = clock.isLow
    ? [theme.danger, theme.background]
    : [theme.panel, isActive ? theme.text : theme.muted];
  drawPanel(
    painter,
    { x: x - width / 2, y: y - height / 2, width, height },
    { radius: height * 0.28, fill, border: clock.isLow ? fill : theme.border },
  );
  drawFigure(painter, clock.text, x, y, { size: height * 0.62, color, align: 0.5, maxWidth: width * 0.86 });
}

function drawLabels(
  painter: SpritePainter,
  { x, y }: Point,
  size: number,
  card: Card,
  style: { align: number; maxWidth: number },
): void {
  const { theme } = painter.look;
  drawText(painter, card.name, x, y, { ...style, size, weight: 700, color: theme.text });
  const color = card.isActive ? theme.accentText : theme.muted;
  drawText(painter, card.status, x, y + size * 1.2, {
    ...style,
    size: Math.max(size * 0.72, 11 * painter.size.scale),
    color,
  });
}

/** `side` is -1 for the left and 1 for the right. */
function drawBeside(painter: SpritePainter, { wood, cell }: Layout, side: number, card: Card): void {
  const unit = wood.height / 32;
  const diameter = Math.min(wood.x * 0.72, 10 * unit);
  const x =
    wood.x + wood.width / 2 + side * (wood.width / 2 + Math.min(wood.x / 2, diameter / 2 + 3.5 * unit));
  const y = wood.y + (card.clock ? 11.5 : 13) * unit;
  const below = y + diameter * 0.55 + 1.5 * unit;
  drawBowl(painter, { x, y }, diameter, Math.min(cell * 0.85, diameter / 4.6), card);
  drawLabels(painter, { x, y: below }, unit * 1.3, card, { align: 0.5, maxWidth: diameter * 1.3 });
  drawClock(painter, { x, y: below + 4.1 * unit }, unit * 2.6, card);
}

function drawAbove(painter: SpritePainter, { wood }: Layout, side: number, card: Card): void {
  const unit = wood.height / 32;
  const at = (units: number): number => wood.x + wood.width / 2 + side * (16 - units) * unit;
  const y = wood.y - 2.4 * unit;
  drawBowl(painter, { x: at(1.7), y }, unit * 3, unit * 1.15, card);
  const style = { align: side < 0 ? 0 : 1, maxWidth: unit * (card.clock ? 6.6 : 11.5) };
  drawLabels(painter, { x: at(4.1), y: y - 0.65 * unit }, unit * 1.15, card, style);
  drawClock(painter, { x: at(13.3), y }, unit * 2.05, card);
}

export function drawPlayers(
  painter: SpritePainter,
  layout: Layout,
  state: GomokuState,
  cards: PlayerCards,
): void {
  if (!layout.cards) return;
  const draw = layout.cards === 'beside' ? drawBeside : drawAbove;
  draw(painter, layout, -1, cardOf(painter, state, cards, BLACK));
  draw(painter, layout, 1, cardOf(painter, state, cards, WHITE));
  // The eyes of a player who is short of time are on the board.
  const seat = seatToAct(state);
  const timePressure =
    state.ending || cards.players.at(seat)?.level ? 0 : timePressureOf(cards.timeOf?.(seat) ?? Infinity);
  const style = { radius: woodRadius(layout), width: layout.rim * 0.16, color: '#ff4a26' };
  drawRimGlow(painter, layout.wood, { ...style, alpha: Math.sqrt(timePressure) });
}
