// A RenjuNet database and a RenLib library of any size, made up, with a spread like that of real ones.
import iconv from 'iconv-lite';
import { cellAt, NO_CELL, pointName } from '#shared/core/grid';
import { createRandom, randomFraction, randomInt, type Random } from '#shared/core/random';
import {
  FLAGS,
  HAS_LABEL,
  HEADER_BYTES,
  pointByte,
  SIGNATURE,
  SIZE,
} from '#shared/gomoku/formats/renlib-syntax';
import { symmetriesOf } from '#shared/gomoku/rules/symmetry';

const CENTRE = (SIZE ** 2 - 1) / 2;
const WORDS = ['Player', 'Игрок', 'Spēlētājs', '棋手'];

/** From 0 to below `bound`, with low numbers far more likely. */
function skewed(random: Random, bound: number): number {
  return Math.floor(bound * randomFraction(random) ** 3);
}

/**
 * A line's next move of some rank, which is near its last stones. The same line and rank always give the same move,
 * so popular lines are shared, and different orders often meet.
 */
function moveOfRank(line: readonly number[], rank: number, others: readonly number[] = []): number {
  if (line.length === 0) return CENTRE;
  const seed = line.reduce((sum, cell, index) => sum + cell * cell * (1 + (index % 2)), 0);
  const random = createRandom(seed, rank + 1);
  for (let tries = 0; ; tries++) {
    const reach = line.length === 1 ? 1 : 2 + (tries >> 3);
    const near = line[line.length - 1 - randomInt(random, Math.min(line.length, 4))];
    const step = (): number => randomInt(random, 2 * reach + 1) - reach;
    const cell = cellAt((near % SIZE) + step(), Math.floor(near / SIZE) + step(), SIZE);
    if (cell !== NO_CELL && !line.includes(cell) && !others.includes(cell)) return cell;
  }
}

/** 15 to 134 moves, 45 on average. Players follow theory for a dozen moves, less and less. */
function gameLine(random: Random): number[] {
  const line: number[] = [];
  for (let left = 15 + skewed(random, 120); left > 0; left--)
    line.push(moveOfRank(line, skewed(random, line.length === 2 ? 26 : line.length < 12 ? 5 : 40)));
  return line;
}

/** `lines` holds the cells of some of the games. A third of the games are turned or mirrored. */
export function rifDatabase(count: number): { bytes: Uint8Array; lines: number[][] } {
  const random = createRandom(1);
  const symmetries = symmetriesOf(SIZE);
  const [players, tournaments] = [Math.ceil(count / 25), Math.ceil(count / 50)];
  const table = (name: string, length: number, attributes: (id: number) => string): string =>
    `<${name}s>\n${Array.from({ length }, (_, id) => `<${name} id="${id}" ${attributes(id)}\n`).join('')}</${name}s>\n`;
  const lines: number[][] = [];
  const tables = [
    table(
      'rule',
      8,
      (id) => `name="${id === 7 ? 'Gomoku' : 'Opening'} ${id}" category="${id === 7 ? 2 : 1}" />`,
    ),
    table(
      'player',
      players,
      (id) => `name="${WORDS[id % 4]}" surname="N${id}" country="${id % 40}" city="${id % 400}" />`,
    ),
    table(
      'tournament',
      tournaments,
      (id) => `name="Cup ${id}" start="${1990 + (id % 36)}-0${1 + (id % 9)}-15" />`,
    ),
    table('game', count, (id) => {
      const line = gameLine(random).map(symmetries[id % 3 === 0 ? randomInt(random, 8) : 0]);
      if (lines.length < 100) lines.push(line);
      const [black, white] = [skewed(random, players), skewed(random, players)];
      const score = [1, 0, 1, 0, 0.5, 1, 0][randomInt(random, 7)];
      return (
        `publisher="${id % 90}" tournament="${randomInt(random, tournaments)}" round="${1 + (id % 9)}" rule="${skewed(random, 8)}" ` +
        `black="${black}" white="${white}" bresult="${score}" btime="${id % 120}" wtime="${id % 110}" opening="${id % 26}" alt="i8,g9" swap="R">\n` +
        `<move>${line.map((cell) => pointName(cell, SIZE)).join(' ')}</move>\n${id % 20 ? '' : '<info>A short remark.</info>\n'}</game>`
      );
    }),
  ];
  return { bytes: Buffer.from(`<?xml version="1.0"?>\n<database>\n${tables.join('')}</database>\n`), lines };
}

function textBytes(text: string): number[] {
  const bytes = [...iconv.encode(text, 'gbk'), 0];
  return bytes.length % 2 ? [...bytes, 0] : bytes;
}

/** A tree of exactly `count` moves, in GBK. A fifth have a label, and one in twenty a comment. */
export function renLibLibrary(count: number): { bytes: Uint8Array; lines: number[][] } {
  const random = createRandom(2);
  const bytes = Buffer.alloc(HEADER_BYTES + 8 * count, 0xff);
  bytes.set([...SIGNATURE, 3, 4]);
  let length = HEADER_BYTES;
  const put = (values: readonly number[]): void => {
    bytes.set(values, length);
    length += values.length;
  };
  const labels = ['a', 'b', 'c', 'W21', '败'].map(textBytes);
  const comments = ['黑棋必胜', '白棋最强防守，之后形势两分', 'See the other fifth move'].map(textBytes);
  const lines: number[][] = [];
  const write = (line: number[], nodes: number, hasSibling: boolean): void => {
    const [hasLabel, hasComment] = [randomInt(random, 5) === 0, randomInt(random, 20) === 0];
    const flags =
      (hasSibling ? FLAGS.hasSibling : 0) |
      (nodes === 1 ? FLAGS.isLeaf : 0) |
      (hasComment ? FLAGS.hasComment : 0) |
      (hasLabel ? FLAGS.isExtended : 0);
    put([pointByte(line[line.length - 1]), flags, ...(hasLabel ? [0, HAS_LABEL] : [])]);
    if (hasComment) put(comments[randomInt(random, comments.length)]);
    if (hasLabel) put(labels[randomInt(random, labels.length)]);
    if (nodes === 1 && randomInt(random, count) < 2000) lines.push(line);
    // Near the end, a forced line. Before it, the first choice takes about half of what is left, and so on.
    const cells: number[] = [];
    for (let left = nodes - 1; left > 0;) {
      const isLast = left < 12 || cells.length === (line.length === 1 ? 1 : 30);
      const taken = isLast ? left : Math.ceil(left * (0.15 + 0.6 * randomFraction(random)));
      const cell = moveOfRank(line, cells.length, cells);
      cells.push(cell);
      write([...line, cell], taken, (left -= taken) > 0);
    }
  };
  write([CENTRE], count, false);
  return { bytes: bytes.subarray(0, length), lines };
}
