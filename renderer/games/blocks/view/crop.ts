import { cellsOf, shapeOf } from '#shared/blocks/rules/placement';
import { PRESETS } from '#shared/blocks/rules/presets';
import { boundsOf } from '#shared/blocks/rules/shapes';
import type { BlocksState } from '#shared/blocks/rules/well';
import type { Size } from '../../../platform/stage/sprite-painter';

/**
 * The state as a small picture shows it: the first well without the empty rows that would make its tiles tiny, and the
 * falling piece brought down into view. A well that was given a height of its own is left alone.
 */
export function cropped(state: BlocksState, { width, height }: Pick<Size, 'width' | 'height'>): BlocksState {
  const { spec, rules, ending } = state;
  const [well] = state.wells;
  if (spec.visibleRows !== PRESETS[rules.name].spec.visibleRows) return state;
  const piece = ending ? null : well.active;
  const { top, bottom } = piece ? boundsOf(cellsOf(spec, piece)) : { top: 0, bottom: 0 };
  const needed = well.field.stackHeight() + (piece ? top - bottom + 3 : 1);
  const fitting = Math.floor((spec.width * height) / width);
  const visibleRows = Math.min(spec.visibleRows, Math.max(spec.width, needed, fitting));
  const lowered = piece && { ...piece, y: piece.y - Math.max(0, top + 1 - visibleRows) };
  const active = lowered && well.field.fits(shapeOf(spec, lowered), lowered.x, lowered.y) ? lowered : null;
  return { ...state, spec: { ...spec, visibleRows }, wells: [{ ...well, active }] };
}
