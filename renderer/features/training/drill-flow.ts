import { signal, type Signal } from '@preact/signals';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES, reviewRulesOf } from '#shared/games';
import type { Match } from '#shared/play/match';
import type { Explanation } from '#shared/review/review';
import { phrase, type Phrase } from '#shared/text/phrase';
import type { DrillTry } from '#shared/training/drills';
import { ignoreAbort } from '../../platform/abort';
import type { Platform } from '../../platform/platform';
import { onOwnTurns } from '../play/own-turns';
import { startAttempt, type Outcome } from './exercise-match';

export type DrillStep =
  /** A drill against the clock keeps its board hidden until the player is ready. */
  | { kind: 'waiting' }
  | { kind: 'asking'; match: Match; turnsTaken: number }
  | ({ kind: 'judging' | 'solved' | 'missed'; why?: Phrase } & Outcome)
  | { kind: 'refuted'; fault: Explanation }
  | { kind: 'revealed' };

interface Dependencies {
  engines: Pick<Platform['engines'], 'judgeAttempt'>;
  sound: Pick<Platform['sound'], 'play'>;
  /** Called for the first answer only, since later ones must not move the drill's schedule. */
  onFirstAnswer(result: DrillTry): void;
}

/** One showing of a drill. Each of the player's turns is judged, until one is refuted or the payoff is reached. */
export class DrillFlow {
  readonly step: Signal<DrillStep>;
  readonly isNudged = signal(false);
  private attempt = new AbortController();
  private isAnswered = false;
  /** Where the next try begins. In a game of turns, that is just before the turn that was last refuted. */
  private checkpoint: { record: GameRecord; turnsTaken: number };

  constructor(
    private readonly record: GameRecord,
    private readonly explanation: Pick<Explanation, 'goal' | 'means' | 'focus' | 'better' | 'challenge'>,
    private readonly deps: Dependencies,
  ) {
    this.checkpoint = { record, turnsTaken: 0 };
    this.step = signal(explanation.challenge?.ms === undefined ? this.ask() : { kind: 'waiting' });
  }

  tryAgain(): void {
    this.step.value = this.ask();
  }

  /** Whether the player is past the first turn, which is the one that the nudge is about. */
  get isUnderWay(): boolean {
    const step = this.step.value;
    return (step.kind === 'asking' ? step : this.checkpoint).turnsTaken > 0;
  }

  /** Points at the board, or past the first turn shows the engine's hint. */
  nudge(): void {
    this.isNudged.value = true;
    if (!this.isUnderWay || this.step.value.kind !== 'asking') this.tryAgain();
    const step = this.step.value;
    if (step.kind === 'asking' && step.turnsTaken > 0) step.match.askForHint();
  }

  reveal(): void {
    this.conclude({ kind: 'revealed' });
  }

  close(): void {
    this.attempt.abort();
  }

  private ask(): DrillStep {
    const { explanation } = this;
    const { record, turnsTaken: earlier } = this.checkpoint;
    const { goal, means, challenge } = explanation;
    const isOfKeys = challenge?.presses !== undefined;
    const askedAt = performance.now();
    this.close();
    const { signal: stop } = (this.attempt = new AbortController());
    const match = startAttempt(record);
    const first = replay(GAMES[record.game], this.record);
    const verdicts: Promise<void>[] = [];
    onOwnTurns(match, (given) => {
      if (stop.aborted || this.step.value.kind !== 'asking') return;
      const turnsTaken = earlier + verdicts.length;
      const rest = goal && { ...goal, turns: goal.turns - turnsTaken };
      const attempt = { record: match.session.toRecord(), given, goal: rest, means };
      // A drill of keys gives the place, so there is none to judge.
      const judged = isOfKeys ? Promise.resolve(null) : this.deps.engines.judgeAttempt(attempt, stop);
      verdicts.push(
        judged
          .then((fault) => {
            if (!fault) return;
            if (!match.game.realTime)
              this.checkpoint = {
                record: { ...record, moves: attempt.record.moves.slice(0, given) },
                turnsTaken,
              };
            this.conclude({ kind: 'refuted', fault });
          })
          .catch(ignoreAbort),
      );
      this.step.value = { kind: 'asking', match, turnsTaken: turnsTaken + 1 };
    });
    match.subscribe((event) => {
      if (
        event.type !== 'change' ||
        stop.aborted ||
        this.step.value.kind !== 'asking' ||
        verdicts.length === 0
      )
        return;
      const isReached = goal ? reviewRulesOf(record.game).referee(goal, first, match.state) : true;
      if (isReached === null) return;
      const outcome = { record: match.session.toRecord(), events: event.events };
      const why = this.missOf(match, event.events, performance.now() - askedAt);
      if (why) {
        this.conclude({ kind: 'missed', why, ...outcome });
        return;
      }
      this.step.value = { kind: 'judging', ...outcome };
      // A payoff that is on the board needs no judge.
      void Promise.all(goal && isReached ? [] : verdicts).then(() => {
        if (!stop.aborted) this.conclude({ kind: isReached ? 'solved' : 'missed', ...outcome });
      });
    });
    if (earlier === 0 && (this.isNudged.value || isOfKeys)) match.nudge(explanation.focus);
    return { kind: 'asking', match, turnsTaken: earlier };
  }

  /** Why a turn fails a drill of speed, or null. */
  private missOf({ state }: Match, events: readonly unknown[], tookMs: number): Phrase | null {
    const { challenge: { ms, presses } = {}, better: turn } = this.explanation;
    if (ms !== undefined && tookMs > ms)
      return phrase('drill.late', { seconds: Math.ceil(tookMs / 100) / 10, limit: ms / 1000 });
    const { checkKeys } = reviewRulesOf(this.record.game);
    return presses !== undefined && checkKeys ? checkKeys({ turn, presses }, state, events) : null;
  }

  private conclude(next: DrillStep): void {
    const isSolved = next.kind === 'solved';
    this.close();
    // A line that has run out of turns may have gone astray anywhere.
    if (next.kind === 'missed') this.checkpoint = { record: this.record, turnsTaken: 0 };
    if (next.kind !== 'revealed') this.deps.sound.play(isSolved ? 'rise' : 'refuse');
    if (!this.isAnswered) this.deps.onFirstAnswer({ isSolved, wasNudged: this.isNudged.value });
    this.isAnswered = true;
    this.step.value = next;
  }
}
