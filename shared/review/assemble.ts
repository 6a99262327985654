// Puts the verdicts on single turns together into a review. It needs no engine.
import type { Fault, Praise } from '../core/judge';
import { computerOf } from '../core/meta';
import type { GameRecord } from '../core/record';
import { GAMES, reviewRulesOf } from '../games';
import type { GoodMove, Mistake, Review } from './review';

/** A turn's accuracy falls by this power of e for each blunder's worth of loss. */
const STRICTNESS = 1.5;
/** An idea that is missed again within this many of the player's turns is still the same finding. */
const IDEA_TURNS = 3;
const GOOD_MOVES = 3;

/** A mistake as the judge found it, before it is merged with others of its idea. */
export type Finding = Mistake & Pick<Fault, 'idea'>;

export interface JudgedTurn {
  /** Its place among the game's decisions. */
  index: number;
  number: number;
  seat: number;
  standing: number;
  /** Null if the turn does not count towards accuracy. */
  loss: number | null;
  mistake: Finding | null;
  praise: (GoodMove & Praise) | undefined;
}

/** The seat that is not judged: the computer's, in a game against a person. */
export function skippedSeatOf({ meta }: GameRecord): number | undefined {
  return meta.players?.some(({ level }) => level === undefined) ? computerOf(meta)?.seat : undefined;
}

function accuracyOf(losses: readonly number[]): number {
  const total = losses.reduce((sum, loss) => sum + Math.exp(-STRICTNESS * loss), 0);
  return losses.length > 0 ? Math.round((1000 * total) / losses.length) / 10 : 100;
}

/** What is found of one player. */
class PlayerFindings {
  /** Of the turns that count towards accuracy. */
  readonly losses: number[] = [];
  turns = 0;
  readonly mistakes: Mistake[] = [];
  private readonly ideas = new Map<string | undefined, { mistake: Mistake; lastTurn: number }>();
  private readonly bestByKind = new Map<string, GoodMove & Praise>();

  get goodMoves(): GoodMove[] {
    const best = [...this.bestByKind.values()].sort((first, second) => second.weight - first.weight);
    return best.slice(0, GOOD_MOVES).map(({ weight: _, ...move }) => move);
  }

  add({ loss, mistake, praise }: JudgedTurn): void {
    this.turns++;
    if (loss !== null) this.losses.push(loss);
    if (mistake) this.addMistake(mistake);
    else if (praise && praise.weight > (this.bestByKind.get(praise.kind)?.weight ?? 0))
      this.bestByKind.set(praise.kind, praise);
  }

  private addMistake({ idea, ...mistake }: Finding): void {
    const turn = this.turns;
    const earlier = this.ideas.get(idea);
    if (!earlier || turn - earlier.lastTurn > IDEA_TURNS) {
      this.mistakes.push(mistake);
      if (idea !== undefined) this.ideas.set(idea, { mistake, lastTurn: turn });
      return;
    }
    earlier.lastTurn = turn;
    earlier.mistake.until = mistake.number;
    if (mistake.loss > earlier.mistake.loss)
      Object.assign(earlier.mistake, { loss: mistake.loss, severity: mistake.severity });
  }
}

/** The turns may come in any order. */
export function assembleReview(record: GameRecord, turns: readonly JudgedTurn[]): Review {
  const charted = skippedSeatOf(record) === 0 ? 1 : 0;
  const players = [new PlayerFindings(), new PlayerFindings()];
  const standings: Review['standings'][] = [[], []];
  for (const turn of turns.toSorted((first, second) => first.index - second.index)) {
    const { seat, number, standing } = turn;
    players[seat].add(turn);
    // Only players who take turns share one position.
    for (const [side, points] of standings.entries())
      if (side === seat || GAMES[record.game].seatToAct)
        points.push([number, Number((side === seat ? standing : 1 - standing).toFixed(3))]);
  }
  const inOrder = (first: { position: number }, second: { position: number }): number =>
    first.position - second.position;
  const hasBoth = players.every((player) => player.turns > 0);
  return {
    judge: reviewRulesOf(record.game).version,
    accuracy: accuracyOf(players.flatMap(({ losses }) => losses)),
    accuracies: hasBoth ? players.map(({ losses }) => accuracyOf(losses)) : [],
    standings: standings[charted],
    ...(hasBoth && { secondStandings: standings[1] }),
    mistakes: players.flatMap(({ mistakes }) => mistakes).sort(inOrder),
    goodMoves: players.flatMap(({ goodMoves }) => goodMoves).sort(inOrder),
  };
}
