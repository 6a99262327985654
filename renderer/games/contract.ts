// Where games and features meet. A feature knows a game only as a `GameUi`, and a game knows the app only as a `GameHost`.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Command } from '#shared/commands';
import type { Answer, OpenReference, Position, Query, Reference, Search } from '#shared/core/explorer';
import type { GameId, GameTypes } from '#shared/core/game';
import type { Highlight } from '#shared/core/judge';
import type { Meta, Player } from '#shared/core/meta';
import type { GameRecord } from '#shared/core/record';
import type { ScoreEntry } from '#shared/core/scores';
import type { Match } from '#shared/play/match';
import type { Mistake } from '#shared/review/review';
import type { MessageKey, Phrase } from '#shared/text/phrase';
import type { OpenerBook } from '#shared/training/openers';
import type { Sound } from '../platform/audio/notes';
import type { Platform } from '../platform/platform';
import type { Scene } from '../platform/stage/sprite-painter';
import type { MenuItem } from '../ui/menu';
import type { BackLink } from '../ui/top-bar';

/** The ways of taking help, each of which has its own question. */
export type HelpKind = 'hint' | 'watch' | 'undo' | 'study' | 'swap';

/** A source of the explorer, and how far its opening has come. `contents` is null for the player's own games. */
export type OpenSource = { id: string } & (
  | { state: 'opening' }
  | { state: 'open'; contents: OpenReference | null }
  | { state: 'failed'; problem: Phrase }
);

/** What an explorer searches: the player's own games, and the references. */
export interface ExplorerSources {
  references: ReadonlySignal<readonly Reference[]>;
  /** Null until the first `open`. */
  current: ReadonlySignal<OpenSource | null>;
  /** It outlasts a visit to one of the games that it found. */
  search: Signal<Search>;
  /** Without an id, it opens the source that was used last. */
  open(id?: string): Promise<void>;
  /** Asks for a file, and opens it. */
  add(): Promise<void>;
  /** Searches a source. An effect that calls it runs again when the player's games change. */
  explore(game: GameId, source: string, query: Query): Promise<Answer>;
  openGame(source: string, number: number, position: Position): Promise<void>;
}

/** What a game can ask of the app. */
export interface GameCommands {
  /** Does what the menu item does. */
  run(command: Command): void;
  playAgain(match: Match): void;
  /** Calls `take`, but asks first if that would cost the game its rank. */
  offerHelp(match: Match, kind: HelpKind, take: () => void): void;
  /** Starts a game from a record's end, with the player in the given seat. */
  playFromHere(record: GameRecord, seat: number): void;
  saveNow(match: Match): void;
  /** The best entry of the match's score table. */
  bestResult(match: Match): ScoreEntry | undefined;
  readGame(game: GameId, key: string): Promise<GameRecord | null>;
  /** Puts a study into the library, in place of the last one with its id, or at first of the one that `replaces` names. */
  keepStudy(record: GameRecord, replaces: string | undefined): void;
  sources(): ExplorerSources;
  paste(): void;
  quit(): void;
}

/** What a game is given. It reaches the main process through `commands` alone. */
export interface GameHost extends Omit<Platform, 'main'> {
  commands: GameCommands;
}

/** A turn that is shown on the board and not played. */
export interface Mark<T extends GameTypes = GameTypes> {
  kind: 'hint' | 'better' | 'played';
  turn: T['turn'];
  /** Its place in a line, from 1. A mark with a number is a ghost that bears it, also over a turn that is already on the board. */
  number?: number | undefined;
  /** Whose board bears it, where each player has one. The default is the first. */
  seat?: number;
}

/** They are legible on wood and in both themes. */
export const MARK_COLORS: Record<Mark['kind'], string> = {
  hint: '#1f74d6',
  better: '#12a05c',
  played: '#e0362b',
};

export interface ViewProps<T extends GameTypes = GameTypes> {
  state: T['state'];
  /** Given with a state, these are the events that led to it, and are animated. Without any, the view jumps. */
  events?: readonly T['event'][];
  marks: readonly Mark<T>[];
  /** While there are any, the rest of the board is dimmed. */
  highlights: readonly Highlight[];
  /** Draws the board alone, for a small picture. */
  isBare?: boolean;
  /** Leaves the score and the clock out, for a position that is cut from its game. */
  hidesFigures?: boolean;
}

/** Draws a game's state. It knows no rules, and its motion may be cut short at any moment. */
export interface View<T extends GameTypes = GameTypes> extends Scene {
  /** The only way to change what a view shows. */
  set(props: Partial<ViewProps<T>>): void;
}

/** What a player picks for a new game: some of its rules, and in `players` the seats that the computer takes. */
export type GameOptions = Record<string, unknown>;

export interface Seating<T extends GameTypes> {
  rules: T['rules'];
  players: Player[];
}

export interface OptionsProps<T extends GameTypes> extends Seating<T> {
  onChange: (options: GameOptions) => void;
}

