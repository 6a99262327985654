import { signal } from '@preact/signals';
import { NO_CELL } from '#shared/core/grid';
import { routesFrom } from '#shared/lines/rules/board';
import { moveName, type LinesTypes } from '#shared/lines/rules/position';
import type { Match } from '#shared/play/match';
import type { BoardPointer } from '../../../ui/board-grid';
import type { Selection } from '../view/selection';

/** How far a pressed ball must be pulled, in cells, before it follows the pointer. */
const DRAG_THRESHOLD = 0.25;

interface Callbacks {
  onPick(cell: number, reachableCells: number): void;
  onMove(move: string): void;
  onNoPath(): void;
}

/** Turns clicks, drags and keys into moves. */
export class BallInput {
  readonly selection = signal<Selection | null>(null);
  readonly hover = signal(NO_CELL);
  private grip: { from: BoardPointer; wasSelected: boolean } | null = null;

  constructor(
    private readonly match: Pick<Match<LinesTypes>, 'state' | 'status'>,
    private readonly callbacks: Callbacks,
  ) {}

  /** A press of Enter: it picks a ball up, puts it back, or moves it. */
  choose(cell: number): void {
    if (cell === this.selection.value?.cell) this.deselect();
    else this.touch(cell);
  }

  deselect(): void {
    this.grip = null;
    this.selection.value = null;
  }

  press(pointer: BoardPointer, clicks: number): void {
    const wasSelected = pointer.cell === this.selection.value?.cell && clicks < 2;
    this.touch(pointer.cell);
    this.grip = pointer.cell === this.selection.value?.cell ? { from: pointer, wasSelected } : null;
  }

  point(pointer: BoardPointer | null): void {
    const { grip } = this;
    const selection = this.selection.value;
    this.hover.value = pointer?.cell ?? NO_CELL;
    if (!pointer || !grip || !selection) return;
    if (selection.draggedTo || Math.hypot(pointer.x - grip.from.x, pointer.y - grip.from.y) > DRAG_THRESHOLD)
      this.selection.value = { ...selection, draggedTo: pointer };
  }

  release(pointer: BoardPointer): void {
    const { grip } = this;
    const selection = this.selection.value;
    this.grip = null;
    if (!grip || !selection) return;
    if (!selection.draggedTo) {
      if (grip.wasSelected) this.deselect();
      return;
    }
    this.selection.value = {
      ...selection,
      draggedTo: null,
      dropped: { from: pointer, at: performance.now() },
    };
    if (this.match.state.board[pointer.cell] === 0) this.touch(pointer.cell);
  }

  private touch(cell: number): void {
    const { match, callbacks } = this;
    const { board } = match.state;
    const selection = this.selection.value;
    if (match.status.isOver || match.status.isWatching) return;
    if (board[cell] !== 0) {
      const reachable = routesFrom(board, cell);
      this.selection.value = { cell, since: performance.now(), reachable, draggedTo: null, dropped: null };
      callbacks.onPick(cell, reachable.size);
    } else if (selection?.reachable.has(cell)) callbacks.onMove(moveName(selection.cell, cell));
    else if (selection) callbacks.onNoPath();
  }
}
