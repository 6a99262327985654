import { batch, signal } from '@preact/signals';
import { inheritedInfo, withInfo, type InfoChange } from '#shared/core/game-info';
import { writeRows } from '#shared/core/grid';
import type { Meta } from '#shared/core/meta';
import { explain, Problem } from '#shared/core/problem';
import { newRecord } from '#shared/core/record';
import { addChild, mainLine, toTree, type MoveNode } from '#shared/core/tree';
import { withMarkup, type Markup } from '#shared/gomoku/formats/markup';
import { gomoku } from '#shared/gomoku/rules/game';
import { DEFAULT_OPENING } from '#shared/gomoku/rules/openings/table';
import { begin, type GomokuState } from '#shared/gomoku/rules/position';
import type { GomokuRules } from '#shared/gomoku/rules/rules';
import { BLACK, colorOf, EMPTY, SYMBOLS, type Stone } from '#shared/gomoku/rules/stones';
import { EditHistory } from '#shared/play/edit-history';
import {
  bySymmetry,
  toSize,
  transformBoard,
  transformTree,
  type Symmetry,
  type Transform,
} from './transform';
import { TreeCursor, type GomokuRecord } from './tree-cursor';
import { growAlong, nodesAlong } from './tree-paths';

const SAVE_DELAY_MS = 500;

interface StudyLibrary {
  store(record: GomokuRecord, replaces: string | undefined): void;
  newId(): string;
}

/** A whole study, and the moves that lead to the place in it. */
interface Version {
  record: GomokuRecord;
  moves: unknown[];
}

