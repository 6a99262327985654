// Finds files that hold an earlier state of a game that another file holds too. A crash, a sync or a restore leaves them.
import type { GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import type { DataFolder } from './data-folder';
import type { StoredGame } from './file-summary';
import { contentOf } from './identity';
import { sectionOf } from './layout';
import { parseRecord } from './record-text';

function wasPlayed({ marking }: StoredGame): boolean {
  return marking !== 'study' && marking !== 'imported';
}

/** States of one game share an id. Release 1 could change it in a restore, so a ranked game's random seed counts too. */
function lineagesOf(stored: StoredGame): string[] {
  if (!wasPlayed(stored)) return [];
  const { game, id, seed, marking, daily, branchOf, profile } = stored;
  const hasOwnSeed = seed !== 0 && !marking && !daily && !branchOf;
  return [...(id ? [`${game} ${id}`] : []), ...(hasOwnSeed ? [`${game} ${profile} ${seed}`] : [])];
}

/** A game's set-up and moves as text, so that a later state of the game begins with an earlier one. */
interface MoveText {
  all: string;
  /** Without a final tick, which the next move replaces. */
  lasting: string;
}

export function moveTextOf(record: GameRecord): MoveText {
  const { game, moves } = record;
  const setUp = contentOf({ ...record, moves: [], notes: undefined });
  const lines = moves.map((move) => `${JSON.stringify(move)}\n`);
  const all = setUp + lines.join('');
  const endsInTick = moves.length > 0 && GAMES[game].realTime?.isTick(moves.at(-1));
  return { all, lasting: endsInTick ? all.slice(0, -lines[lines.length - 1].length) : all };
}

/** Whether `whole` has all the moves of `part`. Null stands for a file that cannot be read. */
export function continues(whole: MoveText | null, part: MoveText | null): boolean {
  return whole !== null && part !== null && whole.all.startsWith(part.lasting);
}

/** Finds the other states of a game. It reads each file at most once, however many games share a lineage. */
export class Lineages {
  private readonly byLineage = new Map<string, StoredGame[]>();
  private readonly texts = new Map<StoredGame, MoveText | null>();

  constructor(
    private readonly folder: DataFolder,
    games: readonly StoredGame[],
  ) {
    for (const game of games) this.add(game);
  }

  add(game: StoredGame): void {
    for (const lineage of lineagesOf(game))
      if (!this.byLineage.get(lineage)?.push(game)) this.byLineage.set(lineage, [game]);
  }

  hasRelative(game: StoredGame, test: (relative: StoredGame) => boolean = () => true): boolean {
    return lineagesOf(game).some((lineage) => this.byLineage.get(lineage)?.some(test));
  }

  textOf(game: StoredGame): MoveText | null {
    let text = this.texts.get(game);
    if (text === undefined) {
      text = this.folder.peek(game.path, (content) => moveTextOf(parseRecord(content)));
      this.texts.set(game, text);
    }
    return text;
  }
}

/** Of two files with the same moves, the one with the greater rank stays. Every computer must choose the same one. */
function rankOf({ path, isOver, marking, date }: StoredGame): string {
  const isInItsPlace = sectionOf(path) === (isOver ? 'games' : 'autosave');
  return [Number(isInItsPlace), Number(marking !== undefined), date, path].join(' ');
}

/** The files that can be removed, because all their moves are in another file that is safely on disk. */
export function findEarlierStates(
  folder: DataFolder,
  autosaves: readonly StoredGame[],
  games: readonly StoredGame[],
): StoredGame[] {
  const played = games.filter(wasPlayed);
  const candidates = autosaves.concat(played.filter(({ isOver, starred }) => !isOver && !starred));
  if (candidates.length === 0) return [];
  const ids = new Set(candidates.map(({ id }) => id));
  const seeds = new Set(candidates.map(({ seed }) => seed));
  const isOnDisk = ({ path }: StoredGame): boolean => folder.writes.contentOf(path) === undefined;
  const lineages = new Lineages(
    folder,
    autosaves.concat(played.filter(({ id, seed }) => ids.has(id) || (seed !== 0 && seeds.has(seed)))),
  );
  const isCoveredBy = (part: StoredGame, whole: StoredGame): boolean => {
    if (whole === part || !isOnDisk(whole)) return false;
    const [earlier, later] = [lineages.textOf(part), lineages.textOf(whole)];
    return continues(later, earlier) && (!continues(earlier, later) || rankOf(whole) > rankOf(part));
  };
  return candidates.filter((part) => lineages.hasRelative(part, (whole) => isCoveredBy(part, whole)));
}
