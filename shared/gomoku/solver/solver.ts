// An exact solver for wins by forcing moves, under every rule set. A result depends only on the position and the options.
import { Searcher, type Position } from '../engine/searcher';
import { otherStone } from '../rules/stones';
import { GuidedProof } from './guided-proof';
import { MAX_MOVES, MAX_NODES, ProofSearch, type Threats } from './proof-search';
import { cellOf } from './threat-board';
import { LineReader } from './winning-line';

export interface SolverOptions {
  /** What the attacker may play. The default is `threes`. */
  threats?: Threats;
  /** Also allows the quiet moves that the engine proposes. `none` still speaks only of `threats`. */
  quietMoves?: boolean;
  /** The most moves that the attacker may take, the five included. */
  maxMoves?: number;
  /** The budget for the proof. */
  nodes?: number;
  /** A further budget for making a proven win shorter. If it is ample, the win is the shortest. */
  shorteningNodes?: number;
  shouldStop?: () => boolean;
}

export interface Win {
  /** Both sides' moves, from the side to move on. The last is the five, or black's block on a forbidden point. */
  cells: number[];
  /** No defence makes the attacker need more moves than this, the five included. */
  moves: number;
}

/** `none` is proved too: there is no win by such threats. `unknown` means that the nodes or the time ran out. */
export type Verdict = ({ result: 'win' } & Win) | { result: 'none' | 'unknown' };

export interface Defences {
  /** The moves after which the opponent has no win by such threats, likeliest first. */
  holding: number[];
  unknown: number[];
}

/** Forcing moves get this many nodes before the engine is asked. */
const FORCING_NODES = 10_000;
const ENGINE_BYTES = 10 * 2 ** 20;
const SHORTENING_NODES = 20_000;

export class Solver {
  private readonly search = new ProofSearch();
  private engine: Searcher | undefined;

  /** Can the side to move force a win? */
  findWin(position: Position, options: SolverOptions = {}): Verdict {
    return this.solve(position, position.toMove - 1, options);
  }

  /** Does the side to move lose, whatever it answers to the four or three that it faces? */
  findLoss(position: Position, options: SolverOptions = {}): Verdict {
    return this.solve(position, otherStone(position.toMove) - 1, options);
  }

  /** Tries every legal move of the side to move. The budget of nodes is for each. Unlike in `findDefences`, any four holds. */
  defences(position: Position, options: SolverOptions = {}): Defences {
    const { search } = this;
    const side = position.toMove - 1;
    this.start(position, side ^ 1, options);
    const fives = search.board.fivePoints(side);
    const defences: Defences = { holding: [], unknown: [] };
    for (const cell of search.board.legalMoves(side).map(cellOf)) {
      search.make(side, cell);
      const loses = !fives.includes(cell) && this.prove(side ^ 1, options);
      search.unmake(side, cell);
      if (!loses) defences[loses === null ? 'unknown' : 'holding'].push(search.board.host.fromKernel(cell));
    }
    return defences;
  }

  private start(
    position: Position,
    attacker: number,
    { threats = 'threes', shouldStop = () => false }: SolverOptions,
  ): void {
    this.search.start(position, attacker, threats, shouldStop);
  }

  private prove(side: number, { maxMoves = MAX_MOVES, nodes = Infinity }: SolverOptions): boolean | null {
    return this.search.prove(side, maxMoves, Math.min(nodes, MAX_NODES - this.search.nodes));
  }

  private proveWithEngine(position: Position, options: SolverOptions): boolean | null {
    const { search } = this;
    const { maxMoves = MAX_MOVES, nodes = MAX_NODES } = options;
    const side = position.toMove - 1;
    if (search.prove(side, maxMoves, Math.min(nodes, FORCING_NODES))) return true;
    this.engine ??= new Searcher({ memoryBytes: ENGINE_BYTES });
    this.engine.host.clearHash();
    return (
      new GuidedProof(search, this.engine, position, nodes - search.nodes).prove(side, maxMoves) ||
      this.prove(side, { ...options, nodes: nodes - search.nodes })
    );
  }

  private solve(position: Position, attacker: number, options: SolverOptions): Verdict {
    const { search } = this;
    const side = position.toMove - 1;
    this.start(position, attacker, options);
    const wins = options.quietMoves ? this.proveWithEngine(position, options) : this.prove(side, options);
    if (!wins) return { result: wins === null ? 'unknown' : 'none' };
    const { cells, moves } = new LineReader(search, options.shorteningNodes ?? SHORTENING_NODES).read(side);
    return { result: 'win', cells: cells.map((cell) => search.board.host.fromKernel(cell)), moves };
  }
}
