// The Gomocup protocol, from the manager's side.
import { cellAt, NO_CELL, pointName } from '../../core/grid';
import type { EngineChannel, EngineClient, Question, ThinkingControl } from '../../core/outside-engine';
import { parse } from '../../core/parse';
import { Problem, quote } from '../../core/problem';
import { phrase } from '../../text/phrase';
import type { RuleName } from '../rules/rules';
import { EMPTY } from '../rules/stones';
import type { OutsideAnswer } from './analysis';
import { positionSchema, stoneOrder, type OutsidePosition } from './position';
import { Remarks } from './remarks';

const RULE_NUMBERS: Record<RuleName, number> = { freestyle: 0, standard: 1, renju: 4, caro: 9 };
/** An engine plays at least one of Gomocup's two sizes. */
const USUAL_SIZES = [15, 20];
const NO_TIME_LIMIT = 2 ** 31 - 1;
/** With a clock, one move may take this share of the time left, since some engines look only at `timeout_turn`. */
const SHARE_OF_CLOCK = 0.1;

/** How long an engine may take, in milliseconds. */
const PATIENCE = {
  start: 20_000,
  /** For commands that an engine need not know. */
  optional: 3000,
  /** A move may take twice its time, and this much more. */
  move: 5000,
  stop: 300,
};
/** Rapfi drops a command that comes straight after its move. */
const REST_MS = 20;

const REMARK = /^(MESSAGE|DEBUG|INFO)\b/i;
const REFUSAL = /^(ERROR|UNKNOWN)\b/i;
const MOVE = /^(?:(-?\d{1,9}) *, *(-?\d{1,9})|pass)$/i;

function isOk(line: string): boolean {
  return /^OK\b/i.test(line);
}

/** Returns the first line that `isAnswer` accepts or that is a refusal. Engines print all sorts of things in between. */
async function answerOf(
  channel: EngineChannel,
  ms: number,
  isAnswer: (line: string) => boolean,
  onRemark?: (remark: string) => void,
): Promise<string> {
  let stray: string | undefined;
  const answer = await channel.read(ms, (line) => {
    if (isAnswer(line) || REFUSAL.test(line)) return line;
    if (REMARK.test(line)) onRemark?.(line);
    else stray = line;
    return undefined;
  });
  if (answer !== undefined) return answer;
  if (stray !== undefined) throw new Problem('outside.error.garbage', { text: quote(stray) });
  throw new Problem('outside.error.silent', { seconds: Math.round(ms / 1000) });
}

/** Resolves to the first line that is no remark, or to nothing. */
async function optionalAnswerOf(channel: EngineChannel): Promise<string> {
  return (await channel.read(PATIENCE.optional, (line) => (REMARK.test(line) ? undefined : line))) ?? '';
}

function reasonIn(refusal: string): string {
  return refusal.slice(0, 200);
}

/** A pass is `NO_CELL`. Whether the rules allow a pass or an empty point is left to the game. */
function cellOf(answer: string, { size, board }: OutsidePosition): number {
  const move = MOVE.exec(answer);
  if (!move) throw new Problem('outside.error.refused', { text: reasonIn(answer) });
  const [x, y] = [Number(move.at(1) ?? -1), Number(move.at(2) ?? -1)];
  if (x === -1 && y === -1) return NO_CELL;
  const cell = cellAt(x, y, size);
  if (cell === NO_CELL) throw new Problem('outside.error.offBoard', { text: answer });
  if (board[cell] !== EMPTY) throw new Problem('outside.error.occupied', { point: pointName(cell, size) });
  return cell;
}

/** The opponent's one new stone, if that is all that has changed. */
function replyIn(before: OutsidePosition, { board, toMove }: OutsidePosition): number | undefined {
  const changed = [...board.keys()].filter((cell) => board[cell] !== before.board[cell]);
  const [cell] = changed;
  const isReply = changed.length === 1 && before.board[cell] === EMPTY && board[cell] !== toMove;
  return isReply && before.toMove === toMove ? cell : undefined;
}

/** A program that has accepted a size and a rule set. */
interface Session {
  channel: EngineChannel;
  rule: RuleName;
  size: number;
  /** What is on the engine's board. `toMove` is its own colour. */
  known: OutsidePosition | 'empty' | 'unknown';
}

export class GomocupClient implements EngineClient {
  private channel: EngineChannel | null = null;
  private session: Session | null = null;

  constructor(private readonly launch: () => EngineChannel) {}

  async identify(): Promise<{ name: string; version: string }> {
    let answer = '';
    for (const size of USUAL_SIZES) {
      const channel = this.relaunch();
      channel.send(`START ${size}`);
      answer = await answerOf(channel, PATIENCE.start, isOk);
      if (!isOk(answer)) continue;
      channel.send('ABOUT');
      const about = await optionalAnswerOf(channel);
      const field = (key: string): string =>
        new RegExp(`\\b${key} *= *"([^"]*)"`, 'i').exec(about)?.[1].trim() ?? '';
      return { name: field('name'), version: field('version').split(' ')[0] };
    }
    throw new Problem('outside.error.refused', { text: reasonIn(answer) });
  }

