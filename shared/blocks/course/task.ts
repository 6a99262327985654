// Makes a lesson's task of a diagram of the bottom of the well.
// Letters are the stack and X is garbage. The digits are the pieces of a solution, in the order in which they are placed.
import { phrase } from '../../text/phrase';
import { rowsOf, type LessonTask } from '../../training/course';
import { blocks } from '../rules/game';
import type { BlocksMove, Key } from '../rules/moves';
import { shapesOf, type Placement } from '../rules/placement';
import { findRoute, footprint } from '../rules/routes';
import { boundsOf, type Cell, type Piece } from '../rules/shapes';
import type { RuleSpec } from '../rules/spec';
import type { BlocksEvent, BlocksState, BlocksTypes } from '../rules/well';
import { judge, type LessonGoal } from './referee';

/** The pace at which the answer is shown. A soft drop is held long enough to cross the well. */
const MS = { press: 350, softDrop: 1100 };
const RULES = { goal: 0, gravity: 'off' };

interface Setting {
  queue: string;
  hold?: Piece;
  controls?: Key[];
  /** The next pieces are not shown before a lesson has use for them. */
  hidesNext?: true;
  goal: LessonGoal;
}

function placementOn(spec: RuleSpec, piece: Piece, cells: readonly Cell[]): Placement | undefined {
  const { left, bottom } = boundsOf(cells);
  const wanted = cells.map(([x, y]) => y * spec.width + x).sort((a, b) => a - b);
  return shapesOf(spec, piece)
    .map((shape, rotation) => ({
      piece,
      rotation,
      x: left - boundsOf(shape).left,
      y: bottom - boundsOf(shape).bottom,
    }))
    .find((placement) => footprint(spec, placement) === wanted.join());
}

/** Plays the pieces, with a hold where the piece in hand is not the one that is drawn, and returns the keys. */
function keysFor(state: BlocksState, pieces: readonly Cell[][], endsInSpin: boolean): BlocksMove[] {
  const {
    spec,
    wells: [well],
  } = state;
  const moves: BlocksMove[] = [];
  // The diagram's rows that have not been cleared yet.
  let rows = Array.from({ length: spec.height }, (_, y) => y);
  const press = (key: Key): BlocksEvent[] => {
    const [down, events] = [(moves.at(-1)?.[0] ?? 0) + MS.press, [] as BlocksEvent[]];
    moves.push([down, `+${key}`], [key === 'soft' ? down + MS.softDrop : down, `-${key}`]);
    for (const move of moves.slice(-2)) blocks.play(state, move, events);
    return events;
  };
  for (const drawn of pieces) {
    const cells = drawn.map(([x, y]): Cell => [x, rows.indexOf(y)]);
    if (well.active && !placementOn(spec, well.active.piece, cells)) press('hold');
    const from = well.active;
    const to = from && placementOn(spec, from.piece, cells);
    const spin = endsInSpin && drawn === pieces.at(-1) ? ('full' as const) : undefined;
    const request = to && { from, to, spin, allowsHalf: false, tapsOnly: true };
    const steps =
      request &&
      (findRoute(spec, well.field, { ...request, softDrops: false }) ?? findRoute(spec, well.field, request));
    if (!steps) throw new Error(`No keys reach ${cells.join(' ')}.`);
    for (const step of steps) press(step === 'softDrop' ? 'soft' : (step as Key));
    const cleared = press('hard').flatMap((event) => (event.type === 'lock' ? event.rows : []));
    rows = rows.filter((_, y) => !cleared.includes(y));
  }
  return moves;
}

export function task(
  { queue, hold, controls = [], hidesNext, goal }: Setting,
  diagram: string,
): LessonTask<BlocksTypes> {
  const rows = rowsOf(diagram);
  const cellsOf = (digit: string): Cell[] =>
    rows.flatMap((row, index) =>
      Array.from(row).flatMap((symbol, x): Cell[] =>
        symbol === digit ? [[x, rows.length - 1 - index]] : [],
      ),
    );
  const pieces = ['1', '2', '3', '4'].map(cellsOf).filter((cells) => cells.length > 0);
  const start = { board: rows.map((row) => row.replace(/\d/g, '.')), queue, ...(hold && { hold }) };
  const rules = hidesNext ? { ...RULES, previews: 0 } : RULES;
  const state = blocks.begin({ rules: blocks.readRules(rules), seed: 0, start: blocks.readStart(start) });
  const outline = pieces[0].map(([x, y]) => y * state.spec.width + x);
  return {
    puzzle: {
      id: '',
      goal: { kind: 'line', turns: pieces.length },
      rules,
      start,
      moves: [],
      solution: keysFor(state, pieces, goal.kind === 'spin'),
    },
    referee: ({ now }) => judge({ goal, pieces: pieces.length, outline }, now.wells[0]),
    praise: ({ now }) => phrase('course.blocks.praise', { kind: goal.kind, lines: now.wells[0].lines }),
    focus: [{ shape: 'cells', tone: 'good', cells: outline }],
    showsFocus: goal.kind === 'place',
    controls: controls.map((control) => phrase('controls.name', { control })),
  };
}
