// Reads the depth, evaluation and line that engines print while they think. The protocol does not define these, so
// the forms are Rapfi's and Yixin's, which most other engines follow.
import { cellAt, NO_CELL } from '../../core/grid';
import { PROVEN, WIN } from '../engine/kernel/layout';
import { SCORE_UNIT } from '../engine/scores';
import { EMPTY } from '../rules/stones';
import { NO_SCORE, type OutsideAnalysis } from './analysis';
import type { OutsidePosition } from './position';

/** A chance of 0 or 1 without a distance is still not shown as a forced result. */
const LARGEST_SCORE = 4000;

const DEPTH = /\bdepth[ :=]+(\d{1,3})\b/i;
const NODES = /\btotalnodes (\d{1,15})$/i;
const EVALUATION = /\b(?:evaluation|eval|ev|val)[ :=]+([+-]?)(M?)(\d{1,6}(?:\.\d+)?)(?![\w%.])/i;
const CHANCE = /^INFO winrate ([\d.e-]+)$/i;
const BEST_MOVE = /^MESSAGE realtime best (\d+,\d+)/i;
/** A line of play ends the remark, after its label or after the last bar. */
const LINE = /(?:\bbestline|\bpv|\|)[ :=]+([^|:=]+)$/i;
/** These remarks are about a move other than the best, or about another position. */
const ASIDE = /\bmultipv (?!1\b)|^MESSAGE \((?!1\))|\bponder/i;

type Pair = [number, number];

/** How engines turn a letter and a number, both counted from 0, into the protocol's x and y. Yixin swaps the axes. */
const LETTERINGS: readonly ((point: Pair, last: number) => Pair)[] = [
  ([letter, number]) => [letter, number],
  ([letter, number], last) => [letter, last - number],
  ([letter, number], last) => [last - number, letter],
];

function pairsIn(text: string): Pair[] {
  return [...text.matchAll(/\b(\d{1,2}),(\d{1,2})\b/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

/** Points such as `H8` and `[H,8]`. */
function letteredIn(text: string): Pair[] {
  return [...text.toLowerCase().matchAll(/\b([a-v]),?(\d{1,2})\b/g)].map(([, letter, number]) => [
    letter.charCodeAt(0) - 97,
    Number(number) - 1,
  ]);
}

/** Gathers the remarks of one search. */
export class Remarks {
  private depth = 0;
  private nodes = 0;
  private evaluation: number | undefined;
  private score = NO_SCORE;
  private line: number[] = [];
  private lettered: Pair[] = [];
  private bestSoFar: number | undefined;
  /** The number of the last `INFO PV` block. Such blocks say all that messages do, and more exactly. */
  private block: number | null = null;

  constructor(private readonly position: OutsidePosition) {}

  /** Returns whether there is now something to show. */
  read(remark: string): boolean {
    if (ASIDE.test(remark)) return false;
    const block = /^INFO PV (\d+|DONE)$/i.exec(remark)?.[1];
    if (block?.toUpperCase() === 'DONE') return this.block === 0;
    if (block) this.block = Number(block);
    else if (this.block === null || (this.block === 0 && /^INFO/i.test(remark))) this.readFigures(remark);
    return this.block === null;
  }

  /** Null while the engine has named no move. */
  get soFar(): OutsideAnalysis | null {
    const best = this.line.at(0) ?? this.bestSoFar;
    return best === undefined ? null : this.analysisOf(best);
  }

  analysisOf(best: number): OutsideAnalysis {
    const { depth, nodes, score, evaluation } = this;
    const cells = this.line[0] === best ? this.line : this.letteredFrom(best);
    return { lines: [{ cells, score, evaluation }], depth, nodes };
  }

  private readFigures(remark: string): void {
    this.depth = Number(DEPTH.exec(remark)?.[1] ?? this.depth);
    this.nodes = Number(NODES.exec(remark)?.[1] ?? this.nodes);
    this.readEvaluation(remark);
    this.bestSoFar = this.playable(pairsIn(BEST_MOVE.exec(remark)?.[1] ?? '')).at(0) ?? this.bestSoFar;
    const text = LINE.exec(remark)?.[1] ?? '';
    const [pairs, lettered] = [pairsIn(text), letteredIn(text)];
    if (pairs.length > 0) this.line = this.playable(pairs);
    else if (lettered.length > 0) this.lettered = lettered;
  }

  private readEvaluation(remark: string): void {
    const figure = EVALUATION.exec(remark);
    if (figure) {
      const [sign, value] = [figure[1] === '-' ? -1 : 1, Number(figure[3])];
      // `+M7` is a win in seven moves of both sides.
      const isForced = figure[2] !== '';
      this.evaluation = isForced ? undefined : sign * value;
      this.score = isForced && WIN - value > PROVEN ? sign * (WIN - Math.max(1, value)) : NO_SCORE;
    }
    const chance = Number(CHANCE.exec(remark)?.[1]);
    if (!(chance >= 0 && chance <= 1) || Math.abs(this.score) > PROVEN) return;
    const score = SCORE_UNIT * Math.log(chance / (1 - chance));
    this.score = Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, score));
  }

  /** The cells up to the first that is off the board or taken. */
  private playable(pairs: readonly Pair[]): number[] {
    const { board, size } = this.position;
    const cells = pairs.map(([x, y]) => cellAt(x, y, size));
    const end = cells.findIndex(
      (cell, index) => cell === NO_CELL || board[cell] !== EMPTY || cells.indexOf(cell) < index,
    );
    return end < 0 ? cells : cells.slice(0, end);
  }

  /** The best move tells which lettering the engine uses. Where several fit, only what they agree on is kept. */
  private letteredFrom(best: number): number[] {
    const last = this.position.size - 1;
    const readings = LETTERINGS.map((toPair) =>
      this.playable(this.lettered.map((point) => toPair(point, last))),
    ).filter((cells) => cells[0] === best && cells.length === this.lettered.length);
    const [first = [best]] = readings;
    const end = first.findIndex((cell, index) => readings.some((cells) => cells[index] !== cell));
    return end < 0 ? first : first.slice(0, end);
  }
}
