import { signal, type Signal } from '@preact/signals';
import type { GameRecord } from '#shared/core/record';
import type { GoodMove, Mistake, Review } from '#shared/review/review';
import { keyMoments } from '#shared/review/summary';
import type { View } from '../../games/contract';
import type { Scene } from '../../platform/stage/sprite-painter';
import { Demonstration, marksOf } from './demonstration';
import type { Playback } from './playback';

/** What the player is looking at in a review. */
export class ReviewBrowser {
  readonly showsAll = signal(false);
  /** The finding that was chosen last, on a board of its own. */
  private readonly explanation = signal<{ mistake: Mistake; board: Demonstration; isShown: boolean } | null>(
    null,
  );

  constructor(
    readonly review: Review,
    private readonly playback: Playback,
    /** Whose findings are listed, where two players were judged. */
    readonly seat: Signal<number>,
    private readonly createView: (record: GameRecord) => View,
  ) {}

  get mistakes(): Mistake[] {
    return this.ofSeat(this.review.mistakes);
  }

  get goodMoves(): GoodMove[] {
    return this.ofSeat(this.review.goodMoves);
  }

  /** It is let go once the replay has moved on. */
  get chosen(): Mistake | undefined {
    const mistake = this.explanation.value?.mistake;
    return mistake === this.playback.highlighted.value ? mistake : undefined;
  }

  /** While Show me is open. */
  get demonstration(): Demonstration | undefined {
    return this.chosen && this.explanation.value?.isShown ? this.explanation.value.board : undefined;
  }

  get scene(): Scene {
    const board = this.chosen && !this.marksOnReplay(this.chosen) ? this.explanation.value?.board : undefined;
    return this.demonstration ?? board ?? this.playback;
  }

  /** Lists a player's findings, and goes to their first key moment. */
  open(seat: number): void {
    this.seat.value = seat;
    const first = keyMoments(this.mistakes).at(0);
    if (first) this.choose(first);
  }

  choose(mistake: Mistake): void {
    const { meta } = this.playback.session.origin;
    const createView = (before: GameRecord): View =>
      this.createView({ ...before, meta: { players: meta.players } });
    const isShowable =
      JSON.stringify(mistake.played) !== JSON.stringify(mistake.better) || mistake.line.length > 1;
    const board = new Demonstration(mistake, createView, isShowable ? undefined : ['played']);
    this.playback.highlight(mistake, marksOf(mistake), mistake.focus);
    this.explanation.value = { mistake, board, isShown: false };
  }

  chooseNearest(number: number): void {
    const distance = (mistake: Mistake): number => Math.abs(mistake.number - number);
    const nearest = this.mistakes.toSorted((first, second) => distance(first) - distance(second)).at(0);
    if (!nearest) return;
    if (!keyMoments(this.mistakes).includes(nearest)) this.showsAll.value = true;
    this.choose(nearest);
  }

  chooseGoodMove(move: GoodMove): void {
    this.playback.highlight(move, this.marksOnReplay(move) ? [{ kind: 'better', turn: move.played }] : []);
  }

  showMe(): void {
    const explanation = this.explanation.value;
    if (!explanation) return;
    explanation.board.play();
    this.explanation.value = { ...explanation, isShown: true };
  }

  closeDemonstration(): void {
    if (this.chosen) this.choose(this.chosen);
  }

  /** Where each player has a board, a replay's view marks only the first. */
  private marksOnReplay({ seat }: { seat: number }): boolean {
    return seat === 0 || !this.playback.session.game.realTime;
  }

  private ofSeat<Finding extends { seat: number }>(findings: readonly Finding[]): Finding[] {
    return findings.filter(({ seat }) => this.review.accuracies.length === 0 || seat === this.seat.value);
  }
}
