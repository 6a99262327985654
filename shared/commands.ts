import type { GameId } from './core/game';
import { GAME_IDS, MODULES } from './games';
import type { MessageKey } from './text/phrase';

interface Entry {
  label: MessageKey;
  /** Ctrl or Cmd is implied. */
  shortcut?: string;
}

const IN_GAME = {
  newGame: { label: 'action.newGame', shortcut: 'N' },
  open: { label: 'menu.open', shortcut: 'O' },
  saveAs: { label: 'menu.saveAs', shortcut: 'S' },
  hint: { label: 'action.hint', shortcut: 'I' },
  watch: { label: 'action.watch', shortcut: 'D' },
  review: { label: 'review.title', shortcut: 'E' },
  undo: { label: 'action.undo', shortcut: 'Z' },
  redo: { label: 'action.redo', shortcut: 'Shift+Z' },
} satisfies Record<string, Entry>;

const ANYWHERE = {
  home: { label: 'action.home', shortcut: 'Shift+H' },
  library: { label: 'library.title', shortcut: 'L' },
  scores: { label: 'scores.title', shortcut: 'T' },
  progress: { label: 'progress.title', shortcut: 'Shift+T' },
  daily: { label: 'daily.title', shortcut: 'Shift+D' },
  course: { label: 'puzzles.title', shortcut: 'Shift+P' },
  drills: { label: 'drills.title', shortcut: 'Shift+E' },
  openers: { label: 'openers.title', shortcut: 'Shift+O' },
  study: { label: 'study.title', shortcut: 'B' },
  settings: { label: 'settings.title', shortcut: ',' },
  mute: { label: 'action.mute', shortcut: 'Shift+M' },
  help: { label: 'help.title', shortcut: 'G' },
  keys: { label: 'keys.title', shortcut: 'K' },
  backUp: { label: 'data.backUp' },
  restore: { label: 'data.restore' },
  exportScores: { label: 'data.exportScores' },
  about: { label: 'about.title' },
} satisfies Record<string, Entry>;

export type Command = keyof typeof IN_GAME | keyof typeof ANYWHERE;

/** What the native menu can ask of the window: a `Command`, or a game's id to play that game. */
export const COMMANDS: Record<string, Entry> = {
  ...IN_GAME,
  ...Object.fromEntries(
    GAME_IDS.map((game, index): [GameId, Entry] => [
      game,
      { label: MODULES[game].title, shortcut: String(index + 1) },
    ]),
  ),
  ...ANYWHERE,
};
export const COMMAND_NAMES: readonly string[] = Object.keys(COMMANDS);
