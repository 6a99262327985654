// The programs that the player has added. Whoever can write this list can make the app run a program, so it is kept
// on this computer and outside the data folder, where no backup, restore or sync reaches it.
import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import { thinkingTimeSchema, type OutsideEngine, type ThinkingTime } from '#shared/core/outside-engine';
import { Problem } from '#shared/core/problem';
import type { Phrase } from '#shared/text/phrase';
import { DataFolder } from '../store/data-folder';
import { hashOf } from '../store/identity';
import { JsonFile } from '../store/json-file';

const USUAL_MS = 2000;

const listSchema = v.object({
  engines: v.array(
    v.object({
      id: v.string(),
      game: v.string(),
      name: v.string(),
      version: v.string(),
      ms: thinkingTimeSchema,
      path: v.pipe(v.string(), v.check(isAbsolute)),
    }),
  ),
});

export interface Program extends OutsideEngine {
  path: string;
}

/** The system's place for what must not follow a person to another computer. */
export function localFolder(): string {
  const { LOCALAPPDATA, XDG_STATE_HOME } = process.env;
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'Linework');
  const usual = process.platform === 'darwin' ? 'Library/Preferences' : '.local/state';
  return join(XDG_STATE_HOME || join(homedir(), usual), 'Linework');
}

export class EngineList {
  private readonly file: JsonFile<typeof listSchema>;
  private programs: Program[];

  /** Each data folder has a list of its own, since two can be open at once. */
  constructor(folder: string, dataFolder: string, notify: (notice: Phrase) => void) {
    const name = `engines-${hashOf(resolve(dataFolder)).slice(0, 12)}.json`;
    this.file = new JsonFile(new DataFolder(folder, notify), name, 'engines', listSchema);
    this.programs = this.file.read()?.engines ?? [];
  }

  /** For the window, without the paths. */
  get engines(): OutsideEngine[] {
    return this.programs.map(({ id, game, name, version, ms }) => ({ id, game, name, version, ms }));
  }

  get(id: string): Program {
    const program = this.programs.find((other) => other.id === id);
    if (!program) throw new Problem('outside.error.removed');
    return program;
  }

  /** A program that is added again keeps its place, name and time. */
  add({ game, path, name, version }: Omit<Program, 'id' | 'ms'>): Promise<unknown> {
    const known = this.programs.find((other) => other.path === path && other.game === game);
    const shortVersion = version.slice(0, MAX_NAME_LENGTH);
    if (known) return this.change(known.id, { version: shortVersion });
    const program = { id: randomUUID(), game, name: this.freeName(name), version: shortVersion, path };
    return this.save([...this.programs, { ...program, ms: USUAL_MS }]);
  }

  change(id: string, change: { ms: ThinkingTime } | { version: string }): Promise<unknown> {
    return this.save(this.programs.map((other) => (other.id === id ? { ...other, ...change } : other)));
  }

  remove(id: string): Promise<unknown> {
    return this.save(this.programs.filter((other) => other.id !== id));
  }

  private freeName(wanted: string): string {
    for (let number = 1; ; number++) {
      const suffix = number === 1 ? '' : ` (${number})`;
      const name = wanted.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
      if (!this.programs.some((other) => other.name === name)) return name;
    }
  }

  private save(engines: Program[]): Promise<unknown> {
    this.programs = engines;
    return this.file.write({ engines });
  }
}
