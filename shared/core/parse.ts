import * as v from 'valibot';
import { refuseLargeJson } from './limits';
import { Problem, quote } from './problem';

/** Checks a value against a schema, and names the first field at fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  raw: unknown,
  where: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, raw, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [where, v.getDotPath(issue)].filter(Boolean).join('.');
  if (issue.expected === 'never') throw new Problem('error.unknownField', { field });
  if (issue.input === undefined) throw new Problem('error.missingField', { field });
  throw new Problem('error.badField', {
    field,
    value: quote(issue.input),
    expected: issue.expected ?? issue.type,
  });
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Problem('error.emptyFile');
  refuseLargeJson(text);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Problem('error.notJson', { detail: (error as Error).message });
  }
}

/** Data from a later release. It is left as it is. */
export class NewerVersion extends Problem {
  constructor(version: number) {
    super('error.newerVersion', { version });
  }
}

/** Comes before any other check, since a later version may have any shape. */
export function refuseNewer(raw: unknown, known: number): void {
  if (v.is(v.object({ version: v.number() }), raw) && raw.version > known)
    throw new NewerVersion(raw.version);
}
