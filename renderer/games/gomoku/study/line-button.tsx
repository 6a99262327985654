import type { ComponentChildren, VNode } from 'preact';

export interface LineHandlers {
  /** Null when the pointer or the focus has left. */
  onPoint: (cells: number[] | null) => void;
  onChoose: (cells: number[]) => void;
}

/** A line of moves, which is shown on the board while it is pointed at. */
export function LineButton({
  cells,
  onPoint,
  onChoose,
  children,
}: LineHandlers & { cells: number[]; children: ComponentChildren }): VNode {
  return (
    <button
      type="button"
      onClick={() => onChoose(cells)}
      onPointerEnter={() => onPoint(cells)}
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(cells)}
      onBlur={() => onPoint(null)}
    >
      {children}
    </button>
  );
}
