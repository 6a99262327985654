import { signal } from '@preact/signals';
import { legalActions, type GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import { phrase } from '#shared/text/phrase';
import { legalPoint, refuse, type Feedback } from './legal-point';

/**
 * Turns a chosen point into a move. In Taraguchi-10 the first offer commits black to all ten, so a point counts as one
 * only after the player has asked to make offers.
 */
export class OpeningInput {
  /** The revision of the match at which the player asked. */
  private readonly askedAt = signal<number | null>(null);

  constructor(private readonly match: Match<GomokuTypes>) {}

  /** The player has a choice between the buttons and making offers. */
  get mayOffer(): boolean {
    const { choices, zone } = legalActions(this.match.state);
    return choices.length > 0 && zone !== null;
  }

  get isOffering(): boolean {
    return this.askedAt.value === this.match.revision;
  }

  /** A button must be pressed before any point can be chosen. */
  get needsChoice(): boolean {
    return legalActions(this.match.state).choices.length > 0 && !this.isOffering;
  }

  toggleOffering(): void {
    this.askedAt.value = this.isOffering ? null : this.match.revision;
  }

  moveOn(feedback: Feedback, cell: number): string | null {
    return this.mayOffer && !this.isOffering
      ? refuse(feedback, phrase('gomoku.error.otherStep', { step: 'swap' }))
      : legalPoint(feedback, this.match.state, cell);
  }
}
