// What a game supplies to the code that is written once for all games. `games.ts` lists the modules.
import type { GenericSchema } from 'valibot';
import type { Answer, Contents, FoundGame, Position, Query, ReferenceFormat } from './core/explorer';
import type { GameTypes } from './core/game';
import type { Judge, ReviewRules } from './core/judge';
import type { CreateClient } from './core/outside-engine';
import type { Random } from './core/random';
import type { GameRecord } from './core/record';
import type { Control, Protocol } from './core/thinking';
import type { DiagramDrawer } from './diagram/drawing';
import type { MilestoneRules } from './library/milestone-rules';
import type { MatchRules } from './play/match-rules';
import type { MessageKey, Phrase } from './text/phrase';
import type { Course } from './training/course';
import type { Goals } from './training/medals';
import type { PuzzleSet } from './training/puzzles';

/** Reads one game of a file, or throws a `Problem` that concerns only that game. */
export type GameReader = () => GameRecord;

/** Another program's file format. */
export type FileFormat = TextFormat | BinaryFormat;

export interface TextFormat {
  extension: string;
  /** How sure it is that some text is in this format, from 0 to 1. Pasted text and `.txt` files go to the surest. */
  sniff(text: string): number;
  /** The encoding that a file names for itself. `raw` has one character for each byte. */
  declaredEncoding?: (raw: string) => string | undefined;
  /** The games that the text holds. */
  read(text: string): GameReader[];
  /** Absent for a format that is only read. */
  write?(record: GameRecord): string;
}

/** A format that is read from a file's bytes, and so cannot be pasted. */
export interface BinaryFormat {
  extension: string;
  readBytes(bytes: Uint8Array, codecs: Codecs): GameReader[];
  /** Absent for a format that is only read. */
  writeBytes?(record: GameRecord, encoderFor: Codecs['encoderFor']): Uint8Array;
}

export interface XmlHandlers {
  onopentag(name: string, attributes: Record<string, string>): void;
  ontext(text: string): void;
  onclosetag(name: string): void;
}

/** What a binary format is handed, so that start-up loads none of the libraries behind it. */
export interface Codecs {
  /** For the encoding that the player named, or else the one detected in a sample. `findLabel` is as `declaredEncoding`. */
  decoderFor(
    sample: Uint8Array,
    findLabel?: (raw: string) => string | undefined,
  ): (bytes: Uint8Array) => string;
  /** The text of a large file in pieces, each with the number of bytes read so far. */
  chunksOf(
    bytes: Uint8Array,
    findLabel?: (raw: string) => string | undefined,
  ): Iterable<{ text: string; end: number }>;
  /** For a code page that holds the sample. */
  encoderFor: (sample: string) => (text: string) => Uint8Array;
  xmlParser(handlers: XmlHandlers): { write(text: string): void; end(): void };
}

export interface ReferenceFile<Kept = unknown> {
  name: string;
  extension: string;
  bytes: Uint8Array;
  codecs: Codecs;
  /** Stores a game as JSON. Answers number the games in the order in which they were kept. */
  keep: (game: Kept) => void;
}

/** Makes and searches an explorer's indexes, which hold only plain data and typed arrays. */
export interface Indexer<Index = unknown, Line = unknown, Kept = unknown> {
  /** Raise it when an index or a kept game changes, so that caches are made again. */
  version: number;
  /** Yields how far it is, from 0 to 1. */
  read(file: ReferenceFile<Kept>): Generator<number, { index: Index; contents: Contents }>;
  indexOf(lines: readonly Line[]): Index;
  search(index: Index, query: Query): Answer;
  open(game: Kept, position: Position): FoundGame;
  /** How many of a record's moves lead to a position. */
  locate(record: GameRecord, position: Position): number;
}

export interface ExplorerModule<T extends GameTypes = GameTypes> {
  formats: readonly ReferenceFormat[];
  /** The rules of the empty board on which a reference opens. */
  rules: object;
  /** What `Indexer.indexOf` needs of one of the player's games, as JSON. `end` is the state after its last move. */
  lineOf(record: GameRecord<T>, end: T['state']): unknown;
  load(): Promise<Indexer>;
}

export interface Challenge {
  /** Options as a player would choose them. */
  choice: Record<string, unknown>;
  seed: number;
  moves: string[];
}

export interface DailyRules {
  task: MessageKey;
  /** The options, as a player would choose them, and the opening moves. A released day's must never change. */
  draw(random: Random): Omit<Challenge, 'seed'>;
  /** What each medal asks for. The engine's task `dailyTarget` plays a `Challenge`, and returns the target. */
  goals(target: number): Goals;
}

export interface ProtocolOptions {
  version: string;
  /** The time for a move, where the protocol does not give it. */
  ms: number;
}

/** Work that the window can hand to an engine's worker. */
export type EngineTask = (request: never, control: Control<unknown>) => unknown;

export interface SolveOptions {
  /** In Blocks, the number of rows that the perfect clear takes. Without it, the lowest that works. */
  height?: number | undefined;
  /** In Blocks, asks for every perfect clear. */
  all?: boolean | undefined;
}

/** `unknown` means that the search was stopped. */
export interface Solution<T extends GameTypes = GameTypes> {
  result: 'win' | 'none' | 'unknown';
  line: T['turn'][];
  /** For `all`. */
  lines?: T['turn'][][];
}

export interface EngineModule<T extends GameTypes = GameTypes> {
  tasks: Record<string, EngineTask>;
  judge: Judge<T>;
  /** Proves a forced win or a perfect clear for the side to act. */
  solve?(state: T['state'], options: SolveOptions, isStopped: () => boolean): Solution<T>;
  createProtocol(control: Control, options: ProtocolOptions): Protocol;
}

export interface GameModule<T extends GameTypes = GameTypes> extends MatchRules<T> {
  title: MessageKey;
  /** What the game is about, in a few words for a newcomer. */
  pitch?: MessageKey;
  /** The game's own settings, which are stored under its id. */
  settings?: GenericSchema<unknown, object>;
  daily?: DailyRules;
  milestones?: MilestoneRules<T>;
  puzzles?: PuzzleSet<T>;
  course?: Course<T>;
  /** For a game that can be exported as a picture. */
  loadDiagram?(): Promise<DiagramDrawer<T>>;
  /** For a game with an engine. */
  review?: ReviewRules<T>;
  /** The one whose extension is `txt` also writes text files. Without one, the first does. */
  formats?: readonly FileFormat[];
  /** A game that an earlier release imported, as its file would be read now. Null if that is the same. */
  rereadOldImport?(record: GameRecord<T>): GameRecord<T> | null;
  /** Says what a record keeps of its file that its moves do not show. */
  warningOf?(record: GameRecord<T>): Phrase | null;
  /** Where a record cannot be played on as it is, one that starts from a seat's last position in it. */
  continuationOf?(record: GameRecord<T>, seat: number): GameRecord<T>;
  /** For a game that outside engines can play. */
  loadOutsideClient?(): Promise<CreateClient>;
  explorer?: ExplorerModule<T>;
  engine?: {
    /** The help of `linework engine GAME`, and of its `--ms` if it takes one. */
    help: { command: string; ms?: string };
    /** Engines are large, so they are loaded only when they are needed. */
    load(): Promise<EngineModule<T>>;
  };
}
