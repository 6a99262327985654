import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as v from 'valibot';
import { OWN_GAMES, type Reference } from '#shared/core/explorer';
import { Problem } from '#shared/core/problem';
import { REFERENCE_EXTENSIONS, referenceFormatOf } from '#shared/files';
import { GAME_IDS } from '#shared/games';
import { readProblem } from '../files/file-io';
import type { DataFolder } from '../store/data-folder';
import { hashOf } from '../store/identity';
import { JsonFile } from '../store/json-file';

const listSchema = v.object({
  chosen: v.optional(v.string(), OWN_GAMES),
  references: v.array(
    v.object({
      // It becomes part of a file name.
      id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
      game: v.picklist(GAME_IDS),
      path: v.string(),
      encoding: v.optional(v.string()),
    }),
  ),
});
type Stored = v.InferOutput<typeof listSchema>;

/** The references that are remembered, and the source that was explored last. Each computer has its own, since paths differ. */
export class ReferenceList {
  private readonly file: JsonFile<typeof listSchema>;
  private stored: Stored | undefined;

  constructor(folder: DataFolder, device: string) {
    this.file = new JsonFile(folder, `references/${device}.json`, 'references', listSchema);
  }

  get all(): Reference[] {
    return this.content.references.map((reference) => ({ ...reference, name: basename(reference.path) }));
  }

  get chosen(): string {
    const { chosen, references } = this.content;
    return references.some(({ id }) => id === chosen) ? chosen : OWN_GAMES;
  }

  get(id: string): Reference {
    const reference = this.all.find((other) => other.id === id);
    if (!reference) throw new Problem('explorer.error.removed');
    return reference;
  }

  choose(source: string): void {
    if (source !== this.content.chosen) this.change({ chosen: source });
  }

  /** A file that is known keeps its id, and so its cache. So does one that has moved, which is known by its name. */
  add(file: string, encoding?: string): Reference {
    const path = resolve(file);
    const format = referenceFormatOf(path);
    if (!format) {
      const known = REFERENCE_EXTENSIONS.map((extension) => `.${extension}`).join(', ');
      throw readProblem(path, new Problem('explorer.error.extension', { known }));
    }
    const { references } = this.content;
    const known =
      references.find((other) => other.path === path) ??
      references.find((other) => basename(other.path) === basename(path) && !existsSync(other.path));
    const id = known?.id ?? hashOf([path, references]).slice(0, 12);
    const added = { id, game: format.game, path, encoding: encoding ?? known?.encoding };
    this.change({
      references: known ? references.with(references.indexOf(known), added) : [...references, added],
    });
    return this.get(id);
  }

  setEncoding(id: string, encoding: string | undefined): void {
    const { references } = this.content;
    this.change({
      references: references.map((other) => (other.id === id ? { ...other, encoding } : other)),
    });
  }

  remove(id: string): void {
    this.change({ references: this.content.references.filter((other) => other.id !== id) });
  }

  private get content(): Stored {
    return (this.stored ??= this.file.read() ?? { chosen: OWN_GAMES, references: [] });
  }

  private change(change: Partial<Stored>): void {
    void this.file.write((this.stored = { ...this.content, ...change }));
  }
}
