import type { GameId, Report } from './core/game';
import { concluded, discrepanciesOf } from './core/game-info';
import { replay, type GameRecord } from './core/record';
import { GAMES, MODULES } from './games';
import { readGameFile } from './read-file';
import { inEnglish } from './text/translator';

export interface Inspection extends Report {
  game: GameId;
  rules: { name: string };
  moves: number;
  over: boolean;
  /** What the file holds that the replay leaves out. */
  warning?: string;
  /** The file names no rule set that Linework knows, so `rules.name` is a guess. */
  rulesAssumed?: true;
}

/**
 * Replays a game file and reports the state after its last move. A bad file throws a `Problem`.
 * Without `encoding`, it is detected.
 */
export function inspect(fileName: string, bytes: Uint8Array, encoding?: string): Inspection {
  return inspectRecord(readGameFile(fileName, bytes, encoding));
}

export function inspectRecord(record: GameRecord): Inspection {
  const game = GAMES[record.game];
  const state = concluded(game, replay(game, record), record.meta);
  const warnings = [MODULES[game.id].warningOf?.(record) ?? [], discrepanciesOf(game, record)].flat();
  return {
    game: game.id,
    rules: record.rules,
    moves: record.moves.length,
    over: game.isOver(state),
    ...game.report(state),
    ...(warnings.length > 0 && { warning: warnings.map((warning) => inEnglish(warning)).join(' ') }),
    ...(record.meta.rulesAssumed === true && { rulesAssumed: true }),
  };
}
