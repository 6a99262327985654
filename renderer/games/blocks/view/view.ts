import type { Field } from '#shared/blocks/rules/field';
import type { Placement } from '#shared/blocks/rules/placement';
import { winsAfter } from '#shared/blocks/rules/results';
import type { BlocksEvent, BlocksState, BlocksTypes, Well } from '#shared/blocks/rules/well';
import type { Meta } from '#shared/core/meta';
import { seatName } from '#shared/play/seat-name';
import type { Size, SpritePainter } from '../../../platform/stage/sprite-painter';
import { BaseView } from '../../common/base-view';
import { perKey } from '../../common/per-key';
import type { ViewProps } from '../../contract';
import { drawCallouts } from '../hud/callouts';
import { readoutsOf, type Readout } from '../hud/readouts';
import { drawName, drawSidePanels } from '../hud/side-panels';
import { drawBackdrop } from './backdrop';
import { drawClearOutline } from './clear-picture';
import { cropped } from './crop';
import { Effects } from './effects';
import { layOut, type WellLayout } from './layout';
import { drawMarks, drawOutline } from './marks';
import { drawCountdown, drawPausePicture } from './overlays';
import { isCalm } from './style';
import { Tiles } from './tiles';
import { drawWell } from './well';

/** What is drawn over the well. `lines` describe the keys that work in a pause. */
export type Overlay =
  | { kind: 'none' | 'ended' }
  | { kind: 'countdown'; count: number }
  | { kind: 'paused'; lines: readonly string[] };

interface Props extends ViewProps<BlocksTypes> {
  meta: Meta;
  /** The well alone, without the panels beside it. */
  isBare: boolean;
  /** Names clears in everyday words. */
  isPlain: boolean;
  /** A placement to outline in the first well. */
  outline: Placement | null;
  /** The pieces of a perfect clear that are still to place in it. */
  clearOutline: Field | null;
  /** These three change with the clock, so they are read in every frame. */
  overlay: () => Overlay;
  /** Readouts to show under the main one. */
  comparison: () => Readout[];
  /** The figures of speed and finesse. */
  rates: ((well: Well, state: BlocksState) => Readout[]) | null;
  /** The keys that are down, for a replay. */
  showsKeys: boolean;
}

const DEFAULTS: Omit<Props, 'state'> = {
  marks: [],
  highlights: [],
  meta: {},
  isBare: false,
  isPlain: false,
  outline: null,
  clearOutline: null,
  overlay: () => ({ kind: 'none' }),
  comparison: () => [],
  rates: null,
  showsKeys: false,
};

export class BlocksView extends BaseView<BlocksTypes, Props> {
  private readonly tilesBySize = perKey<SpritePainter, (Tiles | undefined)[]>(() => []);
  private effects: Effects[] = [];
  private hasEnded = false;

  constructor(props: Partial<Props> & Pick<Props, 'state'>, requestFrame?: () => void) {
    super({ ...DEFAULTS, ...props }, requestFrame);
    this.reset();
  }

  layout(size: Size): WellLayout[] {
    const { spec, wells } = this.shownState(size);
    return layOut(size, spec, wells.length, this.props.isBare);
  }

  draw(painter: SpritePainter, now: number): boolean {
    const state = this.shownState(painter.size);
    const overlay = this.props.overlay();
    const layouts = this.layout(painter.size);
    if (!this.props.isBare && layouts.length === 1) drawBackdrop(painter, layouts[0]);
    layouts.forEach((layout, seat) => {
      const { cell, well } = layout;
      const tiles = (this.tilesBySize(painter)[cell] ??= new Tiles(painter, cell));
      const recoil = isCalm(painter.look) ? 0 : Math.round(cell * this.effects[seat].recoilAt(now));
      if (!this.props.isBare) this.drawBeside(tiles, layout, state.wells[seat], overlay, now);
      if (overlay.kind === 'paused') drawPausePicture(tiles, layout, overlay.lines);
      else
        this.drawBoard(
          tiles,
          { ...layout, well: { ...well, y: well.y + recoil } },
          state,
          seat,
          overlay,
          now,
        );
    });
    return this.effects.some((effects) => effects.isAnimating(now));
  }

  protected onState(events: readonly BlocksEvent[], previous: BlocksState): void {
    const { state } = this.props;
    // Play changes a state in place, so a different object means an undo or a seek.
    if (state !== previous) this.reset();
    const now = performance.now();
    const isLine = this.props.marks.some(({ number }) => number !== undefined);
    for (const event of events) this.effects[event.seat].add(event, now, isLine);
    if (!state.ending || this.hasEnded) return;
    this.hasEnded = true;
    for (const effects of this.effects) effects.end(now);
  }

  private reset(): void {
    const { state } = this.props;
    this.effects = state.wells.map(({ seat }) => new Effects(state, seat));
    this.hasEnded = state.ending !== null;
  }

  private shownState(size: Size): BlocksState {
    const { state, isBare } = this.props;
    return isBare ? cropped(state, size) : state;
  }

  private drawBoard(
    tiles: Tiles,
    layout: WellLayout,
    state: BlocksState,
    seat: number,
    overlay: Overlay,
    now: number,
  ): void {
    const { marks, highlights, outline, clearOutline, isBare } = this.props;
    const effects = this.effects[seat];
    const isReview = marks.some(({ kind }) => kind !== 'hint');
    const shows = overlay.kind === 'countdown' ? 'stack' : isReview ? 'piece' : 'ghost';
    drawWell(tiles, layout, state, state.wells[seat], effects, now, { shows, isBare });
    if (overlay.kind === 'countdown') drawCountdown(tiles.painter, layout, overlay.count);
    if (overlay.kind !== 'none') return;
    const isClearing = effects.fieldBeforeClear(now) !== null;
    const own = marks.filter((mark) => (mark.seat ?? 0) === seat);
    if (outline && seat === 0) drawOutline(tiles, layout, state.spec, outline);
    drawMarks(
      tiles,
      layout,
      { state, marks: own, highlights: seat === 0 ? highlights : [] },
      seat,
      isClearing,
    );
    if (clearOutline && !isClearing) drawClearOutline(tiles, layout, clearOutline);
  }

  private drawBeside(tiles: Tiles, layout: WellLayout, well: Well, overlay: Overlay, now: number): void {
    const { state, meta, comparison, rates, showsKeys, hidesFigures, isPlain } = this.props;
    const { painter, cell } = tiles;
    const { t } = painter.look;
    const { seat } = well;
    const effects = this.effects[seat];
    const uncounted = painter.look.reducedMotion ? 0 : effects.uncountedPoints(now);
    const counted = uncounted > 0 ? { ...well, score: Math.max(0, well.score - uncounted) } : well;
    const free = drawSidePanels(tiles, layout, state, well, {
      hidesPieces: overlay.kind === 'paused',
      isCountingDown: overlay.kind === 'countdown',
      readouts: hidesFigures ? [] : readoutsOf(state, counted, t),
      comparison: comparison(),
      rates: rates?.(well, state) ?? [],
      showsKeys,
    });
    drawCallouts(painter, free, cell, state, well, effects, isPlain, now);
    const { opponent } = state.rules;
    if (!opponent) return;
    const players = (state.isTranscript ? meta.players : null) ?? [{}, { level: opponent.level }];
    drawName(painter, layout, seatName(t, players, seat), winsAfter(state, meta)[seat], opponent.wins);
  }
}
