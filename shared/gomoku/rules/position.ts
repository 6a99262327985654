import type { Setup } from '../../core/game';
import { NO_CELL, pointName, readPoint, readSquare } from '../../core/grid';
import { Problem } from '../../core/problem';
import { winningLine } from './five';
import { isPoint } from './moves';
import type { LegalActions, SeatIndex } from './openings/opening';
import type { StepProgress } from './openings/steps';
import { DEFAULT_OPENING, OPENINGS, type OpeningName } from './openings/table';
import { foulAt, type Foul } from './renju';
import { checkOpening, type GomokuRules, type GomokuStart } from './rules';
import { BLACK, colorOf, EMPTY, otherStone, SYMBOLS, WHITE, type Color, type Stone } from './stones';

interface Ending {
  winner: Color | 'draw';
  reason: 'five' | 'full' | 'passes' | 'agreed' | 'resign' | 'timeout' | 'forfeit' | 'stated' | Foul;
  line: number[] | null;
}

export interface GomokuState {
  rules: GomokuRules;
  board: Uint8Array;
  toMove: Stone;
  /** The opening's private state. Null in normal play. */
  openingProgress: unknown;
  blackSeat: SeatIndex;
  /** The first three stones, which name the opening. Null in a game that began from a set-up position. */
  firstCells: readonly number[] | null;
  lastCell: number;
  lastWasPass: boolean;
  turns: number;
  ending: Ending | null;
}

export interface GomokuEvent {
  cell: number;
  stone: Stone;
}

export interface GomokuTypes {
  rules: GomokuRules;
  start: GomokuStart;
  move: string;
  turn: string;
  state: GomokuState;
  event: GomokuEvent;
}

function endingAt(state: GomokuState, cell: number): Ending | null {
  const line = winningLine(state.board, state.rules.size, state.rules.name, cell);
  return line && { winner: colorOf(state.board[cell] as Stone), reason: 'five', line };
}

function drawIfFull(state: GomokuState): Ending | null {
  return state.board.includes(EMPTY) ? null : { winner: 'draw', reason: 'full', line: null };
}

export function begin({ rules, start }: Setup<GomokuTypes>): GomokuState {
  checkOpening(rules);
  const board = start?.board ? readSquare(start.board, rules.size, SYMBOLS) : new Uint8Array(rules.size ** 2);
  const count = (stone: Stone): number => board.filter((value) => value === stone).length;
  const toMove = start?.toMove ?? (count(BLACK) > count(WHITE) ? 'white' : 'black');
  const state: GomokuState = {
    rules,
    board,
    toMove: toMove === 'black' ? BLACK : WHITE,
    // A set-up position skips the opening.
    openingProgress: start ? null : OPENINGS[rules.opening].initialProgress,
    blackSeat: 0,
    firstCells: board.some(Boolean) || toMove === 'white' ? null : [],
    lastCell: NO_CELL,
    lastWasPass: false,
    turns: 0,
    ending: null,
  };
  for (const cell of board.keys()) if (board[cell] !== EMPTY) state.ending ??= endingAt(state, cell);
  state.ending ??= drawIfFull(state);
  return state;
}

/** The players' colours are not final until this is false. */
export function isInOpening(state: GomokuState): boolean {
  return state.openingProgress !== null;
}

/** The opening that governs the next move. */
export function activeOpening(state: GomokuState): OpeningName {
  return isInOpening(state) ? state.rules.opening : DEFAULT_OPENING;
}

export function legalActions(state: GomokuState): LegalActions {
  return state.ending ? { choices: [], zone: null } : OPENINGS[activeOpening(state)].legalActions(state);
}

/** How far a tournament opening has come. Null unless one is under way. */
export function stepProgress(state: GomokuState): StepProgress | null {
  return OPENINGS[activeOpening(state)].isTournament ? (state.openingProgress as StepProgress) : null;
}

/** Where white is to pick, the only cells on which the next stone can go. */
export function offersToPick(state: GomokuState): readonly number[] | undefined {
  const progress = stepProgress(state);
  return progress?.steps[0].kind === 'pick' ? progress.offers : undefined;
}