/** The edits of a tree of moves. Each can be undone, and is saved in the library. */
export class Study extends TreeCursor {
  /** Counts the edits. */
  readonly revision = signal(0);
  private readonly history = new EditHistory<Version>();
  /** The node whose comment the last edit changed. Typing on in it is the same edit. */
  private commented: MoveNode | null = null;
  private readonly firstId: string;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  /** Only a study that was opened from the library is replaced by its edits. A file may be an older copy of one. */
  constructor(
    private readonly library: StudyLibrary,
    record: GomokuRecord,
    position: number,
    private readonly gameKey: string | undefined,
  ) {
    const id = library.newId();
    // The analysis board always shows forbidden points.
    const rules = { ...record.rules, unmarkedFouls: undefined };
    const meta = { ...inheritedInfo(record.meta), id, study: true, assisted: true };
    super({ ...record, rules, meta }, position);
    this.firstId = id;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  play(move: string): void {
    const known = this.node.children.find((child) => child.move === move);
    if (known) this.show([...this.path, known]);
    else this.edit(() => [...this.path, addChild(this.node, move)]);
  }

  /** Adds lines that go on from here, as one edit. The position stays, and a step forward follows the first of them. */
  addLines(lines: readonly string[][]): void {
    const { node, path } = this;
    if (lines.some((moves) => nodesAlong(node, moves).length < moves.length))
      this.edit(() => {
        for (const moves of lines) this.follow([...path, ...growAlong(node, moves)]);
        return null;
      });
    const first = [node, ...nodesAlong(node, lines.at(0) ?? [])];
    for (const [index, next] of first.slice(1).entries()) this.visited.set(first[index], next);
    this.tree.value = this.currentTree();
  }

  /** Replaces the labels and marks of the position in view. */
  mark(markup: readonly Markup[]): void {
    const { node } = this;
    if (markup.length === 0 && this.markup.length === 0) return;
    this.history.push(this.version());
    node.note = withMarkup(node.note, markup, this.header.rules.size);
    this.changed();
  }

  comment(text: string): void {
    const { node } = this;
    if (node !== this.commented) this.history.push(this.version());
    if (text) node.note.comment = text;
    else delete node.note.comment;
    this.changed();
    this.commented = node;
  }

  /** Removes the last move and all that follows it. Returns the way to put it back, which keeps any later edit. */
  cut(): () => void {
    const { node, path } = this;
    const moves = path.slice(0, -1).map(({ move }) => move);
    const { children } = this.parentAt(moves.length);
    const place = children.indexOf(node);
    this.edit(() => {
      children.splice(place, 1);
      return path.slice(0, -1);
    });
    return () =>
      this.edit(() => {
        const above = growAlong(this.root, moves);
        const parent = above.at(-1) ?? this.root;
        const siblings = parent.children.filter(({ move }) => move !== node.move);
        parent.children = siblings.toSpliced(place, 0, node);
        return [...above, node];
      });
  }

  promote(): void {
    this.edit(() => {
      this.path.forEach((node, index) => {
        const parent = this.parentAt(index);
        parent.children = [node, ...parent.children.filter((child) => child !== node)];
      });
      return this.path;
    });
  }

  undo(): void {
    this.switchTo(this.history.undo(this.version()));
  }

  redo(): void {
    this.switchTo(this.history.redo(this.version()));
  }

  /** Places a stone in the set-up, or removes one of that colour. */
  toggleStone(cell: number, stone: Stone): void {
    const { board } = this.shown.value.state;
    this.setUp({ board: board.with(cell, board[cell] === stone ? EMPTY : stone) });
  }

  setToMove(toMove: Stone): void {
    this.setUp({ toMove });
  }

  clearBoard(): void {
    this.setUp({ board: new Uint8Array(this.shown.value.state.board.length), toMove: BLACK });
  }

  /** The moves stay, and so must be legal under the new rules. */
  changeRules(change: Partial<GomokuRules>): void {
    const rules = { ...this.header.rules, ...change };
    const meta = change.name ? { ...this.meta, rulesAssumed: undefined } : this.meta;
    this.moveBoard(toSize(this.header.rules.size, rules.size), { rules, meta });
  }

  changeInfo(change: InfoChange): void {
    const { rules, meta } = withInfo(gomoku, this.toRecord(), change);
    this.edit(() => {
      this.header = { ...this.header, rules, meta };
      return this.path;
    });
  }

  /** Turns or mirrors all of the study: its set-up, moves and marks. */
  transform(symmetry: Symmetry): void {
    this.moveBoard(bySymmetry(symmetry, this.header.rules.size), this.header);
  }

  saveNow(): void {
    if (this.saveTimer === undefined) return;
    this.cancelSave();
    const record = this.toRecord();
    const replaces = record.meta.id === this.firstId ? this.gameKey : undefined;
    this.library.store({ ...record, meta: { ...record.meta, date: new Date().toISOString() } }, replaces);
  }

  private moveBoard(transform: Transform, { rules, meta }: { rules: GomokuRules; meta: Meta }): void {
    const { start } = this.header;
    const board = writeRows(transformBoard(begin(this.header).board, transform), rules.size, SYMBOLS);
    this.edit(() => {
      this.header = { ...this.header, rules, meta, ...(start && { start: { ...start, board } }) };
      transformTree(this.root, transform);
      return this.path;
    }, true);
  }

  /** Makes the shown position, with a change, the start. If the tree had moves, it stays saved and this becomes a new study. */
  private setUp(change: Partial<Pick<GomokuState, 'board' | 'toMove'>>): void {
    const { rules, board, toMove } = { ...this.shown.value.state, ...change };
    const isAnother = this.root.children.length > 0;
    const start = { board: writeRows(board, rules.size, SYMBOLS), toMove: colorOf(toMove) };
    const isPlain = !board.some(Boolean) && start.toMove === 'black';
    const meta = isAnother ? { id: this.library.newId(), study: true, assisted: true } : this.meta;
    if (isAnother) this.saveNow();
    this.edit(() => {
      const setup = {
        rules: { ...rules, opening: DEFAULT_OPENING, clock: null },
        seed: 0,
        ...(!isPlain && { start }),
      };
      this.header = newRecord(gomoku, setup, meta);
      this.root = { move: null, note: isAnother ? {} : this.root.note, children: [] };
      return [];
    });
    // An empty board is not worth a place in the library.
    if (isPlain && isAnother) this.cancelSave();
  }

  /**
   * `change` returns the path to show, or null if the position stays. A change that could not be saved is taken back,
   * with a `Problem`. A stated result goes when the main line is cut or replaced, unless `keepsGame` is set.
   */
  private edit(change: () => readonly MoveNode[] | null, keepsGame = false): void {
    const before = this.version();
    try {
      const path = change();
      this.follow(mainLine(this.root));
      const { moves } = this.toRecord();
      const isSameGame = keepsGame || before.record.moves.every((move, index) => move === moves[index]);
      if (!isSameGame) this.header = { ...this.header, meta: { ...this.meta, result: undefined } };
      batch(() => {
        if (path) this.show(path);
        this.tree.value = this.currentTree();
      });
    } catch (error) {
      this.load(before);
      throw error instanceof Problem ? new Problem('study.refused', { cause: explain(error) }) : error;
    }
    this.history.push(before);
    this.changed();
  }

  private version(): Version {
    return { record: this.toRecord(), moves: this.path.map(({ move }) => move) };
  }

  private switchTo(version: Version): void {
    if (version.record.meta.id !== this.header.meta.id) this.saveNow();
    this.load(version);
    this.changed();
  }

  private load({ record, moves }: Version): void {
    this.header = record;
    this.root = toTree(record);
    batch(() => {
      this.show(nodesAlong(this.root, moves));
      this.tree.value = this.currentTree();
    });
  }

  /** The timer is not put off by further changes, so that steady typing is saved too. */
  private changed(): void {
    this.commented = null;
    this.note.value = { ...this.node.note };
    this.revision.value++;
    this.saveTimer ??= setTimeout(() => this.saveNow(), SAVE_DELAY_MS);
  }

  private cancelSave(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
  }
}
