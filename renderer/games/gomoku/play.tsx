import type { VNode } from 'preact';
import { NO_CELL, pointName } from '#shared/core/grid';
import { gomoku } from '#shared/gomoku/game';
import { foulOf, type GomokuState, type GomokuTypes } from '#shared/gomoku/position';
import { colorOf, EMPTY, type Stone } from '#shared/gomoku/rules';
import { phrase } from '#shared/text/phrase';
import { playSound } from '../../audio/sounds';
import { BoardGrid } from '../../input/board-grid';
import { boardHints, Hints } from '../../shell/controls/hints';
import type { Match } from '../../shell/match';
import { t } from '../../shell/preferences';
import { showRemark } from '../../shell/toasts';
import { overBox, StageHost } from '../../stage/stage-host';
import { adjust, useView } from '../use-view';
import { GomokuView } from './view';

function isOpen(state: GomokuState, cell: number): boolean {
  return !state.ending && state.board[cell] === EMPTY;
}

function place(match: Match<GomokuTypes>, cell: number): void {
  const { state } = match;
  if (!isOpen(state, cell)) return;
  const point = pointName(cell, state.rules.size);
  const foul = foulOf(state, cell);
  if (!foul) match.play(point);
  else {
    playSound('refuse');
    showRemark(phrase('gomoku.forbidden', { point, foul }));
  }
}

function describeState(state: GomokuState): string {
  if (state.ending) return t(gomoku.describeResult(state));
  const turn = t('gomoku.turn', { color: colorOf(state.toMove), number: state.turns + 1 });
  return state.lastCell === NO_CELL ? turn : `${pointName(state.lastCell, state.rules.size)}. ${turn}`;
}

export function GomokuPlay({ match }: { match: Match<GomokuTypes> }): VNode {
  const view = useView(
    match,
    () => new GomokuView(match.state),
    (events) => {
      if (events.length > 0) playSound('stone');
      if (events.length > 0 && match.state.ending) playSound('rise');
    },
  );
  const state = match.watchedState;
  const { size } = state.rules;
  return (
    <>
      <StageHost
        scene={view}
        overlay={(stageSize) => (
          <BoardGrid
            key={size}
            label={t('gomoku.board')}
            size={size}
            style={overBox(view.layout(stageSize).grid, stageSize)}
            describe={(cell) =>
              state.board[cell] === EMPTY
                ? t('board.empty')
                : t('gomoku.color', { color: colorOf(state.board[cell] as Stone) })
            }
            onCursor={(cursor) => adjust(view, { cursor })}
            onChoose={(cell) => place(match, cell)}
            // The second click of a double click may slip onto the next point.
            onPress={({ cell }, clicks) => {
              if (clicks < 2) place(match, cell);
            }}
            onPoint={(pointer) => {
              const isLegal =
                pointer && isOpen(match.state, pointer.cell) && !foulOf(match.state, pointer.cell);
              adjust(view, { hover: isLegal ? pointer.cell : NO_CELL, cursor: NO_CELL });
            }}
          />
        )}
      />
      <p class="for-readers" role="status">
        {describeState(state)}
      </p>
      <Hints groups={[boardHints(t('gomoku.hint.pointer'), t('gomoku.hint.choose'))]} />
    </>
  );
}
