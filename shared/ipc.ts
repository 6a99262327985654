// The bridge between the window and the main process. Both sides and the preload take their types from here.
import * as v from 'valibot';
import { COMMAND_NAMES } from './commands';
import {
  positionSchema,
  querySchema,
  type Answer,
  type FoundGame,
  type OpenReference,
  type Reference,
} from './core/explorer';
import type { GameId } from './core/game';
import { infoChangeSchema } from './core/game-info';
import { questionSchema, thinkingTimeSchema, type OutsideEngine } from './core/outside-engine';
import { integer } from './core/parse';
import { readRecord, type GameRecord } from './core/record';
import { placingSchema, tableSchema, type ScoreTable } from './core/scores';
import type { Entry } from './core/summary';
import { MAX_LEVEL } from './core/thinking';
import { diagramOptionsSchema, PICTURE_FORMATS } from './diagram/options';
import { GAME_IDS, GAMES } from './games';
import { filterSchema, type Listing } from './library/filter';
import type { Habit } from './library/habits';
import type { MilestoneProgress } from './library/milestones';
import type { Statistics } from './library/statistics';
import type { Comparison } from './play/comparison';
import { reviewSchema } from './review/review';
import { nameSchema, PROFILE_COLORS, type Profile, type Settings } from './settings';
import { phraseSchema, type Phrase } from './text/phrase';
import { type Language, LANGUAGES } from './text/translator';
import { eventSchema, type TrainingEvent } from './training/log';

const gameId = v.picklist(GAME_IDS);
const nothing = v.void();
const record = v.pipe(
  v.custom<GameRecord>(() => true),
  v.transform((raw) => readRecord(raw, GAMES)),
);

/** These become part of a file name, so they cannot hold a path. */
const key = v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/));
const savedGame = { game: gameId, key };

const engines = v.custom<OutsideEngine[]>(() => true);
const diagram = { record, options: diagramOptionsSchema };

const problems = v.array(phraseSchema);
const importResult = {
  added: v.number(),
  known: v.number(),
  problems,
  warnings: v.optional(problems),
  wasCancelled: v.boolean(),
};

/** What the window keeps a copy of. Settings, training and unfinished games are those of the active profile. */
export interface Stored {
  profile: string;
  profiles: Profile[];
  settings: Settings;
  training: TrainingEvent[];
  scores: Record<GameId, ScoreTable[]>;
  /** The one played last comes first. */
  unfinished: Entry[];
}

/** Long work that runs outside the main process. */
export interface JobProgress {
  kind: 'scan' | 'import' | 'restore' | 'backUp' | 'reference';
  /** From 0 to 1. */
  share: number;
}

/** A game file before decoding. The extension of `name` gives its format. */
export interface GameFile {
  name: string;
  bytes: Uint8Array;
}
const gameFileSchema: v.GenericSchema<GameFile> = v.object({
  name: v.string(),
  bytes: v.instance(Uint8Array),
});

/** One game of a file, with its number from 1, and how many the file has. */
export interface GameOfFile {
  record: GameRecord;
  number: number;
  count: number;
}

/** The games of a file of problems, each with an id or with why it cannot be read. */
export interface ProblemFile {
  id: string;
  name: string;
  games: ({ id: string; record: GameRecord } | { problem: Phrase })[];
}

/** What the command line, a second launch or a file asks the window to open. */
export interface Launch {
  opened?: GameOfFile;
  /** The file that it was read from, so that the window can ask for another game of it, or another encoding. */
  file?: GameFile;
  /** A file that is too large for one game, and opens in the explorer. */
  reference?: Reference;
  encoding?: string | undefined;
  game?: GameId | undefined;
  rules?: string | undefined;
  mode?: string | undefined;
  seed?: number | undefined;
  language?: Language | undefined;
}

/** A bundled library or font, as the build lists it. */
export const licenceSchema = v.object({
  name: v.string(),
  version: v.string(),
  identifier: v.optional(v.string(), ''),
  text: v.optional(v.string(), ''),
});

