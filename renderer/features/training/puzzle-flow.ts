import { signal, type Signal } from '@preact/signals';
import type { Step } from '#shared/core/judge';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import type { Match } from '#shared/play/match';
import { OTHER_KIND, type Explanation } from '#shared/review/review';
import type { Phrase } from '#shared/text/phrase';
import { rulingOn } from '#shared/training/puzzle-referee';
import type { Puzzle, PuzzleTasks, PuzzleTry, Ruling } from '#shared/training/puzzles';
import { ignoreAbort, sleep } from '../../platform/abort';
import type { RunTask } from '../../platform/engine/engines';
import { startAttempt, type Outcome } from './exercise-match';

/** A reply that the puzzle already has is held back, so that the eye can follow. */
const REPLY_MS = 350;

type Failure = {
  kind: 'failed';
  why: Phrase;
  refutation?: { explanation: Explanation; from: number };
} & Outcome;
export type PuzzleStep =
  | { kind: 'asking'; match: Match }
  | { kind: 'revealed' }
  | ({ kind: 'solved'; attempt: PuzzleTry } & Outcome)
  | Failure;

interface Dependencies {
  run: RunTask<PuzzleTasks>;
  /** A lesson's own, in place of the game's. */
  referee?: (attempt: PuzzleTry) => Ruling;
  onResult(isSolved: boolean): void;
}

/** Tries at a puzzle. Each lasts until the game's referee says that the goal is met or out of reach. */
export class PuzzleFlow {
  readonly step: Signal<PuzzleStep>;
  /** The try has a turn in it, so there is something to start over. */
  readonly hasMoved = signal(false);
  private readonly first: unknown;
  private pending = new AbortController();

  constructor(
    private readonly record: GameRecord,
    private readonly puzzle: Puzzle,
    private readonly deps: Dependencies,
  ) {
    this.first = replay(GAMES[record.game], record);
    this.step = signal(this.ask());
  }

  tryAgain(): void {
    this.stop();
    this.hasMoved.value = false;
    this.step.value = this.ask();
  }

  reveal(): void {
    this.stop();
    this.step.value = { kind: 'revealed' };
  }

  /** Drops a reply or a refutation that is on its way. */
  stop(): void {
    this.pending.abort();
    this.pending = new AbortController();
  }

  private ask(): PuzzleStep {
    const { record, puzzle, first } = this;
    const match = startAttempt(record);
    const firstTurn = match.game.turns(match.state);
    const unsubscribe = match.subscribe((event) => {
      if (event.type !== 'change') return;
      this.hasMoved.value = match.game.turns(match.state) > firstTurn;
      const played = match.session.moves.slice(record.moves.length);
      const attempt = { puzzle, first, now: match.state, played };
      const ruling = this.deps.referee?.(attempt) ?? rulingOn(record.game, attempt);
      if (ruling.kind === 'reply') void this.reply(match, ruling.move).catch(ignoreAbort);
      if (ruling.kind === 'reply' || ruling.kind === 'open') return;
      unsubscribe();
      const outcome = { record: match.session.toRecord(), events: event.events };
      if (ruling.kind === 'failed')
        void this.fail({ kind: 'failed', why: ruling.why, ...outcome }, played, ruling.refutation).catch(
          ignoreAbort,
        );
      else this.step.value = { kind: 'solved', attempt, ...outcome };
      this.deps.onResult(ruling.kind === 'solved');
    });
    return { kind: 'asking', match };
  }

  /** The match is held meanwhile, so that its engine is not asked. */
  private async reply(match: Match, move: unknown): Promise<void> {
    match.setHeld(true);
    await sleep(REPLY_MS, this.pending.signal);
    match.play(move);
    match.setHeld(false);
  }

  /** Shows the puzzle's own refutation if it has one, and the solver's for a wrong defence. */
  private async fail(failure: Failure, played: unknown[], given: unknown[] | undefined): Promise<void> {
    this.step.value = failure;
    const [turn] = played;
    const punishment: Step[] | null | undefined =
      this.puzzle.goal.kind === 'defence'
        ? await this.deps.run('refute', { state: this.first, turn }, this.pending.signal)
        : given?.map((move) => ({ turn: move }));
    if (!punishment) return;
    const explanation = {
      before: this.record,
      played: turn,
      better: turn,
      why: failure.why,
      kind: OTHER_KIND,
      line: [],
      punishment,
      focus: [],
    };
    this.step.value = { ...failure, refutation: { explanation, from: played.length } };
  }
}
