// The SGF tokenizer. It uses no recursion, and tolerates the mistakes found in real files.
import { columnLetter } from '../../core/grid';
import { Problem, quote } from '../../core/problem';
import { phrase, type Phrase } from '../../text/phrase';
import { MAX_GAMES } from './common';

export interface Property {
  name: string;
  values: string[];
}

/** A node is a list of properties. `(` and `)` open and close a variation. Text that is none of these explains itself when asked. */
export type Token = '(' | ')' | Property[] | { explain(): Problem };

export const MAX_NODES = 500_000;
/** Not counting its values, a node needs only a few characters: `(;B[]C[])`. */
const MAX_CHARACTERS = 8 * MAX_NODES;
const MAX_VALUE_LENGTH = 1_000_000;
export const GAME_START = /\(\s*(?:;|[A-Z]{1,2}\[)/;

/** The value of the first `CA` property. */
export function declaredEncoding(raw: string): string | undefined {
  return /CA\s*\[\s*([\w-]+)\s*\]/.exec(raw)?.[1];
}

function unescape(value: string): string {
  return value.replace(/\r\n?|\n\r/g, '\n').replace(/\\(?:\n|([^]))/g, '$1');
}

export function writeProperty({ name, values }: Property): string {
  return name + values.map((value) => `[${value.replace(/[\\\]]/g, '\\$&')}]`).join('');
}

/** The text's length if the value is never closed. */
function endOfValue(text: string, from: number): number {
  for (let at = from; at < text.length; at += text[at] === '\\' ? 2 : 1) if (text[at] === ']') return at;
  return text.length;
}

/** Where a game lies in a text. It is measured before it is parsed, so that an oversized one is refused quickly. */
interface Extent {
  from: number;
  to: number;
  fault?: Phrase | undefined;
}

const CUT_SHORT = phrase('sgf.error.cutShort');
const ROOT_START = /\(\s*;\s*(?:GM|FF|CA|SZ|AP)\[/;

function measureGame(text: string, from: number, limit: number): Extent {
  let [depth, nodes, characters] = [0, 0, 0];
  let fault: Phrase | undefined;
  for (let at = from; at < limit; at++) {
    const character = text[at];
    if (character === '[') {
      const end = endOfValue(text, at + 1);
      if (end - at > MAX_VALUE_LENGTH + 1) fault ??= phrase('sgf.error.longValue', { max: MAX_VALUE_LENGTH });
      at = end;
    } else if (character === '(') depth++;
    else if (character === ')' && --depth === 0) return { from, to: at + 1, fault };
    else if (character === ';') nodes++;
    if (character > ' ' && (++characters > MAX_CHARACTERS || nodes > MAX_NODES))
      fault ??= phrase('sgf.error.tooLarge', { max: MAX_NODES });
  }
  return { from, to: limit, fault: fault ?? CUT_SHORT };
}

function indexOf(pattern: RegExp, text: string, from: number): number {
  const search = new RegExp(pattern, 'g');
  search.lastIndex = from;
  return search.exec(text)?.index ?? text.length;
}

/** A game that is never closed would swallow all later ones. From such a game on, each ends where the next root begins. */
export function findGames(text: string): Extent[] {
  const extents: Extent[] = [];
  let limit: number | undefined;
  for (let from = indexOf(GAME_START, text, 0); from < text.length;) {
    if (extents.length === MAX_GAMES) throw new Problem('sgf.error.tooManyGames', { max: MAX_GAMES });
    if (limit !== undefined && limit <= from) limit = indexOf(ROOT_START, text, from + 1);
    const extent = measureGame(text, from, limit ?? text.length);
    if (limit === undefined && extent.fault && extent.to === text.length) {
      limit = from;
      continue;
    }
    extents.push(extent);
    from = indexOf(GAME_START, text, extent.to);
  }
  return extents;
}

function strayProblem(text: string, at: number): Problem {
  return new Problem('sgf.error.stray', {
    text: quote(text.slice(at, at + 12)),
    line: text.slice(0, at).split('\n').length,
  });
}

export function* tokensOf(text: string, { from, fault }: Extent): Generator<Token> {
  if (fault) throw new Problem(fault);
  const next = /\s*(?:([();[])|(\w+)|(\S))/y;
  next.lastIndex = from;
  let node: Property[] = [];
  for (let depth = 0, match = next.exec(text); match; match = next.exec(text)) {
    const [, character, name, stray] = match as (string | undefined)[];
    if (stray ?? (character === '[' && node.length === 0)) {
      const at = next.lastIndex - 1;
      if (node.length > 0) yield node.filter(({ values }) => values.length > 0);
      node = [];
      yield { explain: () => strayProblem(text, at) };
      if (!stray) next.lastIndex = endOfValue(text, next.lastIndex) + 1;
      continue;
    }
    // SGF version 3 allowed lower-case letters in property names, as in `AddBlack`.
    if (name)
      node.push({ name: /[A-Z]/.test(name) ? name.replace(/[a-z]/g, '') : name.toUpperCase(), values: [] });
    else if (character === '[') {
      const end = endOfValue(text, next.lastIndex);
      node[node.length - 1].values.push(unescape(text.slice(next.lastIndex, end)));
      next.lastIndex = end + 1;
    } else {
      if (node.length > 0) yield node.filter(({ values }) => values.length > 0);
      node = [];
      if (character !== '(' && character !== ')') continue;
      yield character;
      depth += character === '(' ? 1 : -1;
      if (depth === 0) return;
    }
  }
}

/** Column and then row, from `a` at the top left. */
export function sgfPoint(cell: number, size: number): string {
  return columnLetter(cell % size) + columnLetter(Math.floor(cell / size));
}
