// Goes through a game with its engine. It is written once, over the judges.
import { blocksJudge } from '../blocks/review/judge';
import type { GameId } from '../core/game';
import { severityOf, type Decision, type Judge, type Judgement } from '../core/judge';
import { computerOf } from '../core/meta';
import { replay, type GameRecord } from '../core/record';
import type { Control } from '../core/thinking';
import { GAMES } from '../games';
import { gomokuJudge } from '../gomoku/review/judge';
import { linesJudge } from '../lines/review/judge';
import type { Phrase } from '../text/phrase';
import type { Review } from './review';

export const JUDGES: Record<GameId, Judge> = { blocks: blocksJudge, gomoku: gomokuJudge, lines: linesJudge };

/** A turn's accuracy falls by this power of e for each blunder's worth of loss. */
const STRICTNESS = 1.5;

function judgeDecision({ before, played }: Decision): Judgement {
  return JUDGES[before.game].judge(replay(GAMES[before.game], before), played);
}

function accuracyOf(losses: readonly number[]): number {
  const total = losses.reduce((sum, loss) => sum + Math.exp(-STRICTNESS * loss), 0);
  return losses.length > 0 ? Math.round((1000 * total) / losses.length) / 10 : 100;
}

/** Reports its progress from 0 to 1. The computer's turns against a person are left out. */
export function review(record: GameRecord, control: Control<number>): Review {
  const hasPerson = record.meta.players?.some(({ level }) => level === undefined);
  const skipped = hasPerson ? computerOf(record.meta)?.seat : undefined;
  const losses: number[][] = [[], []];
  const standings: Review['standings'] = [];
  const mistakes: Review['mistakes'] = [];
  for (const decision of JUDGES[record.game].decisions(record)) {
    if (control.isStopped()) break;
    if (decision.seat === skipped) continue;
    const judgement = judgeDecision(decision);
    const { loss, standing, better } = judgement;
    const severity = severityOf(loss);
    losses[decision.seat].push(loss);
    standings.push([decision.number, Number((skipped === 0 ? 1 - standing : standing).toFixed(3))]);
    if (severity) mistakes.push({ ...decision, severity, loss, better, why: judgement.why() });
    control.report((decision.position + 1) / record.moves.length);
  }
  return {
    accuracy: accuracyOf(losses.flat()),
    accuracies: losses.every(({ length }) => length > 0) ? losses.map(accuracyOf) : [],
    standings,
    mistakes,
  };
}

export interface Verdict {
  isGood: boolean;
  played: unknown;
  better: unknown;
  why: Phrase | null;
}

/** Judges the first turn that was taken after a drill's own moves. One that is no inaccuracy is as good as the engine's. */
export function judgeAttempt(
  { record, given }: { record: GameRecord; given: number },
  _control: Control,
): Verdict | null {
  for (const decision of JUDGES[record.game].decisions(record)) {
    if (decision.position < given) continue;
    const judgement = judgeDecision(decision);
    const isGood = severityOf(judgement.loss) === null;
    return {
      isGood,
      played: decision.played,
      better: judgement.better,
      why: isGood ? null : judgement.why(),
    };
  }
  return null;
}
