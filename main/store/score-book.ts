import * as v from 'valibot';
import type { GameId } from '#shared/core/game';
import { enterGame, tableSchema, type Placing, type ScoreTable } from '#shared/core/scores';
import { GAMES } from '#shared/games';
import type { Archive, Replayed } from './archive';
import type { DataFolder } from './data-folder';
import { JsonFile } from './json-file';

const fileSchema = v.object({ tables: v.array(tableSchema) });

/** One game's score tables. They are rebuilt from the kept games when their file is gone or unreadable. */
export class ScoreBook {
  readonly tables: ScoreTable[];
  private readonly file: JsonFile<typeof fileSchema>;

  constructor(
    folder: DataFolder,
    archive: Archive,
    private readonly game: GameId,
  ) {
    this.file = new JsonFile(folder, `scores/${game}.json`, fileSchema);
    const stored = this.file.read();
    this.tables = stored?.tables ?? [];
    if (stored) return;
    for (const { record, state } of archive.readAll(game)) enterGame(this.tables, GAMES[game], record, state);
    if (this.tables.length > 0) void this.save();
  }

  async enter({ record, state }: Replayed): Promise<Placing> {
    const placing = enterGame(this.tables, GAMES[this.game], record, state);
    await this.save();
    return placing;
  }

  async rename(record: string, name: string): Promise<void> {
    for (const entry of this.tables.flatMap((table) => table.entries))
      if (entry.record === record) entry.name = name;
    await this.save();
  }

  private save(): Promise<boolean> {
    return this.file.write({ tables: this.tables });
  }
}
