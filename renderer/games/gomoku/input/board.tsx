import type { ComponentChildren, VNode } from 'preact';
import { NO_CELL } from '#shared/core/grid';
import type { GomokuState } from '#shared/gomoku/rules/position';
import { colorOf, EMPTY, type Stone } from '#shared/gomoku/rules/stones';
import { BoardGrid } from '../../../ui/board-grid';
import { overBox, StageHost } from '../../../ui/stage-host';
import { useHost } from '../../common/host';
import type { GomokuView } from '../view/view';
import { describeEmptyPoint } from './legal-point';

interface Props {
  view: GomokuView;
  state: GomokuState;
  onChoose: (cell: number) => void;
  /** What a screen reader says of a point after its stone. */
  remarksOn?: (cell: number) => string[];
  /** For a screen with its own use for the arrows. They are the board's only from Tab or Enter until Esc. */
  cursor?: { isShown: boolean; onChange: (isShown: boolean) => void };
  /** Controls for the margins, which know their width as `--margin`. */
  children?: ComponentChildren;
}

/** The board on the stage, under the grid that takes the pointer and the keys. */
export function Board({ view, state, onChoose, remarksOn, cursor, children }: Props): VNode {
  const { t } = useHost();
  const { size } = state.rules;
  const nameOf = (stone: number): string => t('gomoku.color', { color: colorOf(stone as Stone) });
  const describe = (cell: number): string =>
    state.board[cell] === EMPTY ? t(describeEmptyPoint(state, cell)) : nameOf(state.board[cell]);
  const moveCursor = (cell: number): void => {
    view.set({ cursor: cell });
    cursor?.onChange(cell !== NO_CELL);
  };
  return (
    <StageHost
      scene={view}
      overlay={(stageSize) => {
        const { grid, rim, wood, cards } = view.layout(stageSize);
        return (
          <>
            <BoardGrid
              key={size}
              label={t('gomoku.board')}
              size={size}
              cells={state.board}
              nameOf={nameOf}
              lastCell={state.lastCell}
              style={overBox(grid, stageSize)}
              describe={(cell) => [describe(cell), ...(remarksOn?.(cell) ?? [])].join(', ')}
              isIdle={cursor?.isShown === false}
              onCursor={moveCursor}
              onCancel={() => cursor && moveCursor(NO_CELL)}
              onChoose={onChoose}
              // The second click of a double click may slip onto the next point.
              onPress={({ cell, isTouch }, clicks) => {
                if (isTouch) view.set({ hover: cell, cursor: cell });
                else if (clicks < 2) onChoose(cell);
              }}
              // A finger is wider than a point, so it may slide to the right one before it lifts.
              onRelease={({ cell, isTouch }) => {
                if (!isTouch) return;
                view.set({ hover: NO_CELL, cursor: NO_CELL });
                if (cell !== NO_CELL) onChoose(cell);
              }}
              onPoint={(pointer) => {
                cursor?.onChange(false);
                view.set({
                  hover: pointer?.cell ?? NO_CELL,
                  cursor: pointer?.isTouch ? pointer.cell : NO_CELL,
                });
              }}
            />
            <div
              class="margins"
              data-cards={cards}
              style={{
                '--margin': `${(grid.x - rim) / stageSize.scale}px`,
                '--side': `${wood.height / stageSize.scale}px`,
                '--foot': `${(wood.y + wood.height) / stageSize.scale}px`,
              }}
            >
              {children}
            </div>
          </>
        );
      }}
    />
  );
}
