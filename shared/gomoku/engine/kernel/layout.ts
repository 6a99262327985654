// The kernel's constants and memory layout.

/**
 * A cell is `(row + PADDING) * STRIDE + column + PADDING`. The padding acts as a wall, so reads need no
 * bounds check.
 */
export const STRIDE = 32;
export const PADDING = 5;
export const CELLS = 1024;
export const NONE = 0;

/** Indexes into the host's `KERNEL_RULES`. Standard (1) is never tested for, so it has no constant. */
export const FREESTYLE = 0;
export const RENJU = 2;
export const CARO = 3;
export const OVERLINE_CARO = 4;

/**
 * Shapes: what a stone on an empty cell would make along one line. An open two can grow into an open three,
 * and so on.
 */
export const DEAD = 0;
export const CLOSED_ONE = 1;
export const OPEN_ONE = 2;
export const CLOSED_TWO = 3;
export const WIDE_CLOSED_TWO = 4;
export const OPEN_TWO = 5;
export const WIDEST_OPEN_TWO = 7;
export const CLOSED_THREE = 8;
export const WIDE_CLOSED_THREE = 9;
export const OPEN_THREE = 10;
export const WIDE_OPEN_THREE = 11;
export const CLOSED_FOUR = 12;
export const OPEN_FOUR = 13;
export const FIVE_IN_LINE = 14;
export const FOUL_IN_LINE = 15;

/** Threats: what the stone would make on all four lines together. */
export const FOUL = 1;
export const WEAK = 2;
export const TWO = 3;
export const TWO_AND_MORE = 4;
export const THREE = 5;
export const THREE_AND_MORE = 6;
export const DOUBLE_THREE = 7;
export const FOUR = 8;
export const FOUR_AND_MORE = 9;
export const FOUR_THREE = 10;
export const WINNING_FOUR = 11;
export const FIVE = 12;

/**
 * A cell's code identifies its four shapes, in any order. Codes are sorted by threat, so one comparison tests
 * for a threat.
 */
export const CODE_COUNT = 4096;

/** A pattern is the stones and walls within four cells on one line. Mirror images are one pattern. */
export const PATTERN_RADIUS = 4;
export const MAX_PATTERNS = 8192;
/** A row is 32 shorts. In a cell's row, the first half is black's view and the second is white's. */
export const ROW_SIZE = 64;
/** A dense layer has 32 rows of weights, and 32 words of biases. */
const LAYER_SIZE = 34 * ROW_SIZE;
/** Offsets in a side's head, which is the part of the network that follows the cells. */
export const SECOND_LAYER = LAYER_SIZE;
export const POLICY_LAYER = 2 * LAYER_SIZE;
export const OUTPUT_WEIGHTS = 3 * LAYER_SIZE;
export const HEAD_SIZE = OUTPUT_WEIGHTS + 2 * ROW_SIZE;

export const WIN = 30000;
/** Scores beyond this are forced wins. */
export const PROVEN = 29000;
/** One ply of depth. Depth is measured in eighths of a ply. */
export const ONE_PLY = 8;
export const MAX_PLY = 120;
/** The most frames: the stones on the board plus those that the search adds. */
const MAX_FRAMES = 640;
/** A move changes at most 41 cells, and logs each. */
const MAX_ENTRIES = MAX_FRAMES * 41;

export const STONES = 1024;
export const LINES = STONES + CELLS;
export const SHAPES = LINES + 4 * 64 * 8;
export const CODES = SHAPES + 4 * CELLS;
export const CELL_ROWS = CODES + 2 * 2 * CELLS;
export const KEYS = CELL_ROWS + ROW_SIZE * CELLS;
export const HISTORY = KEYS + 16 * CELLS;
export const PARAMS = HISTORY + 2 * 2 * CELLS;
export const SCRATCH = PARAMS + 256;
export const REDUCTIONS = SCRATCH + 1024;
export const FRAME_SIZE = 128;
export const FRAMES = REDUCTIONS + 32 * 64;
export const LOG = FRAMES + MAX_FRAMES * FRAME_SIZE;
export const LOGGED_ROWS = LOG + MAX_ENTRIES * 16;
export const MOVE_LIST_SIZE = 2048;
export const MOVE_LISTS = LOGGED_ROWS + MAX_ENTRIES * ROW_SIZE;
export const VARIATIONS = MOVE_LISTS + 160 * MOVE_LIST_SIZE;

/** The host fills these. */
export const MIN_CODES = VARIATIONS + 128 * 256;
export const THREAT_COUNTS = MIN_CODES + 64;
export const CODE_OF_SHAPES = THREAT_COUNTS + 4 * CODE_COUNT;
export const PATTERN_OF_KEY = CODE_OF_SHAPES + 2 * 2 * 65536;
export const PATTERN_ROWS = PATTERN_OF_KEY + 2 * 65536;
export const CODE_ROWS = PATTERN_ROWS + ROW_SIZE * MAX_PATTERNS;
export const HEADS = CODE_ROWS + ROW_SIZE * CODE_COUNT;
export const DISTANCE_WEIGHTS = HEADS + 2 * HEAD_SIZE;
export const IS_LINKED = DISTANCE_WEIGHTS + 2 * 2 * 2 * CELLS;

/** Freestyle's table covers four cells in each direction, and the other three tables cover five. */
export const LINE_TABLES = IS_LINKED + 2 * CELLS;
export const LINE_MEMO = LINE_TABLES + (1 << 16) + (3 << 20);
export const HASH_TABLE = LINE_MEMO + (1 << 20);