  async think(question: Question, control: ThinkingControl): Promise<OutsideAnswer | null> {
    const position = parse(positionSchema, question.position, 'position');
    const order = stoneOrder(position);
    if (!order) throw new Problem('outside.error.position');
    try {
      const session = await this.prepare(position);
      if (control.signal.aborted) return null;
      const { clock, wantsAnalysis } = question;
      const ms = Math.ceil(Math.max(1, Math.min(control.ms, (clock?.leftMs ?? Infinity) * SHARE_OF_CLOCK)));
      session.channel.send(
        ...(wantsAnalysis ? ['INFO show_detail 3'] : []),
        `INFO timeout_turn ${ms}`,
        `INFO timeout_match ${clock?.totalMs ?? 0}`,
        `INFO time_left ${clock?.leftMs ?? NO_TIME_LIMIT}`,
        ...commandsFor(session, position, order),
      );
      return await this.awaitMove(session, position, { ...control, ms });
    } catch (error) {
      this.end();
      if (control.signal.aborted) return null;
      throw error;
    }
  }

  end(): void {
    this.channel?.end('END');
    this.channel = this.session = null;
  }

  private relaunch(): EngineChannel {
    this.end();
    return (this.channel = this.launch());
  }

  /** Returns a session whose board is empty, or lacks only the opponent's last stone. */
  private async prepare(position: OutsidePosition): Promise<Session> {
    const { session } = this;
    if (!session?.channel.isRunning || session.rule !== position.rule || session.size !== position.size)
      return this.start(position);
    const { channel, known } = session;
    if (known === 'empty') return session;
    await channel.read(REST_MS, () => undefined);
    if (known !== 'unknown' && replyIn(known, position) !== undefined) return session;
    channel.send('RESTART');
    if (!isOk(await optionalAnswerOf(channel))) return this.start(position);
    session.known = 'empty';
    return session;
  }

  private async start({ rule, size }: OutsidePosition): Promise<Session> {
    const channel = this.relaunch();
    channel.send(`START ${size}`);
    const answer = await answerOf(channel, PATIENCE.start, isOk);
    if (!isOk(answer)) throw new Problem('outside.error.size', { size, text: reasonIn(answer) });
    // INFO has no answer, so ABOUT marks the end of any complaint about it.
    channel.send(`INFO rule ${RULE_NUMBERS[rule]}`, 'ABOUT');
    const complaint = await optionalAnswerOf(channel);
    if (/^ERROR\b/i.test(complaint) && !/\babout\b|\bcommand\b/i.test(complaint)) {
      const rules = phrase('gomoku.rules', { name: rule });
      throw new Problem('outside.error.rule', { rules, text: reasonIn(complaint) });
    }
    return (this.session = { channel, rule, size, known: 'empty' });
  }

  private async awaitMove(
    session: Session,
    position: OutsidePosition,
    { ms, signal, onProgress }: ThinkingControl,
  ): Promise<OutsideAnswer | null> {
    const remarks = new Remarks(position);
    session.known = 'unknown';
    const answered = answerOf(
      session.channel,
      2 * ms + PATIENCE.move,
      (line) => MOVE.test(line),
      (remark) => {
        const analysis = remarks.read(remark) && remarks.soFar;
        if (analysis) onProgress(analysis);
      },
    );
    const aborted = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
    const answer = await Promise.race([answered, aborted]);
    if (answer === null) return this.interrupt(session.channel);
    const cell = cellOf(answer, position);
    if (cell === NO_CELL) return { move: 'pass', analysis: { lines: [], depth: 0, nodes: 0 } };
    session.known = { ...position, board: position.board.with(cell, position.toMove) };
    return { move: pointName(cell, position.size), analysis: remarks.analysisOf(cell) };
  }

  /** The protocol cannot stop a search. An engine that does not know Yixin's command for it is ended. */
  private async interrupt(channel: EngineChannel): Promise<null> {
    channel.send('YXSTOP');
    if (!(await channel.read(PATIENCE.stop, (line) => MOVE.test(line) || undefined))) this.end();
    return null;
  }
}

/** The commands that bring the engine's board to a position, and ask for its move. */
function commandsFor({ known }: Session, position: OutsidePosition, order: readonly number[]): string[] {
  const { size, board, toMove } = position;
  const write = (cell: number): string => `${cell % size},${Math.floor(cell / size)}`;
  const reply = typeof known === 'string' ? undefined : replyIn(known, position);
  if (reply !== undefined) return [`TURN ${write(reply)}`];
  if (order.length === 0) return ['BEGIN'];
  return ['BOARD', ...order.map((cell) => `${write(cell)},${board[cell] === toMove ? 1 : 2}`), 'DONE'];
}