export const CHANNELS = {
  boot: {
    request: nothing,
    reply: v.object({
      stored: v.custom<Stored>(() => true),
      systemLanguage: v.picklist(LANGUAGES),
      engines,
      /** Announcements queued before the page was ready. */
      announcements: v.custom<Announcement[]>(() => true),
    }),
  },
  /** The language for menus and dialogs, and the command that restores this screen after a crash. */
  describeWindow: {
    request: v.object({ language: v.picklist(LANGUAGES), place: v.picklist(COMMAND_NAMES) }),
    reply: nothing,
  },
  changeSettings: {
    request: v.object({ profile: key, change: v.record(v.string(), v.unknown()) }),
    reply: nothing,
  },
  /** Adds a profile, and switches to it. */
  addProfile: { request: v.object({ name: nameSchema, color: v.picklist(PROFILE_COLORS) }), reply: nothing },
  switchProfile: { request: key, reply: nothing },
  /** Keeps the first `keep` saved moves, and adds those of `record`. A long game is never sent twice. */
  autosave: { request: v.object({ key, record, keep: integer(0, 2 ** 31) }), reply: nothing },
  discardAutosave: { request: key, reply: nothing },
  /** Reads an unfinished game. The first autosave under `newKey` will replace it. */
  continueGame: { request: v.object({ ...savedGame, newKey: key }), reply: record },
  listUnfinished: { request: nothing, reply: v.custom<Entry[]>(() => true) },
  /** Stores a game that has ended. The main process computes its score. */
  keepGame: { request: record, reply: v.object({ key, placing: placingSchema }) },
  /** Replaces the study's last version, which at first is the one that `replaces` names. */
  keepStudy: { request: v.object({ record, replaces: v.optional(key) }), reply: nothing },
  /** Compares a stored game with the earlier ones. Returns null while the library is still being read. */
  compareGame: { request: v.object(savedGame), reply: v.custom<Comparison | null>(() => true) },
  /** Shows the native dialog, with a button for the computer's `level` if one is suggested. */
  showGameOver: {
    request: v.object({
      title: v.string(),
      message: v.string(),
      detail: v.string(),
      level: v.optional(integer(1, MAX_LEVEL)),
      exit: v.picklist(['home', 'calendar']),
    }),
    reply: v.object({
      answer: v.picklist(['again', 'level', 'home', 'calendar', 'review', 'board']),
      resultsInWindow: v.boolean(),
    }),
  },
  renameScore: { request: v.object({ ...savedGame, name: nameSchema }), reply: nothing },
  listGames: {
    request: v.object({ filter: filterSchema, from: integer(0, 2 ** 31), count: integer(0, 1000) }),
    reply: v.custom<Listing>(() => true),
  },
  statistics: {
    request: v.object({ game: gameId, subject: v.optional(tableSchema.entries.subject) }),
    reply: v.custom<Statistics & { habits: Habit[]; unreviewed: number }>(() => true),
  },
  milestones: { request: nothing, reply: v.custom<MilestoneProgress[]>(() => true) },
  readGame: { request: v.object(savedGame), reply: v.nullable(record) },
  /** The text of a stored or deleted game, for its picture. It is not replayed, so a long game does not hold this process up. */
  peekGame: { request: v.object(savedGame), reply: v.nullable(v.string()) },
  starGame: { request: v.object({ ...savedGame, starred: v.boolean() }), reply: nothing },
  /** Returns the game as it is now. Of a game that was played here, only the event can be changed. */
  editGameInfo: { request: v.object({ ...savedGame, change: infoChangeSchema }), reply: record },
  /** Moves a game into the bin, from which `restoreGame` puts it back. */
  deleteGame: { request: v.object(savedGame), reply: nothing },
  restoreGame: { request: v.object(savedGame), reply: nothing },
  /** Erases the deleted games that pass a filter. */
  emptyBin: { request: filterSchema, reply: nothing },
  /** Returns the key. An imported game is never ranked. */
  importGame: { request: record, reply: v.string() },
  /** Asks for files, and imports every game in them. Returns null if none was chosen. */
  importFiles: {
    request: v.optional(v.object({ encoding: v.optional(v.string()) })),
    reply: v.nullable(v.object(importResult)),
  },
  /** The active profile's latest games whose review is missing or stale, newest first. */
  listUnreviewed: { request: nothing, reply: v.array(v.object(savedGame)) },
  readReview: { request: v.object(savedGame), reply: v.nullable(reviewSchema) },
  saveReview: { request: v.object({ ...savedGame, review: reviewSchema }), reply: nothing },
  /** The events that ended the challenges of a day. The reply to `keepGame` can arrive before their announcement. */
  readDailyResults: { request: v.string(), reply: v.array(eventSchema) },
  logTraining: { request: v.array(eventSchema), reply: nothing },
  /** Shows a save dialog. Returns the file's name, or null if it was cancelled. */
  saveGameAs: { request: record, reply: v.nullable(v.string()) },
  /** `missing` holds the characters that a PNG cannot show. */
  previewDiagram: { request: v.object(diagram), reply: v.object({ svg: v.string(), missing: v.string() }) },
  copyDiagram: { request: v.object(diagram), reply: nothing },
  /** These two show a file dialog, and return null if it was cancelled. */
  saveDiagram: {
    request: v.object({ ...diagram, format: v.picklist(PICTURE_FORMATS) }),
    reply: v.nullable(v.string()),
  },
  chooseProblems: { request: nothing, reply: v.custom<ProblemFile | null>(() => true) },
  /** The result of each round of a match, or null for one that cannot be read. */
  readRounds: { request: gameFileSchema, reply: v.array(v.nullable(phraseSchema)) },
  /** Reads one game of a file. Without `encoding`, it is detected. */
  readGameFile: {
    request: v.object({
      file: gameFileSchema,
      encoding: v.optional(v.string()),
      number: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
    }),
    reply: v.object({ record, number: v.number(), count: v.number() }),
  },
  /** Asks for a file, which then arrives as a launch. */
  chooseGame: { request: nothing, reply: nothing },
  /** `chosen` is the source that was opened last: a reference's id, or `OWN_GAMES`. */
  listReferences: {
    request: nothing,
    reply: v.custom<{ references: Reference[]; chosen: string }>(() => true),
  },
  /** Asks for a file. Returns its id, or null if none was chosen. */
  addReference: { request: nothing, reply: v.nullable(v.string()) },
  /** Makes a source ready for searching. Returns null for the player's own games, and if it was cancelled. */
  openSource: { request: key, reply: v.custom<OpenReference | null>(() => true) },
  setReferenceEncoding: { request: v.object({ id: key, encoding: v.optional(key) }), reply: nothing },
  removeReference: { request: key, reply: nothing },
  explore: {
    request: v.object({ game: gameId, source: key, query: querySchema }),
    reply: v.custom<Answer>(() => true),
  },
  openFoundGame: {
    request: v.object({ source: key, number: integer(0, 2 ** 31), position: positionSchema }),
    reply: v.custom<FoundGame>(() => true),
  },
  about: { request: nothing, reply: v.object({ version: v.string(), licences: v.array(licenceSchema) }) },
  /** These three show a file dialog, and return null if it was cancelled. */
  backUp: {
    request: nothing,
    reply: v.nullable(v.object({ file: v.string(), games: v.number(), problems })),
  },
  restore: { request: nothing, reply: v.nullable(v.object(importResult)) },
  exportScores: { request: nothing, reply: v.nullable(v.string()) },
  /** Asks for a program in the native dialog, and checks it. These three return the outside engines. */
  addEngine: { request: gameId, reply: engines },
  timeEngine: { request: v.strictObject({ id: key, ms: thinkingTimeSchema }), reply: engines },
  removeEngine: { request: key, reply: engines },
  /** Its progress is announced under the ticket. Returns null if it was cancelled. */
  askEngine: {
    request: v.strictObject({ id: key, ticket: v.number(), question: questionSchema }),
    reply: v.unknown(),
  },
  /** Cancels the question, or also ends the program. */
  stopEngine: { request: v.picklist(['cancel', 'release']), reply: nothing },
  cancelJob: { request: nothing, reply: nothing },
  logError: { request: v.string(), reply: nothing },
  readClipboard: { request: nothing, reply: v.string() },
  writeClipboard: { request: v.string(), reply: nothing },
  quit: { request: nothing, reply: nothing },
} as const;

