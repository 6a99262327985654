/** What the native menu can ask of the window, each with its shortcut's letter. Ctrl or Cmd is implied. */
export const SHORTCUTS = {
  newGame: 'N',
  saveAs: 'S',
  hint: 'I',
  watch: 'D',
  study: 'B',
  undo: 'Z',
  redo: 'Shift+Z',
  home: 'Shift+H',
  scores: 'T',
  library: 'L',
  review: 'E',
  statistics: 'Shift+T',
  daily: 'Shift+D',
  puzzles: 'Shift+P',
  drills: 'Shift+E',
  settings: ',',
  blocks: '1',
  gomoku: '2',
  lines: '3',
} as const;

export type Command = keyof typeof SHORTCUTS;
