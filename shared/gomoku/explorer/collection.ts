// Many games as columns of numbers, which are small, quick to load and quick to search.
import { fold } from '../../library/search';
import type { GameLine } from './game-line';

export const WINNERS = [null, 'black', 'draw', 'white'] as const;

/** Texts that repeat are kept once, and each game has the index of its own. */
export interface TextColumn {
  texts: string[];
  indices: Uint32Array;
}

/** The games are in order of date, newest first. */
export interface Collection {
  kind: 'collection';
  /** Each game's place in the source. */
  numbers: Uint32Array;
  turns: Uint16Array;
  /** Where each game's turns begin, and where the last one's end. */
  starts: Uint32Array;
  setUps: Uint16Array;
  sizes: Uint8Array;
  /** Indices of `WINNERS`. */
  winners: Uint8Array;
  /** Two for each game, black first. */
  players: TextColumn;
  events: TextColumn;
  dates: TextColumn;
  rules: TextColumn;
  /** The texts of `players` and `events` as a search compares them. */
  folded: { players: string[]; events: string[] };
}

function columnOf(length: number, textAt: (index: number) => string): TextColumn {
  const known = new Map<string, number>();
  const indices = new Uint32Array(length).map((_, at) => {
    const text = textAt(at);
    return known.get(text) ?? known.set(text, known.size).size - 1;
  });
  return { texts: [...known.keys()], indices };
}

export function collectionOf(unsorted: readonly GameLine[]): Collection {
  const order = [...unsorted.keys()].sort((first, second) => {
    const [date, other] = [unsorted[first].date, unsorted[second].date];
    return date === other ? 0 : date < other ? 1 : -1;
  });
  const lines = order.map((number) => unsorted[number]);
  const { length } = lines;
  const starts = new Uint32Array(length + 1);
  lines.forEach((line, game) => (starts[game + 1] = starts[game] + line.turns.length));
  const turns = new Uint16Array(starts[length]);
  lines.forEach((line, game) => {
    for (let at = 0; at < line.turns.length; at++) turns[starts[game] + at] = line.turns.charCodeAt(at);
  });
  const players = columnOf(2 * length, (at) => lines[at >> 1][at % 2 === 0 ? 'black' : 'white']);
  const events = columnOf(length, (game) => lines[game].event);
  return {
    kind: 'collection',
    numbers: new Uint32Array(order),
    turns,
    starts,
    setUps: new Uint16Array(lines.map(({ setUp }) => setUp)),
    sizes: new Uint8Array(lines.map(({ size }) => size)),
    winners: new Uint8Array(lines.map(({ winner }) => WINNERS.indexOf(winner))),
    players,
    events,
    dates: columnOf(length, (game) => lines[game].date),
    rules: columnOf(length, (game) => lines[game].rules),
    folded: { players: players.texts.map(fold), events: events.texts.map(fold) },
  };
}
