// Keeps the app writing, and notes what it says is saved.
import { writeFileSync } from 'node:fs';
import { FIRST_PROFILE, makeRecordId } from '#shared/core/meta';
import { readRecord, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import { ask } from '../ask';
import type { DrivenApp } from '../driven-app';

const GAMES_PER_IMPORT = 50;

/** A Blocks game whose score is a soft drop. Each is dated before the last and so wins a tie, which keeps the top ten changing. */
function gameOf(number: number): GameRecord {
  const date = new Date(Date.UTC(2026, 0, 1) - number * 3_600_000);
  const meta = { id: makeRecordId(date, BigInt(number)), date: date.toISOString() };
  const moves = [
    [0, '+soft'],
    [100 + (number % 7) * 100, 'resign'],
  ];
  return readRecord({ format: 'linework', version: 1, game: 'blocks', seed: number, meta, moves }, GAMES);
}

export class Player {
  /** The ids of the games that were autosaved, and of those that were stored as ended. */
  readonly begun = new Set<string | undefined>();
  readonly ended = new Set<string | undefined>();
  /** The first player of each imported game. */
  readonly imported = new Set<string>();
  private count = 0;

  constructor(private readonly app: DrivenApp) {}

  /** Saves and ends a game as the window does, while the settings change. */
  async playGame(): Promise<void> {
    const { page } = this.app;
    const record = gameOf(++this.count);
    const { id } = record.meta;
    const unfinished = { ...record, moves: record.moves.slice(0, 1) };
    await Promise.all([
      ask(page, 'autosave', { key: `blocks-${this.count}`, record: unfinished, keep: 0 }).then(() =>
        this.begun.add(id),
      ),
      ask(page, 'changeSettings', { profile: FIRST_PROFILE, change: { name: `Player ${this.count}` } }),
      ask(page, 'keepGame', record).then(({ placing }) => {
        if (placing === 'unsaved') throw new Error(`The game ${id} was not saved.`);
        this.ended.add(id);
      }),
    ]);
  }

  /** Imports new games, and again those of any import that was cut short. */
  async importGames(file: string): Promise<void> {
    const names = Array.from(
      { length: GAMES_PER_IMPORT },
      (_, index) => `Guest ${this.imported.size + index}`,
    );
    writeFileSync(file, names.map((name) => `(;PB[${name}];B[hh];W[ii])`).join(''));
    await this.app.answerFileDialogs(file);
    const done = await ask(this.app.page, 'importFiles', {});
    if (!done || done.added + done.known !== names.length)
      throw new Error(`An import gave ${JSON.stringify(done)}.`);
    for (const name of names) this.imported.add(name);
  }
}
