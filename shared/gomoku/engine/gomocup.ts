// The Gomocup protocol, from the engine's side.
import { cellAt, NO_CELL } from '../../core/grid';
import { createRandom } from '../../core/random';
import type { Control, Protocol } from '../../core/thinking';
import {
  BLACK,
  EMPTY,
  MAX_SIZE,
  MIN_SIZE,
  otherStone,
  RULE_NAMES,
  WHITE,
  type RuleName,
  type Stone,
} from '../rules';
import { Searcher, type Position } from './searcher';
import { chooseSide, openingCell, withStone, type Effort } from './swap2';

/** Kept back from a turn, for the answer to travel. */
const MARGIN_MS = 12;
/** A match's time is spent as if this many moves were always still to come. */
const MOVES_TO_COME = 14;
/** Of `max_memory`, the rest is left to the runtime. */
const TABLES_SHARE = 0.25;
const WARM_UP_NODES = 30_000;

class Refusal extends Error {}

interface Placed {
  cell: number;
  isOwn: boolean;
}

export class Gomocup implements Protocol {
  readonly searcher = new Searcher();
  private readonly info = new Map<string, number>();
  private readonly random;
  private size = 0;
  private stones: Placed[] = [];
  /** The lines of a BOARD or SWAP2BOARD, until DONE. */
  private listing: { command: string; lines: string[] } | null = null;
  private heardAt = 0;
  /** What the match's clock has lost since the manager last told it. */
  private spent = 0;

  constructor(
    private readonly control: Control,
    private readonly version: string,
  ) {
    this.random = createRandom(Math.floor(control.now()));
  }

  hear(line: string, heardAt: number): string[] | null {
    const [word = '', ...rest] = line.trim().split(/\s+/);
    const command = word.toUpperCase();
    if (command === 'END') return null;
    if (command === '') return [];
    if (this.listing && command !== 'DONE') {
      this.listing.lines.push(line);
      return [];
    }
    this.heardAt = heardAt;
    try {
      return [this.obey(command, rest) ?? []].flat();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return [`ERROR ${error.message}`];
    }
  }

  private obey(command: string, words: string[]): string | null {
    switch (command) {
      case 'ABOUT':
        return `name="Linework", version="${this.version}", author="The Linework authors"`;
      case 'INFO':
        return this.note(words[0]?.toLowerCase(), Number(words[1]));
      case 'START':
        return this.start(Number(words[0]));
      case 'RESTART':
        return this.start(this.startedSize);
      case 'BEGIN':
        return this.move();
      case 'TURN':
        this.stones.push({ cell: this.emptyCell(words.join(''), this.stones), isOwn: false });
        return this.move();
      case 'TAKEBACK':
        return this.takeBack(words.join(''));
      case 'BOARD':
      case 'SWAP2BOARD':
        this.listing = { command, lines: [] };
        return null;
      default:
        return this.listing ? this.done(this.listing) : `UNKNOWN ${command.slice(0, 40)} is not a command`;
    }
  }

  private get startedSize(): number {
    if (this.size === 0) throw new Refusal('START must come first');
    return this.size;
  }

  private get rule(): RuleName {
    const bits = this.info.get('rule') ?? 0;
    return bits & 4 ? 'renju' : bits & 8 ? 'caro' : bits & 1 ? 'standard' : 'freestyle';
  }

  private note(key: string, value: number): null {
    if (Number.isFinite(value)) this.info.set(key, value);
    if (key === 'time_left' || key === 'timeout_match') this.spent = 0;
    if (key === 'max_memory') this.searcher.host.limitMemory(value > 0 ? value * TABLES_SHARE : Infinity);
    return null;
  }

  /** Every rule set's tables are built now, and the code is warmed, because later the clock runs. */
  private start(size: number): string {
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE)
      throw new Refusal(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
    const { searcher } = this;
    const board = new Uint8Array(size * size).with(4 * size + 4, BLACK);
    if (this.size === 0)
      for (const rule of RULE_NAMES)
        searcher.search({ rule, size, board, toMove: WHITE }, { nodes: WARM_UP_NODES });
    searcher.host.forget();
    this.info.delete('time_left');
    [this.size, this.stones, this.spent] = [size, [], 0];
    return 'OK';
  }

  private cellOf(text: string): number {
    const point = /^\s*(\d+)\s*,\s*(\d+)\s*(,\s*\d\s*)?$/.exec(text);
    const cell = point ? cellAt(Number(point[1]), Number(point[2]), this.startedSize) : NO_CELL;
    if (cell === NO_CELL)
      throw new Refusal(`${JSON.stringify(text.trim().slice(0, 40))} is not a point x,y of the board`);
    return cell;
  }