/** Whether the opening has a choice of colours still to come. */
export function mayStillSwap(state: GomokuState): boolean {
  return stepProgress(state)?.steps.some(({ kind }) => kind === 'swap') ?? isInOpening(state);
}

/** The move that choosing a cell stands for: its point or, in an opening, perhaps an offer or a pick. */
export function moveOnCell(state: GomokuState, cell: number): string {
  const { word } = legalActions(state);
  const point = pointName(cell, state.rules.size);
  return word ? `${word}:${point}` : point;
}

/** A tournament opening has settled the colours, and white must now place a stone. */
export function isSixthStoneDue(state: GomokuState): boolean {
  const { rules, turns, firstCells } = state;
  return (
    OPENINGS[rules.opening].isTournament === true && !isInOpening(state) && firstCells !== null && turns === 5
  );
}

export function mayPass(state: GomokuState): boolean {
  return state.rules.name === 'renju' && !isInOpening(state) && !isSixthStoneDue(state) && !state.ending;
}

export function seatToAct(state: GomokuState): SeatIndex {
  return OPENINGS[activeOpening(state)].actor(state);
}

/** Why the side to move may not play on an empty point, or null if it may. */
export function foulOf(state: GomokuState, cell: number): Foul | null {
  return state.rules.name === 'renju' && state.toMove === BLACK
    ? foulAt(state.board, state.rules.size, cell)
    : null;
}

export function forbiddenCells(state: GomokuState): number[] {
  if (state.ending) return [];
  return [...state.board.keys()].filter((cell) => state.board[cell] === EMPTY && foulOf(state, cell));
}

/** The foul that a player is warned of. There is none where fouls are unmarked. */
export function markedFoulOf(state: GomokuState, cell: number): Foul | null {
  return state.rules.unmarkedFouls || state.ending ? null : foulOf(state, cell);
}

function pass(state: GomokuState): void {
  if (!mayPass(state)) throw new Problem('gomoku.error.noPass');
  if (state.lastWasPass) state.ending = { winner: 'draw', reason: 'passes', line: null };
  state.lastWasPass = true;
  state.toMove = otherStone(state.toMove);
  state.turns++;
}

function placeStone(state: GomokuState, cell: number, events: GomokuEvent[] | null): void {
  const foul = foulOf(state, cell);
  state.board[cell] = state.toMove;
  events?.push({ cell, stone: state.toMove });
  state.ending = foul
    ? { winner: 'white', reason: foul, line: null }
    : (endingAt(state, cell) ?? drawIfFull(state));
  state.toMove = otherStone(state.toMove);
  if (state.turns < 3 && state.firstCells) state.firstCells = [...state.firstCells, cell];
  state.lastCell = cell;
  state.lastWasPass = false;
  state.turns++;
}

/** Plays a point or an opening's choice. */
function act(state: GomokuState, move: string, events: GomokuEvent[] | null): void {
  const action = isPoint(move) ? { cell: readPoint(move, state.rules.size) } : { choice: move };
  const { progress, blackSeat, stoneAt } = OPENINGS[activeOpening(state)].apply(state, action);
  if (stoneAt !== null) {
    if (state.board[stoneAt] !== EMPTY) throw new Problem('error.occupied', { point: move });
    placeStone(state, stoneAt, events);
  }
  state.openingProgress = progress;
  state.blackSeat = blackSeat;
}

export function play(state: GomokuState, move: string, events: GomokuEvent[] | null): void {
  if (state.ending) throw new Problem('error.gameOver');
  if (move === 'resign' || move === 'timeout') {
    state.ending = {
      winner: seatToAct(state) === state.blackSeat ? 'white' : 'black',
      reason: move,
      line: null,
    };
  } else if (move === 'draw') state.ending = { winner: 'draw', reason: 'agreed', line: null };
  else if (move === 'pass') pass(state);
  else act(state, move, events);
}
