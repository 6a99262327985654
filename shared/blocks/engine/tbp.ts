// The Tetris Bot Protocol, from the bot's side.
import * as v from 'valibot';
import { integer, parse, parseJson } from '../../core/parse';
import { Problem } from '../../core/problem';
import type { Control, Protocol } from '../../core/thinking';
import { afterSpawnDrop, cellsOf, spawnPlacement, type Placement } from '../rules/placement';
import { PRESETS } from '../rules/presets';
import { PIECES, type Cell, type Piece } from '../rules/shapes';
import type { Plan } from './plan';
import type { Planner } from './planner';
import { fieldOf, type Observation } from './observation';
import { dropOf, SPINS, Stack } from './stack';
import { timeLimit } from './tasks';

/** The protocol assumes SRS, hold and a 10 by 40 well. */
const SPEC = PRESETS.modern.spec;
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;
/** From our origin to the protocol's centre, by rotation. For the other pieces they coincide. */
const CENTRES: Partial<Record<Piece, readonly Cell[]>> = {
  I: [
    [0, 0],
    [1, 0],
    [1, -1],
    [0, -1],
  ],
  O: [
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 0],
  ],
};
/** The share of the time that is reserved for finding the route and answering. */
const MARGIN_SHARE = 0.06;

const piece = v.picklist(PIECES);
const startSchema = v.object({
  hold: v.nullish(piece, null),
  queue: v.array(piece),
  combo: v.optional(integer(0, 1e6), 0),
  back_to_back: v.optional(v.boolean(), false),
  board: v.pipe(
    v.array(v.pipe(v.array(v.nullable(v.string())), v.length(SPEC.width))),
    v.maxLength(SPEC.height),
  ),
});
const playSchema = v.object({
  move: v.object({
    location: v.object({
      type: piece,
      orientation: v.picklist(ORIENTATIONS),
      x: integer(0, SPEC.width - 1),
      y: integer(0, SPEC.height - 1),
    }),
    spin: v.optional(v.picklist(SPINS), 'none'),
  }),
});
type Move = v.InferOutput<typeof playSchema>['move'];

const anyBoardSchema = v.object({ type: v.literal('start'), board: v.array(v.array(v.unknown())) });

/** `rules` does not give the board's size, so an unsupported size can only be detected in `start`. */
function hasUnsupportedBoard(message: unknown): boolean {
  if (!v.is(anyBoardSchema, message)) return false;
  const widths = new Set(message.board.map((row) => row.length));
  return widths.size === 1 && (!widths.has(SPEC.width) || message.board.length > SPEC.height);
}

function centreOf(type: Piece, rotation: number): Cell {
  return CENTRES[type]?.[rotation] ?? [0, 0];
}

export function writeMove({
  placement: { piece: type, rotation, x, y },
  spin,
}: Pick<Plan, 'placement' | 'spin'>): Move {
  const [dx, dy] = centreOf(type, rotation);
  return { location: { type, orientation: ORIENTATIONS[rotation], x: x + dx, y: y + dy }, spin };
}

export function readLocation({ type, orientation, x, y }: Move['location']): Placement {
  const rotation = ORIENTATIONS.indexOf(orientation);
  const [dx, dy] = centreOf(type, rotation);
  return { piece: type, rotation, x: x - dx, y: y - dy };
}

export class TetrisBot implements Protocol {
  readonly greeting: string;
  private game: { stack: Stack; hold: Piece | null; queue: Piece[] } | null = null;

  constructor(
    private readonly planner: Planner,
    private readonly control: Control,
    private readonly ms: number,
    version: string,
  ) {
    this.greeting = JSON.stringify({
      type: 'info',
      name: 'Linework',
      version,
      author: 'The Linework authors',
      features: [],
    });
  }

