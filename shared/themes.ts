/** Design tokens, for the DOM, the stage and the native window alike. */
export interface Theme {
  background: string;
  panel: string;
  raised: string;
  /** Wells and text fields. */
  sunken: string;
  /** The Lines board, its cells, and a cell that the selected ball cannot reach. */
  linesBoard: string;
  linesCell: string;
  dimmed: string;
  border: string;
  text: string;
  muted: string;
  accent: string;
  /** A variant of the accent with enough contrast for text. */
  accentText: string;
  onAccent: string;
  danger: string;
  good: string;
  shadow: string;
}

export const THEMES: Record<'ink' | 'paper', Theme> = {
  ink: {
    background: '#12151c',
    panel: '#1b202b',
    raised: '#272e3d',
    sunken: '#0c0e14',
    linesBoard: '#2c3445',
    linesCell: '#1d232f',
    dimmed: '#0a0c11',
    border: '#313a4c',
    text: '#eef0f5',
    muted: '#9fa9bd',
    accent: '#f2a541',
    accentText: '#f2a541',
    onAccent: '#231603',
    danger: '#ff8172',
    good: '#6fd6a3',
    shadow: '#00000070',
  },
  paper: {
    background: '#f4efe6',
    panel: '#fffcf6',
    raised: '#ebe4d6',
    sunken: '#e9e2d3',
    linesBoard: '#fffcf6',
    linesCell: '#ece5d6',
    dimmed: '#b9af99',
    border: '#d6ccb8',
    text: '#25221d',
    muted: '#655d4f',
    accent: '#f2a541',
    accentText: '#8f5200',
    onAccent: '#231603',
    danger: '#b5301f',
    good: '#176b45',
    shadow: '#4a381c30',
  },
};

export const HIGH_CONTRAST_THEMES: typeof THEMES = {
  ink: {
    ...THEMES.ink,
    background: '#000000',
    panel: '#000000',
    raised: '#262a33',
    sunken: '#000000',
    linesBoard: '#9aa3b5',
    linesCell: '#000000',
    dimmed: '#555c6b',
    border: '#aab2c2',
    text: '#ffffff',
    muted: '#dfe4ee',
    accent: '#ffc15e',
    accentText: '#ffc15e',
    onAccent: '#000000',
    danger: '#ffa399',
    good: '#86f2bd',
  },
  paper: {
    ...THEMES.paper,
    background: '#ffffff',
    panel: '#ffffff',
    raised: '#e6e2da',
    sunken: '#ffffff',
    linesBoard: '#57524a',
    linesCell: '#ffffff',
    dimmed: '#a39d91',
    border: '#3d3932',
    text: '#000000',
    muted: '#2b2823',
    accentText: '#663a00',
    onAccent: '#000000',
    danger: '#8f1a0c',
    good: '#08492c',
  },
};

/** In rem, so that they grow with the window. */
export const METRICS = { radius: 0.875, radiusSmall: 0.5625, space: 0.5 } as const;

/** Both are bundled. The second has the Chinese characters that the first lacks. */
export const FONTS = '"Manrope Variable", "Noto Sans SC Variable", sans-serif';
