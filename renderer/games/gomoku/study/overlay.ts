// What the analysis board draws over its position.
import { NO_CELL } from '#shared/core/grid';
import type { Highlight } from '#shared/core/judge';
import { offersToPick } from '#shared/gomoku/rules/position';
import { EMPTY, otherStone } from '#shared/gomoku/rules/stones';
import { MARK_COLORS } from '../../contract';
import type { GomokuViewProps, Label } from '../view/props';
import type { StudyController } from './controller';
import type { Study } from './study';
import { cellIn } from './tree-moves';

type Overlay = Pick<
  GomokuViewProps,
  'markup' | 'branches' | 'labels' | 'preview' | 'previewStone' | 'highlights' | 'ghost'
>;

/** A line that is pointed at comes before the solver's, which is the opponent's where defences were asked for. */
function lineOf(
  study: Study,
  { previewed, inquiry }: StudyController,
): Pick<Overlay, 'preview' | 'previewStone' | 'highlights'> {
  const { toMove } = study.shown.value.state;
  const { wanted, win } = inquiry.answer.value ?? {};
  if (previewed.value || typeof win !== 'object')
    return { preview: previewed.value ?? [], previewStone: toMove, highlights: [] };
  if (wanted === 'win') return { preview: win.cells, previewStone: toMove, highlights: [] };
  const defences: Highlight = { shape: 'cells', tone: 'good', cells: inquiry.lines.map(([cell]) => cell) };
  return { preview: win.cells, previewStone: otherStone(toMove), highlights: [defences] };
}

function labelsOf({ analysis, explored, tab }: StudyController): Label[] {
  if (tab.value === 'explorer') return explored.value;
  return (analysis.value?.lines ?? []).map(({ cells }, index) => ({
    cell: cells[0],
    text: String(index + 1),
    background: MARK_COLORS.hint,
  }));
}

export function overlayOf(study: Study, controller: StudyController): Overlay {
  const { state } = study.shown.value;
  const { rules, board } = state;
  const { brush, isSettingUp, tool } = controller;
  const { children } = study.node;
  const branches = children.length > 1 ? children.map(({ move }) => cellIn(move, rules.size)) : [];
  return {
    markup: study.markup,
    branches: branches.filter((cell) => cell !== NO_CELL && board[cell] === EMPTY),
    // The engine's ranks would hide the offers.
    labels: offersToPick(state) ? [] : labelsOf(controller),
    ...lineOf(study, controller),
    ghost: tool.value !== 'stone' ? 'none' : isSettingUp.value ? brush.value : 'toMove',
  };
}
