// Finds every move that holds against a threatened win. A four holds only if the position after its block does.
import type { Position } from '../engine/searcher';
import { MAX_MOVES, MAX_NODES, ProofSearch, type Threats } from './proof-search';
import { cellOf } from './threat-board';

export interface Defence {
  /**
   * `wins` is a five, or a four that cannot be blocked. `stops` leaves no threat, at once or when its four is blocked.
   * `postpones` is a four after whose block the threat stands, and can still be met.
   */
  kind: 'wins' | 'stops' | 'postpones';
  /** The move and, after a four, both sides' moves until the threat is gone. */
  cells: number[];
}

/** Every legal move that is in neither list loses. */
export interface DefenceList {
  /** The likeliest first. */
  holding: Defence[];
  /** The moves that the time or the memory did not suffice for. */
  undecided: number[];
  /** How many legal moves there are. */
  moves: number;
}

export interface DefenceOptions {
  /** What the attacker may play. */
  threats: Threats;
  shouldStop?: () => boolean;
  /** Called whenever a move has been decided. */
  onProgress?: (soFar: DefenceList) => void;
}

type Outcome = Defence | 'loses' | 'undecided';

/** Each proof gets this many nodes at first, and more in every round, so that a hard move does not hold up the easy ones. */
const FIRST_NODES = 500;
const GROWTH = 6;

/** Its cells are the kernel's. */
class DefenceSearch {
  readonly search = new ProofSearch();
  /** The budget of each proof. */
  nodes = FIRST_NODES;
  private readonly defender: number;
  private readonly attacker: number;
  /** The positions after a four and its block. Fours in another order lead to the same ones. */
  private readonly known = new Map<string, { line: number[] | 'loses' | 'undecided'; nodes: number }>();

  constructor(position: Position, { threats, shouldStop = () => false }: DefenceOptions) {
    this.defender = position.toMove - 1;
    this.attacker = this.defender ^ 1;
    this.search.start(position, this.attacker, threats, shouldStop);
  }

  get isSpent(): boolean {
    return this.search.nodes >= MAX_NODES || this.search.shouldStop();
  }

  legalCells(): number[] {
    return this.search.board.legalMoves(this.defender).map(cellOf);
  }

  /** `played` are the fours and blocks that came before. */
  tryMove(cell: number, played: readonly number[] = []): Outcome {
    const { search, attacker, defender } = this;
    const { board } = search;
    if (board.hasFive(defender) && board.fivePoints(defender).includes(cell))
      return { kind: 'wins', cells: [cell] };
    return this.after(defender, cell, () => {
      if (board.hasFive(attacker)) return 'loses';
      if (board.hasFive(defender)) return this.tryFour(cell, played);
      const loses = this.attackerWins();
      return loses === null ? 'undecided' : loses ? 'loses' : { kind: 'stops', cells: [cell] };
    });
  }

  /** The four is on the board. In caro it may have several blocks, and must hold against each. */
  private tryFour(cell: number, played: readonly number[]): Outcome {
    let longest: number[] = [];
    let isUndecided = false;
    for (const block of this.search.board.blocks(this.attacker).map(cellOf)) {
      const rest = this.after(this.attacker, block, () => this.wayOut([...played, cell, block]));
      if (rest === 'loses') return rest;
      if (rest === 'undecided') isUndecided = true;
      else if (rest.length >= longest.length) longest = [block, ...rest];
    }
    if (isUndecided) return 'undecided';
    const kind = longest.length === 0 ? 'wins' : longest.length === 1 ? 'stops' : 'postpones';
    return { kind, cells: [cell, ...longest] };
  }

  /** One line that holds for the defender, who is to move. It is empty if nothing is threatened. */
  private wayOut(played: readonly number[]): number[] | 'loses' | 'undecided' {
    const key = played
      .map((cell, ply) => 2 * cell + (ply % 2))
      .sort((first, second) => first - second)
      .join();
    const known = this.known.get(key);
    if (known && (known.line !== 'undecided' || known.nodes === this.nodes)) return known.line;
    const line = this.findWayOut(played);
    this.known.set(key, { line, nodes: this.nodes });
    return line;
  }

  private findWayOut(played: readonly number[]): number[] | 'loses' | 'undecided' {
    const { search, defender } = this;
    search.togglePass();
    const isThreatened = this.attackerWins();
    search.togglePass();
    if (isThreatened === false) return [];
    // Fours come last, which keeps the line short.
    const fours = new Set(search.board.fours(defender).map(cellOf));
    let isUndecided = isThreatened === null;
    for (const cell of new Set([...this.legalCells().filter((move) => !fours.has(move)), ...fours])) {
      const outcome = this.isSpent ? 'undecided' : this.tryMove(cell, played);
      if (typeof outcome !== 'string') return outcome.cells;
      isUndecided ||= outcome === 'undecided';
    }
    return isUndecided ? 'undecided' : 'loses';
  }

  private attackerWins(): boolean | null {
    const { search } = this;
    return search.prove(this.attacker, MAX_MOVES, Math.min(this.nodes, MAX_NODES - search.nodes));
  }

  private after<Result>(side: number, cell: number, compute: () => Result): Result {
    this.search.make(side, cell);
    const result = compute();
    this.search.unmake(side, cell);
    return result;
  }
}

/** Tries every legal move of the side to move against the opponent's wins by such threats. */
export function findDefences(position: Position, options: DefenceOptions): DefenceList {
  const defence = new DefenceSearch(position, options);
  const outcomes = new Map(defence.legalCells().map((cell): [number, Outcome] => [cell, 'undecided']));
  const undecided = (): number[] => [...outcomes.keys()].filter((cell) => outcomes.get(cell) === 'undecided');
  const onBoard = (cell: number): number => defence.search.board.host.fromKernel(cell);
  const list = (): DefenceList => ({
    holding: [...outcomes.values()]
      .filter((outcome) => typeof outcome !== 'string')
      .map(({ kind, cells }) => ({ kind, cells: cells.map(onBoard) })),
    undecided: undecided().map(onBoard),
    moves: outcomes.size,
  });
  for (; undecided().length > 0; defence.nodes *= GROWTH)
    for (const cell of undecided()) {
      if (defence.isSpent) return list();
      outcomes.set(cell, defence.tryMove(cell));
      if (outcomes.get(cell) !== 'undecided') options.onProgress?.(list());
    }
  return list();
}
