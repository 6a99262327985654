import { readCalendarDate } from '../../core/calendar-date';
import { cellAt, NO_CELL, pointName, writeRows } from '../../core/grid';
import type { Omission } from '../../core/meta';
import { atMove, Problem, quote } from '../../core/problem';
import { addChild, fromTree, type MoveNode } from '../../core/tree';
import { gomoku } from '../rules/game';
import { moveOfStone } from '../rules/moves';
import { OPENING_NAMES } from '../rules/openings/table';
import type { GomokuRules } from '../rules/rules';
import { BLACK, colorOf, EMPTY, otherStone, SYMBOLS, WHITE, type Stone } from '../rules/stones';
import { DEFAULT_SIZE, MAX_MOVES, readSize, toRecord, type GomokuRecord, type ParsedGame } from './common';
import { readResult } from './results';
import { namedRule, RENJU_OPENINGS } from './rule-names';
import { findGames, MAX_NODES, tokensOf, type Property, type Token } from './sgf-syntax';

const STONES = new Map<string, Stone>([
  ['B', BLACK],
  ['W', WHITE],
]);
const SET_UP = new Map([
  ['AB', BLACK],
  ['AW', WHITE],
  ['AE', EMPTY],
]);
/**
 * Properties that map to record fields, or that the writer generates. All others are preserved in the notes.
 */
export const OWN_PROPERTIES: ReadonlySet<string> = new Set(
  'B W AB AW AE PL C BL WL XM XO XC XF XG GM FF CA AP SZ RU PB PW'.split(' '),
);

/** Properties that describe the whole game, in whichever node of the main line they stand. */
const GAME_INFO: ReadonlySet<string> = new Set(
  'GM FF CA AP ST SZ RU PB PW BR WR BT WT EV RO DT PC RE GN GC ON OT TM KM HA AN CP SO US'.split(' '),
);

/** The reader's current position in the game tree. */
interface Cursor {
  node: MoveNode;
  number: number;
  /** Null before the first stone. */
  toMove: Stone | null;
}

function addToNote({ note }: MoveNode, { name, values }: Property): void {
  if (name === 'C' && values.join('')) note.comment = [note.comment, ...values].filter(Boolean).join('\n');
  else if ((name === 'BL' || name === 'WL') && Number.isFinite(Number(values[0])))
    note.clock = Math.round(Number(values[0]) * 1000);
  else if (!OWN_PROPERTIES.has(name) && /^[A-Z0-9]+$/.test(name))
    for (const value of values) ((note.sgf ??= {})[name] ??= []).push(value);
}

class TreeReader {
  private readonly root: MoveNode = { move: null, note: {}, children: [] };
  private readonly header = new Map<string, string>();
  private readonly setUp: Property[] = [];
  private readonly branchPoints: Cursor[] = [];
  private cursor: Cursor = { node: this.root, number: 0, toMove: null };
  private firstToMove: Stone | null = null;
  private moveCount = 0;
  /** The main line is all that comes before the first variation closes. */
  private isOnMainLine = true;
  /** How many variations are open around the set-up stones, and around a fault whose rest is being skipped. */
  private setUpDepth = 0;
  private faultDepth = Infinity;
  private omitted: Omission | undefined;

  readToken(token: Token): void {
    const { branchPoints } = this;
    if (token === '(') {
      if (branchPoints.push(this.cursor) > 2 * MAX_MOVES)
        throw new Problem('sgf.error.tooDeep', { max: 2 * MAX_MOVES });
      // The stones were set up in another variation, and a record has only one start.
      if (branchPoints.length <= this.setUpDepth) this.omit('setUp');
    } else if (token === ')') {
      this.cursor = branchPoints.pop() ?? this.cursor;
      this.isOnMainLine = false;
      if (branchPoints.length < this.faultDepth) this.faultDepth = Infinity;
    } else if (this.faultDepth === Infinity) {
      if (Array.isArray(token)) this.readNode(token);
      else this.refuse('syntax', () => token.explain());
    }
  }

  finish(): GomokuRecord {
    const { header, size } = this;
    const board = new Uint8Array(size * size);
    for (const { name, values } of this.setUp)
      for (const value of values)
        for (const cell of this.cellsOf(value)) board[cell] = SET_UP.get(name) ?? EMPTY;
    const toMove = this.firstToMove ?? STONES.get(header.get('PL')?.toUpperCase() ?? '');
    const start =
      board.some(Boolean) || toMove === WHITE
        ? { board: writeRows(board, size, SYMBOLS), ...(toMove && { toMove: colorOf(toMove) }) }
        : undefined;
    const clock = /^(\d+)\+(\d+)$/.exec(header.get('XC') ?? '');
    const rules: Partial<GomokuRules> = {
      name: namedRule(header.get('RU') ?? ''),
      size,
      opening: OPENING_NAMES.find((name) => name === header.get('XO')),
      clock: clock && { seconds: Number(clock[1]), increment: Number(clock[2]) },
      ...(header.get('XF') === 'unmarked' && { unmarkedFouls: true }),
    };
    // Reading the info takes it out of the root's note.
    const info = this.takeInfo();
    const line = fromTree(this.root);
    const given = Number(header.get('XG'));
    return toRecord({
      rules,
      start,
      ...info,
      ...line,
      given: Number.isInteger(given) && given > 0 && given <= line.moves.length ? given : undefined,
      omitted: this.omitted,
      isOwn: header.get('AP')?.startsWith('Linework') === true,
    });
  }