  private emptyCell(text: string, stones: readonly Placed[]): number {
    const cell = this.cellOf(text);
    if (stones.some((stone) => stone.cell === cell)) throw new Refusal(`${this.write(cell)} is occupied`);
    return cell;
  }

  private write(cell: number): string {
    return `${cell % this.size},${Math.floor(cell / this.size)}`;
  }

  private takeBack(text: string): string {
    const cell = this.cellOf(text);
    if (!this.stones.some((stone) => stone.cell === cell))
      throw new Refusal(`there is no stone on ${this.write(cell)}`);
    this.stones = this.stones.filter((stone) => stone.cell !== cell);
    return 'OK';
  }

  private done({ command, lines }: { command: string; lines: string[] }): string {
    this.listing = null;
    const stones: Placed[] = [];
    for (const line of lines) {
      const owner =
        command === 'BOARD' ? Number(line.split(',')[2]) : 2 - ((lines.length - stones.length + 1) % 2);
      const cell = this.emptyCell(line, stones);
      if (owner !== 1 && owner !== 2)
        throw new Refusal(`the stone on ${this.write(cell)} must be marked 1 or 2`);
      stones.push({ cell, isOwn: owner === 1 });
    }
    if (command !== 'BOARD' && ![0, 3, 5].includes(stones.length))
      throw new Refusal('SWAP2BOARD takes 0, 3 or 5 stones');
    this.stones = stones;
    return command === 'BOARD' ? this.move() : this.swap2();
  }

  /** The engine is to move. Only renju tells the colours apart, and there a pass may have upset the counts, so the first stone decides. */
  private position(): Position {
    const { stones, rule, startedSize: size } = this;
    const lead = stones.reduce((sum, { isOwn }) => sum + (isOwn ? 1 : -1), 0);
    const isBlack =
      rule === 'renju' && stones.length > 0 && lead !== -1 && lead !== 0 ? stones[0].isOwn : lead >= 0;
    const toMove: Stone = isBlack ? BLACK : WHITE;
    const board = new Uint8Array(size * size);
    for (const { cell, isOwn } of stones) board[cell] = isOwn ? toMove : otherStone(toMove);
    return { rule, size, board, toMove, recent: stones.slice(-2).map(({ cell }) => cell) };
  }

  private stopAt(share: number): () => boolean {
    const { info, control } = this;
    const match = info.get('timeout_match');
    const left = (match === 0 ? Infinity : (info.get('time_left') ?? match ?? Infinity)) - this.spent;
    const ms = Math.min(info.get('timeout_turn') ?? 1000, left / MOVES_TO_COME);
    const deadline = this.heardAt + share * (ms - MARGIN_MS);
    return () => control.isStopped() || control.now() >= deadline;
  }

  private move(): string {
    const position = this.position();
    // Where every point is forbidden, the protocol has no pass.
    const cell =
      this.searcher.search(position, { shouldStop: this.stopAt(1) }).lines.at(0)?.cells[0] ??
      position.board.indexOf(EMPTY);
    if (cell < 0) throw new Refusal('the board is full');
    this.spent += this.control.now() - this.heardAt;
    this.stones.push({ cell, isOwn: true });
    return this.write(cell);
  }

  private swap2(): string {
    const { searcher, stones } = this;
    const effort = (share: number): Effort => ({
      random: this.random,
      nodes: 600_000,
      shouldStop: this.stopAt(share),
    });
    let position = this.position();
    const decision =
      stones.length > 0 ? chooseSide(searcher, position, effort(stones.length === 3 ? 0.4 : 1)) : null;
    if (decision?.choice === 'take-black') {
      for (const stone of stones) stone.isOwn = !stone.isOwn;
      return 'SWAP';
    }
    const cells = decision?.choice === 'take-white' ? [decision.cell] : [];
    const count = decision ? (decision.choice === 'add-two' ? 2 : 1) : 3;
    while (cells.length < count) {
      cells.push(openingCell(searcher, position, effort(1)));
      position = withStone(position, cells[cells.length - 1]);
    }
    // Whoever moves next, the last of these stones is not theirs. A manager that swaps sends the whole board again.
    const all = [...stones.map(({ cell }) => cell), ...cells];
    this.stones = all.map((cell, index) => ({ cell, isOwn: (all.length - index) % 2 === 1 }));
    return cells.map((cell) => this.write(cell)).join(' ');
  }
}
