import type { MessageKey } from './text/phrase';

interface Entry {
  label: MessageKey;
  /** Ctrl or Cmd is implied. */
  shortcut?: string;
}

const ENTRIES = {
  newGame: { label: 'action.newGame', shortcut: 'N' },
  open: { label: 'menu.open', shortcut: 'O' },
  saveAs: { label: 'menu.saveAs', shortcut: 'S' },
  hint: { label: 'action.hint', shortcut: 'I' },
  watch: { label: 'action.watch', shortcut: 'D' },
  review: { label: 'review.title', shortcut: 'E' },
  undo: { label: 'action.undo', shortcut: 'Z' },
  redo: { label: 'action.redo', shortcut: 'Shift+Z' },
  blocks: { label: 'blocks.title', shortcut: '1' },
  gomoku: { label: 'gomoku.title', shortcut: '2' },
  lines: { label: 'lines.title', shortcut: '3' },
  home: { label: 'action.home', shortcut: 'Shift+H' },
  library: { label: 'library.title', shortcut: 'L' },
  scores: { label: 'scores.title', shortcut: 'T' },
  statistics: { label: 'statistics.title', shortcut: 'Shift+T' },
  daily: { label: 'daily.title', shortcut: 'Shift+D' },
  puzzles: { label: 'puzzles.title', shortcut: 'Shift+P' },
  drills: { label: 'drills.title', shortcut: 'Shift+E' },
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

export type Command = keyof typeof ENTRIES;

/** What the native menu can ask of the window. */
export const COMMANDS: Record<Command, Entry> = ENTRIES;
export const COMMAND_NAMES = Object.keys(ENTRIES) as Command[];