  /** Unknown messages are ignored, as the protocol requires. An invalid one gets an error and changes nothing. */
  handleLine(line: string): string[] | null {
    let message: unknown;
    try {
      if (line.trim() !== '') message = parseJson(line);
      const type = v.is(v.object({ type: v.string() }), message) ? message.type : '';
      const answer = type === 'quit' ? null : this.handle(type, message);
      return answer && answer.map((reply) => JSON.stringify(reply));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // The protocol has no code for any other error, so `reason` repeats the message.
      const reason = hasUnsupportedBoard(message) ? 'unsupported_rules' : error.message;
      return [JSON.stringify({ type: 'error', reason, message: error.message })];
    }
  }

  private get running(): NonNullable<TetrisBot['game']> {
    if (!this.game) throw new Problem('tbp.error.notStarted');
    return this.game;
  }

  private handle(type: string, message: unknown): object[] {
    if (type === 'rules') {
      // Warm-up: the first searches are slow until the runtime has compiled them.
      this.planner.bestPlan(this.observe(new Stack(), null, [...PIECES]), { width: 40 });
      return [{ type: 'ready' }];
    }
    if (type === 'suggest') return [{ type: 'suggestion', moves: this.suggest() }];
    if (type === 'start') this.start(parse(startSchema, message, 'start'));
    else if (type === 'play') this.play(parse(playSchema, message, 'play').move);
    else if (type === 'new_piece')
      this.game?.queue.push(parse(v.object({ piece }), message, 'new_piece').piece);
    else if (type === 'stop') this.game = null;
    return [];
  }

  private start({
    hold,
    queue,
    combo,
    back_to_back: backToBack,
    board,
  }: v.InferOutput<typeof startSchema>): void {
    const stack = Object.assign(new Stack(), { backToBack, combo: combo - 1 });
    stack.setRows(
      board.map((row) => row.reduce((bits, cell, x) => (cell === null ? bits : bits | (1 << x)), 0)),
    );
    // The protocol shows no opponent, so garbage is the only sign of one.
    stack.hasOpponent = board.some((row) => row.includes('G'));
    this.game = { stack, hold, queue };
  }

  private observe(
    { rows, backToBack, combo, hasOpponent }: Stack,
    hold: Piece | null,
    [first, ...queue]: readonly Piece[],
  ): Observation {
    const board = { spec: SPEC, rows: rows.slice(0, SPEC.height) };
    const active = afterSpawnDrop(SPEC, fieldOf(board), spawnPlacement(SPEC, first));
    return {
      ...board,
      objective: 'attack',
      active,
      hold,
      canHold: true,
      queue,
      backToBack,
      combo,
      incoming: 0,
      opponentRoom: hasOpponent ? SPEC.visibleRows : undefined,
      dig: 0,
      allowsHalf: false,
      instantGravity: false,
      canStopMidAir: true,
    };
  }

  private suggest(): Move[] {
    const { stack, hold, queue } = this.running;
    const limits = timeLimit(this.control, this.ms * (1 - MARGIN_SHARE));
    const plan = queue.length > 0 ? this.planner.bestPlan(this.observe(stack, hold, queue), limits) : null;
    return plan ? [writeMove(plan)] : [];
  }

  private play({ location, spin }: Move): void {
    const game = this.running;
    const { stack, hold, queue } = game;
    const placement = readLocation(location);
    const holds = location.type !== queue.at(0);
    if (holds && (queue.length === 0 || location.type !== (hold ?? queue.at(1))))
      throw new Problem('tbp.error.piece', { piece: location.type });
    if (!fieldOf({ spec: SPEC, rows: stack.rows }).fits(cellsOf(SPEC, placement), 0, 0))
      throw new Problem('tbp.error.overlap');
    const [first] = queue.splice(0, holds && !hold ? 2 : 1);
    if (holds) game.hold = first;
    this.planner
      .beamFor({ spec: SPEC, objective: 'attack' })
      .play(stack, dropOf(placement, spin), PIECES.indexOf(location.type));
  }
}
