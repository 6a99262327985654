import type { VNode } from 'preact';
import type { Game, GameTypes, Setup } from '#shared/core/game';
import type { Meta } from '#shared/core/meta';
import type { Session } from '#shared/core/session';
import type { MessageKey } from '#shared/text/phrase';
import type { Match } from '../shell/match';
import type { Scene } from '../stage/pen';

/** Draws a game's state. It knows no rules, and its motion may be cut short at any moment. */
export interface View<T extends GameTypes = GameTypes> extends Scene {
  /** The events are those that led here. With none, the view jumps. */
  show(state: T['state'], events: readonly T['event'][]): void;
}

export interface OptionsProps<T extends GameTypes> {
  rules: T['rules'];
  onChange: (choice: Record<string, unknown>) => void;
}

export interface SettingsPage {
  title: MessageKey;
  Page: () => VNode;
}

/** What the window needs from a game. */
export interface GameUi<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** The whole rules of a new game, from the options chosen and the player's settings. */
  rulesFrom(choice: object): T['rules'];
  players(rules: T['rules']): Meta['players'];
  allowsUndo(rules: T['rules']): boolean;
  /** A board to try things on, whose end is no occasion for a dialog. */
  isSandbox?(rules: T['rules']): boolean;
  /** Where undo and redo stop, if not one move away. */
  undoTarget?(session: Session<T>): number;
  redoTarget?(session: Session<T>): number;
  /** For a game whose moves carry their time. */
  clock?: { timeOf(move: T['move']): number; waitUntil(ms: number): T['move'] };
  /** Returns whether the match took the text. It may throw a `Problem`. */
  takePasted?(match: Match<T>, text: string): boolean;
  /** More about a finished match, for the results. */
  figures?(match: Match<T>): { label: string; value: string }[];
  settingsPages?: SettingsPage[];
  createView(setup: Setup<T>): View<T>;
  /** The picture on the home screen. */
  picture(): Scene;
  Options(this: void, props: OptionsProps<T>): VNode;
  Play(this: void, props: { match: Match<T> }): VNode;
}