export type Channel = keyof typeof CHANNELS;
export type Request<Name extends Channel> = v.InferOutput<(typeof CHANNELS)[Name]['request']>;
export type Reply<Name extends Channel> = v.InferOutput<(typeof CHANNELS)[Name]['reply']>;

/** Errors cross as phrases, so that the window can show them in its own language. */
export type Outcome<Value> = { value: Value } | { problem: Phrase };

/** An event that the main process sends to the window. */
export type Announcement =
  | { type: 'command'; command: string }
  | { type: 'launch'; launch: Launch }
  | { type: 'notice'; notice: Phrase }
  /** These parts of the store have changed, and so may have the library. */
  | { type: 'stored'; stored: Partial<Stored> }
  | { type: 'job'; job: JobProgress | null }
  | { type: 'engineProgress'; ticket: number; progress: unknown }
  | { type: 'suspend' };

/** The Electron channels that carry all of the above, and the path of a dropped file. */
export type Wire = 'linework:request' | 'linework:announce' | 'linework:drop';

/** What the preload puts on `window.linework`. */
export interface Bridge {
  request<Name extends Channel>(name: Name, payload: Request<Name>): Promise<Outcome<Reply<Name>>>;
  /** Opens a dropped file by its path, which the page cannot forge. False for a file that has none. */
  openDropped(file: File): boolean;
  listen(listener: (announcement: Announcement) => void): void;
}
