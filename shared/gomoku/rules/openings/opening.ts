// An opening rule decides who acts, and what they may do, until the players' colours are settled.
import type { MessageKey, Phrase } from '../../../text/phrase';
import type { Stone } from '../stones';

/** Seat 0 is the player who starts the game, whichever colour they end up with. */
export type SeatIndex = 0 | 1;

/** The part of the game's state that an opening reads. */
export interface OpeningPosition<Progress = unknown> {
  readonly rules: { readonly size: number };
  readonly board: Uint8Array;
  readonly toMove: Stone;
  readonly blackSeat: SeatIndex;
  /** Only the opening looks inside. It is immutable plain data, because states are cloned and sent to workers. */
  readonly openingProgress: Progress;
}

/** The rule set still checks occupied and forbidden points, and handles passing and resigning. */
export interface LegalActions {
  /** Moves that are words, such as `take-black`. */
  choices: readonly string[];
  /** Tests whether an empty cell may be chosen. Null when none may. */
  zone: ((cell: number) => boolean) | null;
  /** Where choosing a cell does not simply place a stone, the word before its point, as in `offer:h8`. */
  word?: string;
}

export type Action = { cell: number } | { choice: string };

export interface ActionResult<Progress> {
  /** Null when the opening is over. */
  progress: Progress | null;
  blackSeat: SeatIndex;
  /** The cell that gets a stone of the colour to move, if any. */
  stoneAt: number | null;
}

export interface Opening<Progress = unknown> {
  /** Null if the game goes straight to normal play. */
  initialProgress: Progress | null;
  /** It is one of renju's: it starts at the centre, the players hold colours throughout, and its progress is a `StepProgress`. */
  isTournament?: boolean;
  actor(position: OpeningPosition<Progress>): SeatIndex;
  legalActions(position: OpeningPosition<Progress>): LegalActions;
  /** Does not change the position. Throws a `Problem` for any action that `legalActions` leaves out. */
  apply(position: OpeningPosition<Progress>, action: Action): ActionResult<Progress>;

  title: MessageKey;
  /** For the options and the help screen. The example is a list of moves on a 9×9 board. */
  help?: { text: MessageKey; example: string };
  /** Tells the actor, whose name is `player`, what to do next. */
  prompt?(position: OpeningPosition<Progress>, player: string): Phrase;
  /** The label of a move that is one of this opening's choices at any step. Null for any other move. */
  choiceLabel?(move: string): Phrase | null;
}
