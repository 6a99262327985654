// One game between two programs that speak the Tetris Bot Protocol. They place pieces in turn, under the `modern` rules.
import { setTimeout as sleep } from 'node:timers/promises';
import { DropFinder } from '#shared/blocks/engine/drops';
import { NO_PIECE, shapeRowsOf, Stack, unpackDrop } from '#shared/blocks/engine/stack';
import { readLocation } from '#shared/blocks/engine/tbp';
import { cellsOf, type Placement } from '#shared/blocks/rules/placement';
import { PRESETS } from '#shared/blocks/rules/presets';
import { nextPieces } from '#shared/blocks/rules/randomizer';
import { PIECES, type Piece } from '#shared/blocks/rules/shapes';
import { createRandom, randomInt, type Random } from '#shared/core/random';
import { EngineProcess } from '../engine-process';

const SPEC = PRESETS.modern.spec;
const FULL_ROW = (1 << SPEC.width) - 1;
const SHAPE_ROWS = shapeRowsOf(SPEC);
const MOBILITY = { allowsHalf: false, instantGravity: false };
const KNOWN_PIECES = 1 + SPEC.previews;
const finder = new DropFinder(SPEC);

interface Suggestion {
  moves: { location: Parameters<typeof readLocation>[0] }[];
}

export interface Contestant {
  command: string[];
  /** For a bot that thinks all the time and answers at once. It is frozen outside this time in each turn. */
  waitMs: number;
  /** The time of each of its moves, in milliseconds. */
  times: number[];
  attack: number;
}

function cellsText(placement: Placement): string {
  return cellsOf(SPEC, placement).map(String).sort().join(' ');
}

class Player {
  /** The attacks that will rise after the next piece that clears nothing. */
  readonly incoming: number[] = [];
  private readonly bot: EngineProcess;
  private readonly stack = new Stack();
  /** All that is left of the bags drawn so far. The bot knows only the first few. */
  private readonly pieces: Piece[] = [];
  private readonly bags: Random;
  private readonly holes: Random;
  /** What the bot is told when its next turn begins. */
  private news: object[] = [];

  constructor(
    private readonly contestant: Contestant,
    seed: number,
  ) {
    this.bot = new EngineProcess(contestant.command);
    [this.bags, this.holes] = [createRandom(seed, 1), createRandom(seed, 2)];
  }

  async start(): Promise<void> {
    await this.bot.answer();
    this.bot.say(JSON.stringify({ type: 'rules' }));
    await this.bot.answer();
    this.refill();
    this.news = [this.position()];
  }

  /** Returns false if the bot has no move that can be played. */
  async place(opponent: Player): Promise<boolean> {
    const { stack, pieces } = this;
    const move = await this.ask();
    const drop = move && this.dropOf(readLocation(move.location));
    if (drop === undefined) {
      // With room to spawn, this is a fault of the bot or of the referee, and not a top-out.
      if (stack.height < SPEC.visibleRows - 1)
        console.log(`  ${this.bot.child.spawnfile} loses by answering: ${JSON.stringify(move)}`);
      return false;
    }
    const holds = move?.location.type !== pieces[0];
    const used = pieces.splice(0, holds && stack.reserve === NO_PIECE ? 2 : 1);
    if (holds) stack.reserve = PIECES.indexOf(used[0]);
    stack.lock(drop, SHAPE_ROWS, FULL_ROW, SPEC.attack);
    this.refill();
    this.send(stack.attack, opponent);
    if (stack.bottom >= SPEC.visibleRows) return false;
    const revealed = pieces.slice(KNOWN_PIECES - used.length, KNOWN_PIECES);
    this.news = [{ type: 'play', move }, ...revealed.map((piece) => ({ type: 'new_piece', piece }))];
    if (stack.clear.lines > 0 || this.incoming.length === 0) return true;
    const garbage = this.incoming
      .splice(0)
      .flatMap((rows) => Array<number>(rows).fill(FULL_ROW ^ (1 << randomInt(this.holes, SPEC.width))));
    if (garbage.length + stack.height > SPEC.height) return false;
    stack.setRows([...garbage.reverse(), ...stack.rows.subarray(0, stack.height)]);
    this.news = [{ type: 'stop' }, this.position()];
    return true;
  }

  end(): void {
    this.bot.child.kill('SIGCONT');
    this.bot.end(JSON.stringify({ type: 'quit' }));
  }

  private refill(): void {
    while (this.pieces.length < KNOWN_PIECES) this.pieces.push(...nextPieces('bag', this.bags, undefined));
  }

  private position(): object {
    const { stack, pieces } = this;
    const bag = pieces.slice(KNOWN_PIECES);
    return {
      type: 'start',
      hold: PIECES.at(stack.reserve) ?? null,
      queue: pieces.slice(0, KNOWN_PIECES),
      combo: stack.combo + 1,
      back_to_back: stack.backToBack,
      board: Array.from(stack.rows.subarray(0, SPEC.height), (row) =>
        Array.from({ length: SPEC.width }, (_, x) => ((row >> x) & 1 ? 'G' : null)),
      ),
      randomizer: {
        type: 'seven_bag',
        bag_state: bag.length > 0 ? PIECES.filter((piece) => bag.includes(piece)) : PIECES,
      },
    };
  }

  private async ask(): Promise<Suggestion['moves'][number] | undefined> {
    const { bot, contestant } = this;
    bot.child.kill('SIGCONT');
    const started = performance.now();
    bot.say(...this.news.map((message) => JSON.stringify(message)));
    let moves: Suggestion['moves'] = [];
    // A bot that a busy machine kept from starting its search has no move yet.
    for (let tries = 0; tries < 3 && moves.length === 0; tries++) {
      if (contestant.waitMs > 0) await sleep(contestant.waitMs);
      bot.say(JSON.stringify({ type: 'suggest' }));
      ({ moves } = JSON.parse(await bot.answer()) as Suggestion);
    }
    contestant.times.push(performance.now() - started);
    bot.child.kill('SIGSTOP');
    return moves.at(0);
  }

  /** The referee finds the spin itself, and only among placements that the piece can reach. */
  private dropOf(placement: Placement): number | undefined {
    const { stack, pieces } = this;
    if (![pieces[0], PIECES.at(stack.reserve) ?? pieces[1]].includes(placement.piece)) return undefined;
    finder.find(stack, PIECES.indexOf(placement.piece), MOBILITY);
    const cells = cellsText(placement);
    return finder.drops
      .subarray(0, finder.count)
      .find((drop) => cellsText(unpackDrop(drop).placement) === cells);
  }

  private send(attack: number, opponent: Player): void {
    const { incoming } = this;
    this.contestant.attack += attack;
    let left = attack;
    while (left > 0 && incoming.length > 0) {
      left--;
      if (--incoming[0] === 0) incoming.shift();
    }
    if (left > 0) opponent.incoming.push(left);
  }
}

/** Returns the first player's score: 1, 0, or 0.5 if both have placed `limit` pieces. Each seed gives one seat its pieces. */
export async function playGame(
  contestants: readonly Contestant[],
  seeds: readonly number[],
  limit: number,
): Promise<number> {
  const players = contestants.map((contestant, seat) => new Player(contestant, seeds[seat]));
  try {
    for (const player of players) await player.start();
    for (let turn = 0; turn < 2 * limit; turn++)
      if (!(await players[turn % 2].place(players[1 - (turn % 2)]))) return turn % 2;
    return 0.5;
  } finally {
    for (const player of players) player.end();
  }
}
