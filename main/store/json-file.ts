import type * as v from 'valibot';
import { parse, parseJson, refuseNewer } from '#shared/core/parse';
import type { DataFolder } from './data-folder';

const VERSION = 1;

export function readVersioned<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> {
  const raw = parseJson(text);
  refuseNewer(raw, VERSION);
  return parse(schema, raw, '');
}

/** A versioned JSON file of the data folder. */
export class JsonFile<Schema extends v.GenericSchema<object>> {
  constructor(
    private readonly folder: DataFolder,
    private readonly file: string,
    private readonly schema: Schema,
  ) {}

  read(): v.InferOutput<Schema> | null {
    return this.folder.read(this.file, (text) => readVersioned(this.schema, text));
  }

  remove(): Promise<boolean> {
    return this.folder.write(this.file, null);
  }

  write(content: v.InferOutput<Schema>): Promise<boolean> {
    return this.folder.write(this.file, `${JSON.stringify({ version: VERSION, ...content }, null, 2)}\n`);
  }
}
