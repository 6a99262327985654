import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addChild, toTree } from '#shared/core/tree';
import { layOutTree, pathTo, placesIn } from './tree-layout';
import { numbersOf } from './tree-moves';
import { pathBeside } from './tree-paths';

const trees = fc.array(fc.nat(), { maxLength: 60, size: 'max' }).map((choices) => {
  const nodes = [toTree({ moves: [] })];
  for (const choice of choices) nodes.push(addChild(nodes[choice % nodes.length], 'h8'));
  return nodes;
});

test('every node has a square of its own, which no branch runs through', () => {
  fc.assert(
    fc.property(trees, (nodes) => {
      const { places, columns, rows } = layOutTree(nodes[0]);
      const squares = new Set([...places.values()].map(({ column, row }) => `${column} ${row}`));
      expect(squares.size).toBe(nodes.length);
      for (const { node, parent, column, row } of places.values()) {
        expect(column < columns && row < rows).toBe(true);
        if (!parent) continue;
        expect([column - parent.column, Math.sign(row - parent.row)]).toEqual([
          1,
          Number(parent.node.children[0] !== node),
        ]);
        for (let below = parent.row + 1; below <= row; below++)
          expect(squares.has(`${parent.column} ${below}`)).toBe(false);
      }
    }),
  );
});

test('a step to the variation below or above goes that way in the drawing', () => {
  fc.assert(
    fc.property(trees, fc.constantFrom(1, -1), (nodes, direction) => {
      const { places } = layOutTree(nodes[0]);
      for (const place of places.values()) {
        const beside = places.get(pathBeside(nodes[0], pathTo(place), direction).at(-1) ?? nodes[0]);
        const next = [...places.values()].some(
          ({ column, row }) => column === place.column && Math.sign(row - place.row) === direction,
        );
        if (next) expect(beside).not.toBe(place);
        if (beside !== place && beside.column === place.column)
          expect(Math.sign(beside.row - place.row)).toBe(direction);
      }
    }),
  );
});

test('an area holds its own nodes and the branches that pass through it', () => {
  const variations = [{ moves: ['a1', 'a2', 'a3', 'a4'] }, { moves: ['b1'] }, { moves: ['c1'] }];
  const layout = layOutTree(toTree({ moves: ['h8'], notes: { 1: { variations } } }));
  const found = placesIn(layout, { left: 0, right: 1, top: 1, bottom: 1 });
  expect(found.map(({ node }) => node.move)).toEqual(['a1', 'a2', 'b1', 'c1']);
});

test('a pass and a picked stone take a number, and a swap or an offer does not', () => {
  const moves = ['a9', 'swap', 'offer:b9', 'offer:c9', 'pick:c9', 'pass', 'D9'];
  expect(Object.fromEntries(numbersOf(moves, 9))).toEqual({ 0: 1, 2: 2, 3: 4 });
});
