// The trainer's well with its outline, and the picture of an opener.
import type { Diagram } from '#shared/blocks/openers/diagram';
import { tileOf, type Field } from '#shared/blocks/rules/field';
import { blocks } from '#shared/blocks/rules/game';
import type { Placement } from '#shared/blocks/rules/placement';
import type { BlocksEvent, BlocksState, BlocksTypes } from '#shared/blocks/rules/well';
import type { Scene, SpritePainter } from '../../../platform/stage/sprite-painter';
import { perKey } from '../../common/per-key';
import type { Mark } from '../../contract';
import { cornerOf } from '../view/layout';
import { Tiles } from '../view/tiles';
import { BlocksView } from '../view/view';
import type { Trainer } from './trainer';

const OUTLINE_ALPHA = 0.42;
const PICTURE_ROWS = 6;
/** Cleared rows stay in view for a moment, and the outline would be out of place on them. */
const CLEAR_MS = 120;

/** A state that shows only a field. It is over, so that a high stack is not marked as a danger. */
function showing(state: BlocksState, field: Field): BlocksState {
  return {
    ...state,
    ending: { reason: 'goal', seat: 0 },
    wells: [{ ...state.wells[0], field, active: null }],
  };
}

export function pictureOf(diagram: Diagram): Scene {
  const field = diagram.picture();
  const state = showing(blocks.begin({ rules: blocks.readRules({}), seed: 0 }), field);
  const visibleRows = Math.max(PICTURE_ROWS, field.stackHeight());
  return new BlocksView({ state: { ...state, spec: { ...state.spec, visibleRows } }, isBare: true });
}

function markOf(kind: Mark['kind'], placement: Placement): Mark<BlocksTypes> {
  return { kind, turn: { placement, spin: 'none', holds: false } };
}

export class TrainerScene implements Scene {
  readonly view: BlocksView;
  private readonly tilesBySize = perKey<SpritePainter, (Tiles | undefined)[]>(() => []);
  private clearedAt = -Infinity;

  constructor(
    private readonly trainer: Trainer,
    requestFrame: () => void,
  ) {
    this.view = new BlocksView({ state: trainer.state, hidesFigures: true }, requestFrame);
  }

  /** After a miss the well is as it was, with the wrong place and a right one. */
  show(events: readonly BlocksEvent[]): void {
    const { state, attempt } = this.trainer;
    const { verdict } = attempt;
    if (verdict.kind === 'missed') {
      const { played, better } = verdict;
      const marks = [markOf('played', played.placement), markOf('better', better)];
      this.view.set({ state: showing(state, played.before), marks });
      return;
    }
    if (events.some((event) => event.type === 'lock' && event.rows.length > 0))
      this.clearedAt = performance.now();
    this.view.set({ state, events, marks: [] });
  }

  update(now: number): boolean {
    return this.trainer.update(now);
  }

  draw(painter: SpritePainter, now: number): boolean {
    const isMoving = this.view.draw(painter, now);
    if (now < this.clearedAt + CLEAR_MS) return true;
    const { attempt, strength } = this.trainer.step.value;
    const [layout] = this.view.layout(painter.size);
    const tiles = (this.tilesBySize(painter)[layout.cell] ??= new Tiles(painter, layout.cell));
    // Beside the marks of a miss it is faint, and there even if it had faded.
    const alpha = OUTLINE_ALPHA * (attempt.verdict.kind === 'missed' ? 0.4 : strength);
    for (const { piece, cells } of alpha > 0 ? attempt.outline : [])
      for (const cell of cells)
        tiles.put(tileOf(piece, cells, cell), ...cornerOf(layout, ...cell), 'solid', alpha);
    return isMoving;
  }
}