export interface StudyProps<T extends GameTypes = GameTypes> {
  record: GameRecord<T>;
  position: number;
  /** For a game of the library. */
  gameKey?: string | undefined;
  /** It opens on the explorer. */
  explores?: boolean | undefined;
  back: BackLink;
  /** For a game from a file: the choice among the file's games, and further items for the menu. */
  file?: { choice: ComponentChildren; more: MenuItem[] } | undefined;
  /** Opens Game info on the game itself, where it came from a file or was imported. The board returns to `position`. */
  editSourceInfo?: ((position: number) => void) | undefined;
}

export interface PaceProps<T extends GameTypes = GameTypes> {
  record: GameRecord<T>;
  /** The player's best other game of the same kind. */
  best: GameRecord<T> | null;
  /** Whose pace is shown. */
  seat: Signal<number>;
  replay: {
    time: ReadonlySignal<number>;
    highlight(moment: { position: number; ms: number }, marks: readonly Mark<T>[]): void;
    togglePlaying(): void;
  };
  /** Adds these to the player's drills, and opens them. */
  onPractise: (mistakes: Mistake[]) => void;
}

/** A panel beside the replay of a timed game, which says where its time went. */
export interface PaceUi<T extends GameTypes = GameTypes> {
  isTimed(rules: T['rules']): boolean;
  /** The result of a race leads straight to the panel. */
  isRace(rules: T['rules']): boolean;
  Panel(this: void, props: PaceProps<T>): ComponentChildren;
}

export interface MomentProps<T extends GameTypes = GameTypes> {
  record: GameRecord<T>;
  state: T['state'];
  position: number;
  /** The player whose board is taken, where each has one. Play from here uses the same. */
  seat: Signal<number>;
  /** Starts a game from a record's end. It counts as analysis of the game in view. */
  play: (record: GameRecord) => void;
}

export interface SettingsPage {
  title: MessageKey;
  Page: () => ComponentChildren;
  /** Few players need it, so Settings does not open on it during a game. */
  isForExperts?: boolean;
}

/** A part of "How to play". */
export interface HelpCard {
  title: Phrase;
  text: Phrase;
  picture: Scene;
}

/** A line on the sheet of keys. */
export interface KeyRow {
  text: string;
  keys: string[];
}

/** Finds the picture of a finished game, where all games end alike. */
export interface BestMomentUi<T extends GameTypes = GameTypes> {
  /** How much a move is worth seeing, by its events. Zero is not at all. */
  weigh(this: void, events: readonly T['event'][]): number;
  /** Without it, the picture is the state before the move. */
  picture?(record: GameRecord<T>, before: T['state'], events: readonly T['event'][]): Scene;
}

/** What the window needs from a game. */
export interface GameUi<T extends GameTypes = GameTypes> {
  /** The whole rules and the seats of a new game, from the options chosen and the player's settings. */
  setUp(options: GameOptions): Seating<T>;
  /** The options with the computer at another level, in a game whose rules hold that level. */
  withLevel?(options: GameOptions, level: number): GameOptions;
  /** The rules under which a drill or a puzzle is played, if not its own. */
  exerciseRules?(rules: T['rules']): T['rules'];
  /** Returns whether the match took the text. It may throw a `Problem`. */
  takePasted?(match: Match<T>, text: string): boolean;
  /** More about a finished match, for the results, with a value for each player. Of several players, the first gives the names. */
  figures?(match: Match<T>): { label: string; values: string[] }[];
  settingsPages?: SettingsPage[];
  /** A view that takes no input, for replays and reviews. */
  createView(record: GameRecord<T>): View<T>;
  /** The view of a whole replay, if it shows more than that. */
  createReplayView?(record: GameRecord<T>): View<T>;
  /** The sound of the events that led to a state, and of its ending, for replays. */
  soundOf?(state: T['state'], events: readonly T['event'][], meta: Meta): Sound;
  pace?: PaceUi<T>;
  bestMoment?: BestMomentUi<T>;
  /** The picture on the home screen. */
  picture(): Scene;
  /** A picture of how a game will begin, where its first position is an empty board. */
  openingPicture?(record: GameRecord<T>): Scene;
  helpCards(): { basics: HelpCard[]; ruleSets: HelpCard[] };
  /** The keys of a game that has its own, and the title of the settings page that changes them. */
  keys?: { rows(device?: 'keyboard' | 'gamepad'): KeyRow[]; page: MessageKey };
  Options(this: void, props: OptionsProps<T>): ComponentChildren;
  Play(this: void, props: { match: Match<T> }): ComponentChildren;
  /** Controls beside a replay's timeline, which act on the moment in view. */
  MomentTools?(this: void, props: MomentProps<T>): ComponentChildren;
  /** The page of openers, with their trainer. */
  Openers?(this: void, props: { book: OpenerBook; back: BackLink }): ComponentChildren;
  /** The analysis board. */
  Study?(this: void, props: StudyProps<T>): ComponentChildren;
}

/** What a game's `module.ts` exports. Whatever a game remembers during a run lives in what `create` returns. */
export interface GameUiModule<T extends GameTypes = GameTypes> {
  id: GameId;
  create(host: GameHost): GameUi<T>;
}
