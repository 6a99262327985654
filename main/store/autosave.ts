import type { GameId } from '#shared/core/game';
import { Problem } from '#shared/core/problem';
import { writeRecord, type GameRecord } from '#shared/core/record';
import { replayText, type Replayed } from './archive';
import type { DataFolder } from './data-folder';

/** One game's unfinished record. */
export class Autosave {
  private readonly file: string;
  private id: string | undefined;
  /** Each move as JSON, so that a long game is not serialised again every time. */
  private moves: string[] = [];

  constructor(
    private readonly folder: DataFolder,
    private readonly game: GameId,
  ) {
    this.file = `autosave/${game}.linework`;
  }

  read(): Replayed | null {
    const found = this.folder.read(this.file, (text) => {
      const replayed = replayText(text);
      if (replayed.record.game !== this.game)
        throw new Problem('error.otherGame', { game: replayed.record.game });
      return replayed;
    });
    this.id = found?.record.meta.id;
    return found;
  }

  /** `record` holds only the moves after the first `keep`. */
  async update(record: GameRecord, keep: number): Promise<void> {
    if (keep > 0 && (keep > this.moves.length || record.meta.id !== this.id))
      throw new Problem('error.autosaveGap');
    this.id = record.meta.id;
    this.moves.length = keep;
    for (const move of record.moves) this.moves.push(JSON.stringify(move));
    await this.folder.write(this.file, writeRecord(record, `[${this.moves.join(',')}]`));
  }

  holds(record: GameRecord): boolean {
    return this.id === record.meta.id;
  }

  async discard(): Promise<void> {
    this.id = undefined;
    this.moves = [];
    await this.folder.write(this.file, null);
  }
}
