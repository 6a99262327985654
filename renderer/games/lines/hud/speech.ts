// Describes the board and its events for a screen reader.
import type { ReadonlySignal } from '@preact/signals';
import { pointName } from '#shared/core/grid';
import type { BallColor } from '#shared/lines/palette';
import type { LinesEvent, LinesState } from '#shared/lines/rules/position';
import { SIZE } from '#shared/lines/rules/rules';
import { phrase, type Phrase } from '#shared/text/phrase';
import type { Look } from '../../../platform/stage/sprite-painter';
import { ballAppearance } from '../view/art';
import type { Selection } from '../view/selection';

type ColorNames = (color: number) => Phrase;

/** Colour names depend on the active palette. */
export function colorNames(look: ReadonlySignal<Look>, palette: readonly BallColor[]): ColorNames {
  return (color) => phrase('lines.color', { color: ballAppearance(look.value, palette, color).name });
}

export function describeCell(
  nameOf: ColorNames,
  { board, rules, next }: LinesState,
  selection: Pick<Selection, 'cell' | 'reachable'> | null,
  cell: number,
): Phrase {
  if (board[cell] !== 0) {
    const color = nameOf(board[cell]);
    return cell === selection?.cell ? phrase('lines.picked', { color }) : color;
  }
  if (selection && !selection.reachable.has(cell)) return phrase('lines.unreachable');
  const coming = rules.markers && next.find(({ at }) => at === cell);
  return coming ? phrase('lines.coming', { color: nameOf(coming.color) }) : phrase('board.empty');
}

/** The coming balls, with their places if the rules show them, and the free cells. */
export function describeRoom(nameOf: ColorNames, { board, rules, next }: LinesState): Phrase[] {
  const coming = next.map(({ color, at }) =>
    rules.markers
      ? phrase('lines.announce.comingOn', { color: nameOf(color), point: pointName(at, SIZE) })
      : phrase('lines.announce.coming', { color: nameOf(color) }),
  );
  return [...coming, phrase('lines.announce.free', { cells: board.filter((color) => color === 0).length })];
}

export function describePick(color: Phrase, cell: number, cells: number): Phrase {
  return phrase('lines.announce.picked', {
    color,
    point: pointName(cell, SIZE),
    cells,
  });
}

export function describeEvent(nameOf: ColorNames, event: LinesEvent): Phrase[] {
  switch (event.type) {
    case 'move': {
      const [from, to] = [event.path[0], event.path[event.path.length - 1]].map((cell) =>
        pointName(cell, SIZE),
      );
      return [phrase('lines.announce.moved', { color: nameOf(event.color), from, to })];
    }
    case 'clear':
      return [phrase('lines.announce.cleared', { balls: event.group.cells.length, points: event.points })];
    case 'arrive':
      return event.balls.map(({ color, at }) =>
        phrase('lines.announce.arrived', { color: nameOf(color), point: pointName(at, SIZE) }),
      );
  }
}
