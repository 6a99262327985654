import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from '@tanstack/virtual-core';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSize } from './use-size';

/** How far beyond the view rows are rendered. */
const OVERSCAN_REM = 20;

interface Props {
  class: string;
  label: string;
  count: number;
  /** The height of a row. Where rows vary it is a first guess, and each is measured. */
  rowRem: number;
  rowsVary?: boolean;
  /** Makes it a grid, with as many columns of at least this width as fit. */
  columnRem?: number;
  /** The item at the top at first, and an item to keep in view. */
  firstRow?: number;
  currentRow?: number;
  onScroll?: (topItem: number) => void;
  children: (index: number) => ComponentChildren;
}

/** A scrolling list that renders only the items near the view. */
export function VirtualList(props: Props): VNode {
  const { label, count, rowRem, rowsVary, columnRem, firstRow = 0, currentRow = -1, onScroll } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [, rerender] = useState({});
  const size = useSize(scroller);
  const rem = useMemo(() => parseFloat(getComputedStyle(document.documentElement).fontSize), [size]);
  const columns = size && columnRem ? Math.max(1, Math.floor(size.width / size.scale / rem / columnRem)) : 1;
  const rowHeight = Math.round(rowRem * rem);
  const isLaidOut = !columnRem || size !== null;
  const topItem = useRef(firstRow);
  const options: ConstructorParameters<typeof Virtualizer<HTMLDivElement, HTMLLIElement>>[0] = {
    count: isLaidOut ? Math.ceil(count / columns) : 0,
    overscan: Math.ceil(OVERSCAN_REM / rowRem),
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange({ range, isScrolling }) {
      rerender({});
      if (range && isScrolling) onScroll?.((topItem.current = range.startIndex * columns));
    },
  };
  const [list] = useState(() => new Virtualizer(options));
  list.setOptions(options);
  useMemo(() => rowsVary ?? list.measure(), [rowHeight]);
  useLayoutEffect(() => list._didMount(), []);
  useLayoutEffect(() => list._willUpdate());
  // The same item stays at the top when the window is resized.
  useLayoutEffect(() => {
    if (isLaidOut && !rowsVary) list.scrollToOffset(Math.floor(topItem.current / columns) * rowHeight);
  }, [isLaidOut, columns, rowHeight]);
  useLayoutEffect(() => {
    if (currentRow >= 0) list.scrollToIndex(Math.floor(currentRow / columns));
  }, [currentRow]);
  return (
    <div class={`virtual-list ${props.class}`} ref={scroller}>
      <ul style={{ height: `${list.getTotalSize()}px` }} aria-label={label}>
        {list.getVirtualItems().flatMap(({ index: row, start, size: height }) =>
          Array.from({ length: Math.min(columns, count - row * columns) }, (_, column) => (
            <li
              key={row * columns + column}
              ref={rowsVary ? list.measureElement : undefined}
              data-index={row}
              style={{
                top: `${start}px`,
                left: `${(100 * column) / columns}%`,
                width: `${100 / columns}%`,
                height: rowsVary ? undefined : `${height}px`,
              }}
              aria-posinset={row * columns + column + 1}
              aria-setsize={count}
            >
              {props.children(row * columns + column)}
            </li>
          )),
        )}
      </ul>
    </div>
  );
}
