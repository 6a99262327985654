import manifest from '../../../package.json' with { type: 'json' };
import { readCalendarDate } from '../../core/calendar-date';
import { readPoint } from '../../core/grid';
import { dayOf, occasionOf } from '../../core/meta';
import { toTree, type MoveNode } from '../../core/tree';
import { gomoku } from '../rules/game';
import { stoneOf } from '../rules/moves';
import { DEFAULT_OPENING } from '../rules/openings/table';
import { begin } from '../rules/position';
import { BLACK, otherStone, WHITE, type Stone } from '../rules/stones';
import { namesByColor, resultOf, type GomokuRecord } from './common';
import { writeSgfResult } from './results';
import { OWN_PROPERTIES } from './sgf-reader';
import { sgfPoint, writeProperty } from './sgf-syntax';

type Properties = Record<string, string | readonly string[] | null | undefined>;

const LETTERS = { [BLACK]: 'B', [WHITE]: 'W' };

function writeNode(properties: Properties): string {
  const written = Object.entries(properties).map(([name, value]) => ({ name, values: [value ?? []].flat() }));
  return `;${written
    .filter(({ values }) => values.length > 0)
    .map(writeProperty)
    .join('')}`;
}

function noteProperties({ note }: MoveNode): Properties {
  const kept = Object.entries(note.sgf ?? {}).filter(([name]) => !OWN_PROPERTIES.has(name));
  return { ...Object.fromEntries(kept), C: note.comment || null };
}

/** Writes the subtree below a node. `XM` is Linework's own property for moves that are words. */
function writeSubtree(from: MoveNode, first: Stone, size: number): string {
  let text = '';
  let toMove = first;
  let { children } = from;
  for (; children.length === 1; { children } = children[0]) {
    const [node] = children;
    const move = gomoku.readMove(node.move);
    const letter = LETTERS[toMove];
    const point = stoneOf(move);
    const played = point
      ? { [letter]: sgfPoint(readPoint(point, size), size) }
      : move === 'pass'
        ? { [letter]: '' }
        : { XM: move };
    const { clock } = node.note;
    text += writeNode({
      ...played,
      [`${letter}L`]: clock === undefined ? null : String(clock / 1000),
      ...noteProperties(node),
    });
    if (letter in played) toMove = otherStone(toMove);
  }
  return (
    text +
    children.map((child) => `\n(${writeSubtree({ ...from, children: [child] }, toMove, size)})`).join('')
  );
}

/** What the root's note has kept of these is written unless the record says otherwise. */
function infoProperties(record: GomokuRecord, kept: Properties): Properties {
  const { meta } = record;
  const [day, { event }] = [dayOf(meta), occasionOf(meta)];
  const result = resultOf(record);
  const isDateKept = kept.DT && (meta.playedOn === undefined || readCalendarDate(String(kept.DT)) === day);
  return {
    EV: event === null ? kept.EV : event || null,
    DT: isDateKept ? kept.DT : day,
    RE: result ? writeSgfResult(result) : kept.RE,
  };
}

export function writeSgf(record: GomokuRecord): string {
  const { name, size, opening, clock, unmarkedFouls } = record.rules;
  const { board, toMove } = begin(record);
  const stones = (stone: Stone): string[] =>
    [...board.keys()].filter((cell) => board[cell] === stone).map((cell) => sgfPoint(cell, size));
  const [black, white] = namesByColor(record);
  const root = toTree(record);
  const kept = noteProperties(root);
  const header = writeNode({
    GM: '4',
    FF: '4',
    CA: 'UTF-8',
    AP: `Linework:${manifest.version}`,
    SZ: String(size),
    RU: name,
    XO: opening === DEFAULT_OPENING ? null : opening,
    XC: clock && `${clock.seconds}+${clock.increment}`,
    XF: unmarkedFouls ? 'unmarked' : null,
    XG: record.meta.given ? String(record.meta.given) : null,
    PB: black || null,
    PW: white || null,
    AB: stones(BLACK),
    AW: stones(WHITE),
    PL: record.start && LETTERS[toMove],
    ...kept,
    ...infoProperties(record, kept),
  });
  return `(${header}\n${writeSubtree(root, toMove, size)})`;
}