  /** A date or a result stays in the root's note too if it says more than the record can, or cannot be read. */
  private takeInfo(): Partial<ParsedGame> {
    const { note } = this.root;
    const text = (name: string): string => this.header.get(name) ?? '';
    const [date, result] = [readCalendarDate(text('DT')), readResult(text('RE'))];
    const taken = ['EV', text('DT') === (date ?? '') && 'DT', (result ?? !text('RE')) && 'RE'];
    const kept = Object.entries(note.sgf ?? {}).filter(([name]) => !taken.includes(name));
    // `RU` is written as the rule set alone, so an opening rule in it is kept as the opening.
    if (RENJU_OPENINGS.test(text('RU')) && !text('ON')) kept.push(['ON', [text('RU')]]);
    if (kept.length > 0) note.sgf = Object.fromEntries(kept);
    else delete note.sgf;
    const mentionsRenju = ['GN', 'EV', 'AP', 'PC'].some(
      (name) => /\p{L}/u.test(text(name)) && namedRule(text(name)) === 'renju',
    );
    return {
      likelyRules: mentionsRenju ? 'renju' : undefined,
      players: [{ name: text('PB') }, { name: text('PW') }],
      event: text('EV'),
      date,
      result,
    };
  }

  /** A fault in the main line refuses the game. In a variation, it ends that variation. */
  private refuse(fault: Omission['fault'], explain: () => unknown): void {
    if (this.isOnMainLine) throw explain();
    this.omit(fault);
  }

  private omit(fault: Omission['fault']): void {
    if (this.faultDepth !== Infinity) return;
    this.faultDepth = this.branchPoints.length;
    (this.omitted ??= { variations: 0, after: this.cursor.number, fault }).variations++;
  }

  private get size(): number {
    const [columns, rows = columns] = (this.header.get('SZ') || String(DEFAULT_SIZE)).split(':').map(Number);
    return readSize(columns, rows);
  }

  private cellOf(value: string): number {
    const { size } = this;
    const [column, row] = Array.from(value.trim().toLowerCase(), (letter) => letter.charCodeAt(0) - 97);
    const cell = value.trim().length === 2 ? cellAt(column, row, size) : NO_CELL;
    if (cell === NO_CELL) throw new Problem('error.offBoard', { point: quote(value), size });
    return cell;
  }

  /** Reads a point, or a rectangle given by two corners. */
  private cellsOf(value: string): number[] {
    if (value.trim() === '') return [];
    const { size } = this;
    const [first, last = first] = value.split(':').map((corner) => this.cellOf(corner));
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => first + step).filter(
      (cell) => cell % size >= first % size && cell % size <= last % size,
    );
  }

  private readNode(properties: readonly Property[]): void {
    const isRoot = this.moveCount === 0 && this.isOnMainLine;
    const isInfo = ({ name }: Property): boolean => this.isOnMainLine && GAME_INFO.has(name);
    for (const property of properties)
      if (isRoot || (isInfo(property) && property.name !== 'SZ' && !this.header.get(property.name)))
        this.header.set(property.name, property.values[0].trim());
    for (const property of properties) if (SET_UP.has(property.name)) this.readSetUp(property, isRoot);
    for (const { name, values } of properties)
      if (name === 'XM' || STONES.has(name))
        for (const value of values) if (this.faultDepth === Infinity) this.readMove(name, value);
    if (this.faultDepth !== Infinity) return;
    // Some programs put the moves into the root node, whose comment is about the game all the same.
    const commentsOnGame = isRoot && properties.some(isInfo);
    for (const property of properties) {
      const isAboutGame = isInfo(property) || (property.name === 'C' && commentsOnGame);
      addToNote(isAboutGame ? this.root : this.cursor.node, property);
    }
  }

  private readSetUp(property: Property, isRoot: boolean): void {
    if (isRoot) {
      this.setUp.push(property);
      this.setUpDepth = this.branchPoints.length;
    } else this.refuse('setUp', () => new Problem('sgf.error.lateSetUp', { number: this.cursor.number }));
  }

  private readMove(name: string, value: string): void {
    const { node, number, toMove } = this.cursor;
    const stone = STONES.get(name);
    if (number >= MAX_MOVES) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
    if (++this.moveCount > MAX_NODES) throw new Problem('sgf.error.tooLarge', { max: MAX_NODES });
    this.firstToMove ??= stone ?? null;
    const isOutOfTurn = stone !== undefined && stone !== (toMove ?? this.firstToMove);
    try {
      if (isOutOfTurn) throw new Problem('sgf.error.outOfTurn', { color: colorOf(otherStone(stone)) });
      const isPass = value.trim() === '' || (value === 'tt' && this.size < 20);
      const move = stone
        ? isPass
          ? 'pass'
          : moveOfStone(pointName(this.cellOf(value), this.size), node.move)
        : gomoku.readMove(value);
      this.cursor = {
        node: addChild(node, move),
        number: number + 1,
        toMove: stone ? otherStone(stone) : toMove,
      };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.refuse(isOutOfTurn ? 'turn' : 'move', () => atMove(number, `${name}[${value}]`, error));
    }
  }
}

/** Each game is read when it is asked for, so a fault in one does not affect the others. */
export function readSgf(text: string): (() => GomokuRecord)[] {
  const extents = findGames(text);
  if (extents.length === 0) throw new Problem('sgf.error.noGame');
  return extents.map((extent) => () => {
    const reader = new TreeReader();
    for (const token of tokensOf(text, extent)) reader.readToken(token);
    return reader.finish();
  });
}
