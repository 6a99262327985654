import type { LibraryAnswer, Position } from '../../core/explorer';
import { NO_POINT, SIZE } from '../formats/renlib-syntax';
import { BLACK, otherStone, type Stone } from '../rules/stones';
import { countFlagged, ENDS_LINE, IS_MARKED, IS_MOVE, textsOf, type Library } from './library';
import { ALL_SYMMETRIES, Matcher } from './matcher';
import { PASS, turnOf } from './turns';

interface Occurrence {
  node: number;
  symmetries: number;
}

/** Every node that has the position. It enters only the lines whose stones are all the position's. */
function occurrencesOf({ cells, flags, ends }: Library, matcher: Matcher): Occurrence[] {
  const found: Occurrence[] = [];
  const isTaken = new Uint8Array(SIZE ** 2);
  const visit = (node: number, symmetries: number, placed: number, toMove: Stone): void => {
    if (placed === matcher.stones && toMove === matcher.position.toMove) {
      found.push({ node, symmetries });
      return;
    }
    for (let child = node + 1; child < ends[node]; child = ends[child]) {
      const cell = cells[child];
      if (!(flags[child] & IS_MOVE)) continue;
      if (cell === NO_POINT) visit(child, symmetries, placed, otherStone(toMove));
      else if (!isTaken[cell]) {
        const left = symmetries & matcher.symmetriesOfTurn[turnOf(cell, toMove)];
        isTaken[cell] = 1;
        if (left !== 0) visit(child, left, placed + 1, otherStone(toMove));
        isTaken[cell] = 0;
      }
    }
  };
  if (matcher.position.size === SIZE) visit(0, ALL_SYMMETRIES, 0, BLACK);
  return found;
}

/** Each text once. */
function joined(texts: Iterable<string>, separator: string): string {
  return [...new Set(texts)].filter(Boolean).join(separator);
}

/** The moves are in the library's own order, in which the main line comes first. */
export function searchLibrary(library: Library, position: Position): LibraryAnswer {
  const { cells, flags, ends } = library;
  const matcher = new Matcher(position);
  const occurrences = occurrencesOf(library, matcher);
  const nodesByCell = new Map<number, number[]>();
  for (const { node, symmetries } of occurrences)
    for (let child = node + 1; child < ends[node]; child = ends[child]) {
      const cell = matcher.cellFor(cells[child] === NO_POINT ? PASS : cells[child], symmetries);
      const nodes = nodesByCell.get(cell) ?? [];
      nodes.push(child);
      if (!position.board[cell]) nodesByCell.set(cell, nodes);
    }
  const moves = Array.from(nodesByCell, ([cell, nodes]) => {
    const texts = nodes.map((node) => textsOf(library, node));
    return {
      ...matcher.describe(cell),
      lines: nodes.reduce((sum, node) => sum + countFlagged(library, ENDS_LINE, node, ends[node]), 0),
      label: joined(
        texts.map(({ label }) => label),
        '/',
      ),
      comment: joined(
        texts.map(({ comment }) => comment),
        '\n',
      ),
      isMarked: nodes.some((node) => flags[node] & IS_MARKED),
    };
  });
  return {
    kind: 'library',
    isFound: occurrences.length > 0,
    comment: joined(
      occurrences.map(({ node }) => textsOf(library, node).comment),
      '\n',
    ),
    isTurned: occurrences.length > 0 && occurrences.every(({ symmetries }) => !(symmetries & 1)),
    moves,
  };
}
