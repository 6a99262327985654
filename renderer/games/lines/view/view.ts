import { NO_CELL } from '#shared/core/grid';
import { drawPalette, type BallColor } from '#shared/lines/palette';
import { cellsOfMove, type LinesEvent, type LinesTypes } from '#shared/lines/rules/position';
import type { Size, SpritePainter } from '../../../platform/stage/sprite-painter';
import { BaseView } from '../../common/base-view';
import type { ViewProps } from '../../contract';
import { drawBalls, drawMarkers, drawTraveller, SQUASH_MS } from './balls';
import { drawBoard } from './board';
import { drawClears, drawRipples, drawTraces, endOf } from './clears';
import { drawEnding } from './ending';
import type { Frame } from './frame';
import { drawFigures, drawNextBalls } from './header';
import { dimAround, drawHighlights } from './highlights';
import { layOut, type Layout } from './layout';
import { drawCoordinates, drawMarks } from './marks';
import { drawRivals } from './rivals/rivals';
import type { Contest } from './rivals/standing';
import { drawReach, drawSelected, outlineCell, type Selection } from './selection';
import { ENDING_MS, planTimeline, type Clear } from './timeline';

/** The crown may still be flying for this long after a clear has ended. */
const LINGER_MS = 1000;

interface Props extends ViewProps<LinesTypes> {
  /** Determines the ball colours. */
  seed: number;
  isBare: boolean;
  selection: Selection | null;
  cursor: number;
  hover: number;
  /** For a game that is being played. */
  contest: Contest | null;
  /** Lines whose stroke stays, in a still picture. */
  traced: readonly number[][];
}

const DEFAULTS: Omit<Props, 'state' | 'seed'> = {
  marks: [],
  highlights: [],
  isBare: false,
  selection: null,
  cursor: NO_CELL,
  hover: NO_CELL,
  contest: null,
  traced: [],
};

export class LinesView extends BaseView<LinesTypes, Props> {
  readonly palette: BallColor[];
  private timeline = planTimeline([], -Infinity);
  private clears: Clear[] = [];

  constructor(props: Partial<Props> & Pick<Props, 'state' | 'seed'>, requestFrame?: () => void) {
    super({ ...DEFAULTS, ...props }, requestFrame);
    this.palette = drawPalette(props.seed);
  }

  layout(size: Size): Layout {
    return layOut(size, this.props.isBare, this.props.contest !== null);
  }

  draw(painter: SpritePainter, now: number): boolean {
    const { palette, timeline, clears } = this;
    const { state, selection, cursor, hover, isBare, hidesFigures, contest, marks, highlights } = this.props;
    const layout = this.layout(painter.size);
    const frame: Frame = { painter, layout, now, state, palette, timeline, clears };
    drawBoard(frame, !isBare);
    drawRipples(frame);
    if (selection) drawReach(frame, selection, cursor === NO_CELL ? hover : cursor);
    drawBalls(frame, selection?.cell);
    if (marks.length + highlights.length > 0) this.drawReview(frame);
    else if (state.over && !isBare) drawEnding(frame);
    outlineCell(frame, cursor, painter.look.theme.text);
    if (!isBare) drawNextBalls(frame);
    if (!isBare && !hidesFigures) drawFigures(frame, contest?.record?.value);
    const rivalsMove = contest !== null && layout.hasPedestals && drawRivals(frame, contest);
    drawTraveller(frame, selection?.cell);
    drawClears(frame);
    drawTraces(frame, this.props.traced);
    const ballMoves = selection !== null && drawSelected(frame, selection);
    const end = Math.max(timeline.settled + (state.over ? ENDING_MS : SQUASH_MS), ...clears.map(endOf));
    return rivalsMove || ballMoves || now < end;
  }

  /** A clear plays on under the next move, so that a quick player loses neither time nor the sight of it. */
  protected onState(events: readonly LinesEvent[]): void {
    const now = performance.now();
    const lingering = events.length > 0 ? this.clears.filter((clear) => now < endOf(clear) + LINGER_MS) : [];
    this.timeline = planTimeline(events, events.length > 0 ? now : -Infinity);
    this.clears = [...lingering, ...this.timeline.clears];
  }

  private drawReview(frame: Frame): void {
    const { painter, layout, timeline, now } = frame;
    const { marks, highlights, isBare, selection } = this.props;
    if (!isBare) drawCoordinates(painter, layout.grid);
    const moved = marks.flatMap(({ turn }) => cellsOfMove(turn));
    const changed = [...timeline.arrivals.keys(), ...timeline.clears.flatMap(({ group }) => group.cells)];
    // A player who picks a ball needs to see the board.
    if (!selection && (!isBare || highlights.length > 0))
      dimAround(frame, highlights, [...moved, ...changed]);
    // They describe the position after the move, so they wait for it.
    if (now >= timeline.settled) {
      drawHighlights(painter, layout.grid, highlights);
      drawMarks(frame, marks);
    }
    // Again, since neither the dimming nor an arrow may hide a ball that is about to land.
    drawMarkers(frame);
  }
}
