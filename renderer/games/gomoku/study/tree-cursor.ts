import { batch, signal } from '@preact/signals';
import type { Meta, Note } from '#shared/core/meta';
import { atMove } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import { fromTree, mainLine, toTree, type MoveNode } from '#shared/core/tree';
import { markupOf, type Markup } from '#shared/gomoku/formats/markup';
import { gomoku } from '#shared/gomoku/rules/game';
import {
  begin,
  play,
  type GomokuEvent,
  type GomokuState,
  type GomokuTypes,
} from '#shared/gomoku/rules/position';
import type { Stone } from '#shared/gomoku/rules/stones';
import { pathBeside } from './tree-paths';

export type GomokuRecord = GameRecord<GomokuTypes>;

/** A tree of moves with a place in it. */
export class TreeCursor {
  readonly shown;
  /** It is replaced whenever the moves change. */
  readonly tree;
  /** A copy of the note on the move in view. */
  readonly note = signal<Note>({});
  protected root: MoveNode;
  /** For a fork, the branch that was last visited. */
  protected readonly visited = new WeakMap<MoveNode, MoveNode>();

  constructor(
    protected header: GomokuRecord,
    position: number,
  ) {
    this.root = toTree(header);
    this.tree = signal(this.currentTree());
    this.shown = signal(this.follow(mainLine(this.root).slice(0, position)));
    this.note.value = { ...(this.shown.peek().path.at(-1)?.note ?? this.root.note) };
  }

  get meta(): Meta {
    return this.header.meta;
  }

  get path(): readonly MoveNode[] {
    return this.shown.value.path;
  }

  get node(): MoveNode {
    return this.path.at(-1) ?? this.root;
  }

  get markup(): Markup[] {
    return markupOf(this.note.value, this.header.rules.size);
  }

  /** The moves up to here, and on along the branches that were last visited, or else the main ones. */
  get line(): MoveNode[] {
    const { root } = this.tree.value;
    const after = (node: MoveNode): MoveNode | undefined =>
      node.children.find((child) => child === this.visited.get(node)) ?? node.children.at(0);
    const line = [...this.path];
    for (let node = after(line.at(-1) ?? root); node; node = after(node)) line.push(node);
    return line;
  }

  get isOnMainLine(): boolean {
    return this.path.every((node, index) => this.parentAt(index).children[0] === node);
  }

  /** An illegal move from a file is refused with a `Problem`. */
  show(path: readonly MoveNode[]): void {
    const shown = this.follow(path);
    for (const [index, node] of path.entries()) this.visited.set(this.parentAt(index, path), node);
    batch(() => {
      this.shown.value = shown;
      this.note.value = { ...this.node.note };
    });
  }

  /** Goes to a number of moves along the line. */
  goTo(count: number): void {
    const path = this.line.slice(0, Math.max(0, count));
    if (path.length !== this.path.length) this.show(path);
  }

  step(count: number): void {
    this.goTo(this.path.length + count);
  }

  /** Goes to the variation above (-1) or below (1). */
  stepAcross(direction: 1 | -1): void {
    const path = pathBeside(this.root, this.path, direction);
    if (path !== this.path) this.show(path);
  }

  toRecord(): GomokuRecord {
    const { moves, notes } = fromTree(this.root);
    return { ...this.header, moves: moves as string[], notes };
  }

  /** The moves up to here alone. */
  toBranch(): GomokuRecord {
    return { ...this.header, moves: this.path.map(({ move }) => gomoku.readMove(move)), notes: undefined };
  }

  protected parentAt(index: number, path = this.path): MoveNode {
    return index === 0 ? this.root : path[index - 1];
  }

  protected currentTree(): { root: MoveNode; firstToMove: Stone } {
    return { root: this.root, firstToMove: begin(this.header).toMove };
  }

  protected follow(path: readonly MoveNode[]): {
    path: readonly MoveNode[];
    state: GomokuState;
    events: GomokuEvent[];
  } {
    const state = begin(this.header);
    const events: GomokuEvent[] = [];
    path.forEach(({ move }, index) => {
      try {
        play(state, gomoku.readMove(move), index === path.length - 1 ? events : null);
      } catch (error) {
        throw atMove(index, move, error);
      }
    });
    return { path, state, events };
  }
}
