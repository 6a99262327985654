import { expect, test } from 'vitest';
import { cellsOf } from '#shared/blocks/rules/placement';
import { stateOf } from '#shared/testing/records';
import { cropped } from './crop';

const SQUARE = { width: 100, height: 100 };

function stacked(rows, rules = {}) {
  return stateOf({ game: 'blocks', rules, start: { board: Array(rows).fill('XXXXXXXXX.'), queue: 'T' } });
}

test('a picture shows the whole stack, with the falling piece in view above it', () => {
  for (let rows = 0; rows <= 18; rows++) {
    const { spec, wells } = cropped(stacked(rows), SQUARE);
    const heights = cellsOf(spec, wells[0].active).map(([, y]) => y);
    expect(spec.visibleRows).toBe(Math.min(20, Math.max(10, rows + 4)));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(rows);
    expect(Math.max(...heights)).toBeLessThan(spec.visibleRows);
  }
});

test('a tall picture keeps every row, and versus shows one well', () => {
  expect(cropped(stacked(2), { width: 100, height: 200 }).spec.visibleRows).toBe(20);
  expect(cropped(stacked(2, { mode: 'versus' }), SQUARE).wells).toHaveLength(1);
});
