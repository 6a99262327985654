// Plays an opening that is a list of steps: stones within a central square, swaps, and offered fifth moves.
import { pointName, readPoint } from '../../../core/grid';
import { Problem } from '../../../core/problem';
import { phrase, type Phrase } from '../../../text/phrase';
import { BLACK, colorOf, EMPTY } from '../stones';
import { equivalentCells } from '../symmetry';
import type { Action, ActionResult, LegalActions, Opening, OpeningPosition, SeatIndex } from './opening';

export type Step =
  /** `square` is the side of the central square that holds it. `isOpeners` gives it to the first player, whatever its colour. */
  | { kind: 'stone'; square?: number; isOpeners?: boolean }
  /** An offer, in place of the choice, leads to the steps of `instead`. */
  | { kind: 'swap'; instead?: readonly Step[] }
  | { kind: 'declare'; most?: number }
  | { kind: 'offer' | 'pick' };

export interface StepProgress {
  /** The step that is due, and those after it. */
  steps: readonly Step[];
  /** How many fifth moves black offers. It is 0 until that is declared. */
  count: number;
  offers: readonly number[];
}

type Position = OpeningPosition<StepProgress>;

const WORD = /^(?:(swap|keep)|(declare):([1-9]\d{0,2})|(offer|pick):([a-z]\d+))$/;

/** Splits a move such as `offer:h8` at its colon. Null if it is not one of these openings' words. */
export function readWord(move: string): { word: string; value: string } | null {
  const [word, value = ''] = WORD.test(move) ? move.split(':') : [];
  return word ? { word, value } : null;
}

function isWithin(square: number, cell: number, size: number): boolean {
  return [cell % size, Math.floor(cell / size)].every((at) => Math.abs(2 * at + 1 - size) < square);
}

/** The side to move acts, but a player declares after their own stone, and white picks black's. */
function actor({ openingProgress: { steps }, toMove, blackSeat }: Position): SeatIndex {
  const [step] = steps;
  if (step.kind === 'stone' && step.isOpeners) return 0;
  const isBlacks = (toMove === BLACK) !== (step.kind === 'declare' || step.kind === 'pick');
  return isBlacks === (blackSeat === 0) ? 0 : 1;
}

/** Where the rule sets no limit, it is the number of different offers that even a symmetric position has. */
function mostOffers({ most }: { most?: number }, size: number): number {
  return most ?? Math.floor((size ** 2 - 4) / 2);
}

/** The offer that a cell is, or that it equals under a symmetry of the position. */
function equalOffer({ board, rules, openingProgress }: Position, cell: number): number | undefined {
  return equivalentCells(board, rules.size, cell).find((other) => openingProgress.offers.includes(other));
}

function legalActions(position: Position): LegalActions {
  const { size } = position.rules;
  const { steps, offers } = position.openingProgress;
  const [step] = steps;
  const offering = { zone: (cell: number) => equalOffer(position, cell) === undefined, word: 'offer' };
  switch (step.kind) {
    case 'stone':
      return { choices: [], zone: (cell) => isWithin(step.square ?? size, cell, size) };
    case 'swap':
      return { choices: ['swap', 'keep'], ...(step.instead ? offering : { zone: null }) };
    case 'declare': {
      const choices = Array.from({ length: mostOffers(step, size) }, (_, index) => `declare:${index + 1}`);
      return { choices, zone: null };
    }
    case 'offer':
      return { choices: [], ...offering };
    case 'pick':
      return { choices: [], zone: (cell) => offers.includes(cell), word: 'pick' };
  }
}

function finishStep(
  { openingProgress: progress, blackSeat }: Position,
  result: Partial<Omit<ActionResult<StepProgress>, 'progress'>> = {},
  change: Partial<StepProgress> = {},
): ActionResult<StepProgress> {
  const steps = progress.steps.slice(1);
  return {
    progress: steps.length > 0 ? { ...progress, steps, ...change } : null,
    blackSeat,
    stoneAt: null,
    ...result,
  };
}

