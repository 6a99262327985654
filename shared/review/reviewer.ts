// Goes through a game with its engine. It is written once, and each game supplies a judge.
import { severityOf, type Decision, type Goal, type Judge, type Judgement } from '../core/judge';
import { replay, type GameRecord } from '../core/record';
import type { Control } from '../core/thinking';
import { GAMES } from '../games';
import { challengeOf } from '../training/daily';
import { assembleReview, skippedSeatOf, type Finding, type JudgedTurn } from './assemble';
import type { Review } from './review';

/** Neighbouring turns share positions, which a judge may remember, so a thread takes a few at a time. */
const TURNS_A_CLAIM = 4;

function judgeDecision(judge: Judge, decision: Decision): Judgement {
  return judge.judge(replay(GAMES[decision.before.game], decision.before), decision);
}

function mistakeOf(decision: Decision, judgement: Judgement): Finding | null {
  const { number, seat, side, position, ms, before, played, means } = decision;
  const { loss } = judgement;
  const severity = severityOf(loss);
  const fault = severity && judgement.explain();
  return (
    fault && {
      number,
      seat,
      side,
      position,
      ms,
      before,
      played,
      means,
      severity,
      loss,
      better: fault.line[0].turn,
      ...fault,
    }
  );
}

/** Release 1 did not note the opening of a daily challenge. */
function givenMoves({ game, meta: { given, daily } }: GameRecord): number {
  return given ?? (daily ? challengeOf(game, daily).moves.length : 0);
}

function judgeTurn(judge: Judge, decision: Decision, index: number): JudgedTurn {
  const { number, seat, position, ms, played } = decision;
  const judgement = judgeDecision(judge, decision);
  const { loss, standing, praise, isHopeless } = judgement;
  const mistake = mistakeOf(decision, judgement);
  // A loss that the judge cannot explain is not held against the player.
  const counted = (mistake ?? !severityOf(loss)) ? loss : 0;
  return {
    index,
    number,
    seat,
    standing,
    loss: isHopeless ? null : counted,
    mistake,
    praise: praise && { number, seat, position, ms, played, ...praise },
  };
}

export interface ReviewRequest {
  record: GameRecord;
  /** The number of the first turn to judge. */
  from?: number | undefined;
  /**
   * For a review in several threads, numbered from 1. `claims` is shared memory with a byte for each move, in
   * which a thread marks the turns that it takes. A thread that is started again takes its own again.
   */
  team?: { claims: Uint8Array; thread: number };
}

/** Reports its progress from 0 to 1. It leaves out given moves, and the computer's turns against a person. */
export function judgeTurns(
  judge: Judge,
  { record, from = 1, team }: ReviewRequest,
  control: Control<number>,
): JudgedTurn[] {
  const skipped = skippedSeatOf(record);
  const given = givenMoves(record);
  const turns: JudgedTurn[] = [];
  let count = 0;
  for (const decision of judge.decisions(record)) {
    const { seat, number, position } = decision;
    if (control.isStopped()) break;
    if (seat === skipped || position < given || number < from) continue;
    const index = count++;
    const owner =
      team && Atomics.compareExchange(team.claims, Math.floor(index / TURNS_A_CLAIM), 0, team.thread);
    if (owner && owner !== team.thread) continue;
    turns.push(judgeTurn(judge, decision, index));
    control.report((position + 1) / record.moves.length);
  }
  return turns;
}

export function review(judge: Judge, record: GameRecord, control: Control<number>, from?: number): Review {
  return assembleReview(record, judgeTurns(judge, { record, from }, control));
}

/** A turn of a drill or of a coached game: the first one after the record's first `given` moves. */
export interface Attempt {
  record: GameRecord;
  given: number;
  goal?: Goal | undefined;
  means?: unknown;
}

/** Null if the judge has no fault to find. */
export function judgeAttempt(judge: Judge, { record, given, goal, means }: Attempt): Finding | null {
  for (const decision of judge.decisions(record)) {
    if (decision.position < given) continue;
    const attempt = { ...decision, context: undefined, means, ...(goal && { goal }) };
    return mistakeOf(attempt, judgeDecision(judge, attempt));
  }
  return null;
}
