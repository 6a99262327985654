import type { CollectionAnswer, ListedGame, Query, Search, Tally } from '../../core/explorer';
import { wordsOf } from '../../library/search';
import { WINNERS, type Collection, type TextColumn } from './collection';
import { ALL_SYMMETRIES, Matcher } from './matcher';
import { cellOfTurn, PASS, stoneOfTurn } from './turns';

const PAGE = 50;
/** In place of a cell, for a game that ends in the position. */
const NO_MOVE = PASS - 1;

function textAt({ texts, indices }: TextColumn, at: number): string {
  return texts[indices[at]];
}

/** For each text, 1 if it holds every word that was typed, in any order. */
function matching(folded: readonly string[], typed = ''): Uint8Array {
  const words = wordsOf(typed);
  return new Uint8Array(folded.length).map((_, at) =>
    Number(words.every((word) => folded[at].includes(word))),
  );
}

/** For each game, 1 if it is on a board of this size and passes the search. */
function wantedGames(
  { players, events, rules, sizes, folded }: Collection,
  size: number,
  search: Search,
): Uint8Array {
  const isPlayer = matching(folded.players, search.player);
  const isEvent = matching(folded.events, search.event);
  const isRules = new Uint8Array(rules.texts.map((name) => Number(!search.rules || name === search.rules)));
  const [asBlack, asWhite] = ['white', 'black'].map((other) => Number(search.color !== other));
  const isWanted = new Uint8Array(sizes.length);
  for (let game = 0; game < sizes.length; game++)
    isWanted[game] =
      Number(sizes[game] === size) &
      isRules[rules.indices[game]] &
      isEvent[events.indices[game]] &
      ((asBlack & isPlayer[players.indices[2 * game]]) | (asWhite & isPlayer[players.indices[2 * game + 1]]));
  return isWanted;
}

/** The wanted games that have the position, and for each the cell that stands for its next move. */
function findGames(
  collection: Collection,
  matcher: Matcher,
  search: Search,
): { games: Uint32Array; cells: Uint16Array } {
  const { turns, starts, setUps, sizes } = collection;
  const { stones, symmetriesOfTurn, position } = matcher;
  const { size, toMove } = position;
  const isWanted = wantedGames(collection, size, search);
  const [games, cells] = [new Uint32Array(sizes.length), new Uint16Array(sizes.length)];
  let count = 0;
  for (let game = 0; game < sizes.length; game++) {
    if (!isWanted[game]) continue;
    const firstMove = starts[game] + setUps[game];
    const last = starts[game + 1] - 1;
    let symmetries = ALL_SYMMETRIES;
    for (let at = starts[game], placed = 0; at <= last && symmetries !== 0; at++) {
      const turn = turns[at];
      if (placed === stones && at >= firstMove && stoneOfTurn(turn) === toMove) {
        games[count] = game;
        cells[count++] = at === last ? NO_MOVE : matcher.cellFor(cellOfTurn(turn), symmetries);
        break;
      }
      if (cellOfTurn(turn) === PASS) continue;
      symmetries &= symmetriesOfTurn[turn];
      placed++;
    }
  }
  return { games: games.subarray(0, count), cells };
}

function listed({ numbers, players, events, dates, winners }: Collection, game: number): ListedGame {
  return {
    number: numbers[game],
    black: textAt(players, 2 * game),
    white: textAt(players, 2 * game + 1),
    event: textAt(events, game),
    date: textAt(dates, game),
    winner: WINNERS[winners[game]],
  };
}

/** `counts` has a number for each of `WINNERS`. */
function tallyOf([unknown, black, draw, white]: Uint32Array): Tally {
  return { games: unknown + black + draw + white, black, draw, white };
}

export function searchCollection(
  collection: Collection,
  { position, search, from }: Query,
): CollectionAnswer {
  const { winners, rules } = collection;
  const matcher = new Matcher(position);
  const { games, cells } = findGames(collection, matcher, search);
  const total = new Uint32Array(WINNERS.length);
  const countsByCell = Array<Uint32Array | null>(PASS + 1).fill(null);
  const played: { cell: number; counts: Uint32Array }[] = [];
  for (let at = 0; at < games.length; at++) {
    const cell = cells[at];
    let counts = countsByCell[cell];
    if (!counts)
      played.push({ cell, counts: (counts = countsByCell[cell] = new Uint32Array(WINNERS.length)) });
    counts[winners[games[at]]]++;
    total[winners[games[at]]]++;
  }
  // Moves that tie stay in the order of their newest games, which no symmetry changes.
  const moves = played
    .filter(({ cell }) => cell !== NO_MOVE)
    .map(({ cell, counts }) => ({ ...matcher.describe(cell), ...tallyOf(counts) }))
    .sort((first, second) => second.games - first.games);
  return {
    kind: 'collection',
    total: tallyOf(total),
    moves,
    games: Array.from(games.subarray(from, from + PAGE), (game) => listed(collection, game)),
    ruleSets: rules.texts.toSorted(),
  };
}
