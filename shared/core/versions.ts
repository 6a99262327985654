// Format versions, and the migrations that bring older data up to date.
import * as v from 'valibot';
import { UnknownName } from './parse';
import { Problem } from './problem';

type Fields = Record<string, unknown>;

export interface Versions {
  /** The version that this release writes. */
  current: number;
  /** Keyed by the version that each one reads. It gets unvalidated data, and returns that of the next version. */
  migrations?: Partial<Record<number, (data: Fields) => Fields>>;
}

/** To change a format, raise its version here and add the migration. Rules have theirs in `Game.rulesVersions`. */
export const FILE_VERSIONS = {
  record: { current: 1 },
  settings: { current: 1 },
  scores: { current: 1 },
  training: {
    current: 2,
    // Version 1 held the progress itself, which becomes the first event of a log.
    migrations: { 1: (progress) => ({ events: [{ type: 'snapshot', at: '', progress }] }) },
  },
  review: { current: 1 },
  window: { current: 1 },
  dialogs: { current: 1 },
  engines: { current: 1 },
  references: { current: 1 },
  activeProfile: { current: 1 },
  // Version 2 only adds kinds of file, which an older release would drop without a word.
  backup: { current: 2, migrations: { 1: (entry) => entry } },
} as const satisfies Record<string, Versions>;

/** Data written by a later release. It is not damaged, so its file must be left alone. */
export class LaterRelease extends Problem {}

export function refuseLaterVersion({ current }: Versions, version: unknown): void {
  if (typeof version === 'number' && version > current)
    throw new LaterRelease('error.newerVersion', { version });
}

const versioned = v.looseObject({ version: v.optional(v.number(), 1) });

/** Runs the migrations in order. Data without a version is version 1. Anything malformed is left to the schema. */
export function migrate(versions: Versions, raw: unknown): unknown {
  if (Array.isArray(raw) || !v.is(versioned, raw)) return raw;
  const { version: first = 1 } = raw;
  refuseLaterVersion(versions, first);
  if (!Number.isInteger(first) || first < 1) return raw;
  let data: Fields = raw;
  for (let version = first; version < versions.current; version++) {
    const migration = versions.migrations?.[version];
    if (!migration) throw new Error(`There is no migration from version ${version}.`);
    data = { ...migration(data), version: version + 1 };
  }
  return data;
}

/** Migrates, then validates. A later release may add an option or a message without raising the version. */
export function readVersioned<Data>(
  versions: Versions,
  raw: unknown,
  validate: (data: unknown) => Data,
): Data {
  try {
    return validate(migrate(versions, raw));
  } catch (error) {
    throw error instanceof UnknownName ? new LaterRelease(error.phrase) : error;
  }
}
