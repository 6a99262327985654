import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellAt, NO_CELL, pointName } from '#shared/core/grid';
import { Application } from './application';
import { describeBoard, describeLines, type SpokenBoard } from './board-speech';
import { usePlatform } from './context';
import { useListener } from './use-listener';

/** Where the pointer is, in cells from the board's top left corner. */
export interface BoardPointer {
  cell: number;
  x: number;
  y: number;
  isTouch: boolean;
}

interface Props extends SpokenBoard {
  label: string;
  style: Record<string, string>;
  describe(cell: number): string;
  /** What is read after the whole board. */
  describeRest?(): string;
  /** The last move. A screen reader is told of a long line that it makes, which the eye would see at once. */
  lastCell?: number;
  /** Leaves the arrows to the screen. Enter then only calls for the cursor. */
  isIdle?: boolean;
  /** The keyboard's cursor, or `NO_CELL` while the pointer is in use. */
  onCursor(cell: number): void;
  onChoose(cell: number): void;
  onCancel?(): void;
  onPress(pointer: BoardPointer, clicks: number): void;
  /** Null when the pointer has left. */
  onPoint(pointer: BoardPointer | null): void;
  onRelease?(pointer: BoardPointer): void;
}

export const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const LONG_LINE = 3;

/** A cell's name has its point. A screen reader's own row numbers count from the top, and would contradict it. */
const NO_COORDINATES = { 'aria-rowindextext': '\u00a0', 'aria-colindextext': '\u00a0' };

function isInField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** An invisible grid over a square board. It takes the pointer and the keys, and is what a screen reader reads. */
export function BoardGrid(props: Props): VNode {
  const { announcer, modals, settings, t } = usePlatform();
  const { label, size, style, lastCell = NO_CELL } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(Math.floor(size / 2) * (size + 1));
  // Until the first key, a screen reader names the board. On a cell, it would read the whole row.
  const [hasCursor, setHasCursor] = useState(false);
  const isOpen = !modals.isOpen;
  useLayoutEffect(() => {
    if (isOpen) grid.current?.focus();
    else setHasCursor(false);
    if (props.isIdle) props.onCursor(NO_CELL);
  }, [isOpen]);

  useLayoutEffect(() => {
    const lines = lastCell !== NO_CELL && lastCell !== cursor && describeLines(t, props, lastCell, LONG_LINE);
    if (lines) announcer.say(`${pointName(lastCell, size)}: ${lines}`);
  }, [lastCell]);

  const locate = (event: MouseEvent): BoardPointer => {
    const { clientX, clientY } = event;
    const { left, top, width } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const x = ((clientX - left) / width) * size;
    const y = ((clientY - top) / width) * size;
    const isTouch = event instanceof PointerEvent && event.pointerType === 'touch';
    return { cell: cellAt(Math.floor(x), Math.floor(y), size), x, y, isTouch };
  };

  const press = (event: MouseEvent): void => {
    const pointer = locate(event);
    if (pointer.cell === NO_CELL) return;
    setCursor(pointer.cell);
    props.onCursor(NO_CELL);
    props.onPress(pointer, event.detail);
    settings.learn('board.pointer');
  };

  // The arrows also work after a click on a toolbar button has taken the focus.
  useListener('keydown', (event) => {
    if (!isOpen || isInField(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = props.isIdle ? undefined : STEPS[event.key];
    const isOnBoard = event.target instanceof Element && event.target.matches('.board-grid, body, h1');
    if (step) {
      const next = cellAt((cursor % size) + step[0], Math.floor(cursor / size) + step[1], size);
      if (next !== NO_CELL) setCursor(next);
      props.onCursor(next === NO_CELL ? cursor : next);
      grid.current?.focus();
      settings.learn('board.arrows');
    } else if (isOnBoard && (event.key === 'Enter' || event.key === ' ')) {
      props.onCursor(cursor);
      if (props.isIdle) grid.current?.focus();
      if (!event.repeat && !props.isIdle) props.onChoose(cursor);
      settings.learn('board.choose');
    } else if (event.key === 'Escape') props.onCancel?.();
    else if (event.code === 'KeyB')
      announcer.say(`${describeBoard(t, props)} ${props.describeRest?.() ?? ''}`);
    else return;
    if (step || event.key === 'Enter' || event.key === ' ') setHasCursor(true);
    event.preventDefault();
  });

  const indices = Array.from({ length: size }, (_, index) => index);
  return (
    <Application>
      <div
        ref={grid}
        class="board-grid"
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-description={t('board.keys')}
        aria-activedescendant={hasCursor ? `cell-${cursor}` : undefined}
        style={style}
        onFocus={({ currentTarget, relatedTarget }) => {
          if (relatedTarget) setHasCursor(false);
          if (relatedTarget && currentTarget.matches(':focus-visible')) props.onCursor(cursor);
        }}
        onBlur={() => props.onCursor(NO_CELL)}
        onPointerDown={(event: TargetedPointerEvent<HTMLDivElement>) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          if (event.pointerType === 'mouse') return;
          event.preventDefault();
          press(event);
        }}
        // Only a mouse event counts the clicks of a double click.
        onMouseDown={(event) => {
          if (event.button === 0) press(event);
        }}
        onPointerMove={(event) => props.onPoint(locate(event))}
        onPointerLeave={() => props.onPoint(null)}
        onPointerUp={(event) => props.onRelease?.(locate(event))}
        // A screen reader clicks a cell with no pointer.
        onClick={(event) => {
          const { target } = event;
          const hasPointer = event instanceof PointerEvent && event.pointerType !== '';
          if (!hasPointer && target instanceof HTMLElement && target.dataset.cell)
            props.onChoose(Number(target.dataset.cell));
        }}
      >
        {indices.map((row) => (
          <div role="row" key={row}>
            {indices.map((column) => {
              const cell = row * size + column;
              return (
                <div
                  role="gridcell"
                  key={cell}
                  id={`cell-${cell}`}
                  data-cell={cell}
                  aria-label={`${pointName(cell, size)}, ${props.describe(cell)}`}
                  aria-description={describeLines(t, props, cell)}
                  {...NO_COORDINATES}
                />
              );
            })}
          </div>
        ))}
      </div>
    </Application>
  );
}