function offer(position: Position, steps: readonly Step[], cell: number): ActionResult<StepProgress> {
  const { board, rules, openingProgress } = position;
  const point = pointName(cell, rules.size);
  if (board[cell] !== EMPTY) throw new Problem('error.occupied', { point });
  const equal = equalOffer(position, cell);
  if (equal === cell) throw new Problem('gomoku.error.offeredTwice', { point });
  if (equal !== undefined)
    throw new Problem('gomoku.error.equalOffer', { point, other: pointName(equal, rules.size) });
  const offers = [...openingProgress.offers, cell];
  return finishStep(
    position,
    {},
    { offers, steps: offers.length < openingProgress.count ? steps : steps.slice(1) },
  );
}

function apply(position: Position, action: Action): ActionResult<StepProgress> {
  const { size } = position.rules;
  const { steps, offers } = position.openingProgress;
  const [step] = steps;
  if ('cell' in action && step.kind === 'stone') {
    const { square = size } = step;
    if (isWithin(square, action.cell, size)) return finishStep(position, { stoneAt: action.cell });
    const centre = pointName((size ** 2 - 1) / 2, size);
    throw new Problem('gomoku.error.outsideZone', { number: nextNumber(position), square, centre });
  }
  const { word, value = '' } = ('choice' in action ? readWord(action.choice) : null) ?? {};
  if (step.kind === 'swap') {
    if (word === 'keep') return finishStep(position);
    if (word === 'swap') return finishStep(position, { blackSeat: position.blackSeat === 0 ? 1 : 0 });
    if (word === 'offer' && step.instead) return offer(position, step.instead, readPoint(value, size));
  } else if (step.kind === 'declare' && word === 'declare') {
    const most = mostOffers(step, size);
    if (Number(value) > most) throw new Problem('gomoku.error.tooManyOffers', { most });
    return finishStep(position, {}, { count: Number(value) });
  } else if (step.kind === 'offer' && word === 'offer') return offer(position, steps, readPoint(value, size));
  else if (step.kind === 'pick' && word === 'pick') {
    const cell = readPoint(value, size);
    if (offers.includes(cell)) return finishStep(position, { stoneAt: cell });
    const points = offers.map((offered) => pointName(offered, size)).join(', ');
    throw new Problem('gomoku.error.notOffered', { point: value, points });
  }
  throw new Problem('gomoku.error.otherStep', { step: step.kind });
}

function nextNumber({ board }: Position): number {
  return board.filter(Boolean).length + 1;
}

function prompt(position: Position, player: string): Phrase {
  const { steps, count, offers } = position.openingProgress;
  const [step] = steps;
  const color = colorOf(position.toMove);
  const number = nextNumber(position);
  switch (step.kind) {
    case 'stone':
      return phrase('gomoku.prompt.stone', { player, color, number, square: step.square ?? 0 });
    case 'swap':
      if (step.instead) return phrase('gomoku.prompt.swapOrOffer', { player, count });
      return phrase('gomoku.prompt.swap', {
        player,
        color,
        count: steps.some(({ kind }) => kind === 'offer') ? count : 0,
      });
    case 'declare':
      return phrase('gomoku.prompt.declare', { player });
    case 'offer':
      return phrase('gomoku.prompt.offer', { player, number: offers.length + 1, count });
    case 'pick':
      return phrase('gomoku.prompt.pick', { player });
  }
}

function choiceLabel(move: string): Phrase | null {
  const parts = readWord(move);
  return parts && phrase('gomoku.stepWord', parts);
}

export function stepOpening({
  steps,
  count = 0,
  ...texts
}: { steps: readonly Step[]; count?: number } & Pick<Opening, 'title' | 'help'>): Opening<StepProgress> {
  return {
    initialProgress: { steps, count, offers: [] },
    isTournament: true,
    actor,
    legalActions,
    apply,
    prompt,
    choiceLabel,
    ...texts,
  };
}
