import type { Setup } from '../../core/game';
import { NO_CELL, pointName, readPoint, readSquare } from '../../core/grid';
import { Problem } from '../../core/problem';
import { randomInt, createRandom, type Random } from '../../core/random';
import { completedGroups, findPath, freeCells, type Group } from './board';
import { BALLS_PER_TURN, CELLS, pointsFor, SIZE, SYMBOLS, type LinesRules, type LinesStart } from './rules';

export interface Ball {
  color: number;
  /** `NO_CELL` if no free cell was left when the ball was chosen. */
  at: number;
}

export interface LinesState {
  rules: LinesRules;
  board: Uint8Array;
  next: Ball[];
  random: Random;
  score: number;
  turns: number;
  over: boolean;
}

export type LinesEvent =
  | { type: 'move'; color: number; path: number[] }
  | { type: 'arrive'; balls: Ball[] }
  | { type: 'clear'; group: Group; points: number };

export interface LinesTypes {
  rules: LinesRules;
  start: LinesStart;
  move: string;
  turn: string;
  state: LinesState;
  event: LinesEvent;
}

function takeRandom(random: Random, cells: number[]): number {
  return cells.length ? cells.splice(randomInt(random, cells.length), 1)[0] : NO_CELL;
}

/** Chooses the next balls, starting with any that the start position specifies. */
function chooseNextBalls(state: LinesState, count: number, given: readonly Ball[] = []): void {
  const free = freeCells(state.board).filter((cell) => !given.some((ball) => ball.at === cell));
  state.next = Array.from({ length: count }, (_, index) => {
    const { color, at } = given.at(index) ?? {
      color: 1 + randomInt(state.random, state.rules.colors),
      at: NO_CELL,
    };
    return { color, at: at === NO_CELL ? takeRandom(state.random, free) : at };
  });
}

function clearLines(state: LinesState, balls: readonly number[], events: LinesEvent[] | null): boolean {
  const groups = completedGroups(state.board, balls);
  for (const group of groups) {
    const points = pointsFor(group.cells.length);
    for (const cell of group.cells) state.board[cell] = 0;
    state.score += points;
    events?.push({ type: 'clear', group, points });
  }
  return groups.length > 0;
}

function isEmpty(board: Uint8Array): boolean {
  return board.every((color) => color === 0);
}

/** Under `arrivals: 'given'`, a ball whose cell is taken stays away, and no others follow. */
function landGivenBalls(state: LinesState, events: LinesEvent[] | null): void {
  const landed = state.next.filter((ball) => state.board[ball.at] === 0);
  state.next = [];
  for (const ball of landed) state.board[ball.at] = ball.color;
  if (landed.length > 0) events?.push({ type: 'arrive', balls: landed });
  clearLines(
    state,
    landed.map((ball) => ball.at),
    events,
  );
  state.over = !state.board.includes(0);
}

function landNextBalls(state: LinesState, events: LinesEvent[] | null): void {
  do {
    // Balls whose cell is still free land first, so that a displaced ball cannot take it.
    const landed = state.next.filter((ball) => state.board[ball.at] === 0);
    const displaced = state.next.filter((ball) => !landed.includes(ball));
    const free = freeCells(state.board).filter((cell) => !landed.some((ball) => ball.at === cell));
    for (const { color } of displaced.slice(0, free.length))
      landed.push({ color, at: takeRandom(state.random, free) });
    for (const ball of landed) state.board[ball.at] = ball.color;
    events?.push({ type: 'arrive', balls: landed });
    clearLines(
      state,
      landed.map((ball) => ball.at),
      events,
    );
    chooseNextBalls(state, BALLS_PER_TURN);
  } while (isEmpty(state.board));
  state.over = !state.board.includes(0);
}

function readGivenBalls(state: LinesState, next: NonNullable<LinesStart['next']>): Ball[] {
  const balls = next.map(({ color, at }) => ({
    color,
    at: at === undefined ? NO_CELL : readPoint(at, SIZE),
  }));
  balls.forEach(({ color, at }, index) => {
    if (color > state.rules.colors)
      throw new Problem('lines.error.color', { color, colors: state.rules.colors });
    if (at !== NO_CELL && (state.board[at] !== 0 || balls.findIndex((ball) => ball.at === at) < index)) {
      throw new Problem('lines.error.nextTaken', { point: pointName(at, SIZE) });
    }
  });
  return balls;
}

export function begin({ rules, seed, start }: Setup<LinesTypes>): LinesState {
  const board = start?.board
    ? readSquare(start.board, SIZE, SYMBOLS.slice(0, rules.colors + 1))
    : new Uint8Array(CELLS);
  const state: LinesState = {
    rules,
    board,
    next: [],
    random: createRandom(seed),
    score: 0,
    turns: 0,
    over: !board.includes(0),
  };
  const given = readGivenBalls(state, start?.next ?? []);
  if (rules.arrivals === 'given') return { ...state, next: given };
  if (isEmpty(board)) {
    chooseNextBalls(state, rules.startBalls);
    landNextBalls(state, null);
    if (!given.length) return state;
  }
  chooseNextBalls(state, BALLS_PER_TURN, given);
  return state;
}

export function moveName(from: number, to: number): string {
  return `${pointName(from, SIZE)}-${pointName(to, SIZE)}`;
}

export function cellsOfMove(move: string): number[] {
  return move.split('-').map((point) => readPoint(point, SIZE));
}

export function play(state: LinesState, move: string, events: LinesEvent[] | null): void {
  if (state.over) throw new Problem('error.gameOver');
  if (move === 'resign') {
    state.over = true;
    return;
  }
  const [fromName, toName] = move.split('-');
  const [from, to] = cellsOfMove(move);
  const color = state.board[from];
  if (color === 0) throw new Problem('lines.error.noBall', { point: fromName });
  if (state.board[to] !== 0) throw new Problem('error.occupied', { point: toName });
  const path = findPath(state.board, from, to);
  if (!path) throw new Problem('lines.error.noPath', { from: fromName, to: toName });

  state.board[from] = 0;
  state.board[to] = color;
  state.turns++;
  events?.push({ type: 'move', color, path });
  const land = state.rules.arrivals === 'given' ? landGivenBalls : landNextBalls;
  if (!clearLines(state, [to], events) || isEmpty(state.board)) land(state, events);
}
