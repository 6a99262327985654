import { readPoint } from '#shared/core/grid';
import { computerOf } from '#shared/core/meta';
import { MAX_LEVEL } from '#shared/core/thinking';
import { gomoku } from '#shared/gomoku/rules/game';
import { isPoint, stoneOf } from '#shared/gomoku/rules/moves';
import { seatToAct, type GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import { PersonSeat } from '#shared/play/seat';
import type { Table } from '#shared/play/turns';
import type { GameClock } from '../hud/clock';
import type { EngineOptions, GomokuObservation, GomokuSeat, LostGame } from './engine-seat';

const OPPONENT_MS = 2000;
/** For hints, for watching and in exercises. */
export const QUICK_MS = 600;

interface Dependencies {
  clock: GameClock;
  createEngineSeat(options: EngineOptions): GomokuSeat;
  /** The games that the computer has lost in this run, by record id. */
  lostGames: Map<string, LostGame>;
  /** The computer has made a choice other than a stone or an offer, which the board shows. */
  onComputerChoice(move: string): void;
}

/** Says who is to act in a match of Gomoku, and plays their move on the clock. */
export class GomokuTable implements Table<GomokuObservation, string> {
  readonly person = new PersonSeat<string>();

  constructor(
    private readonly match: Match<GomokuTypes>,
    private readonly deps: Dependencies,
  ) {}

  get isComputersTurn(): boolean {
    const { status, session, state } = this.match;
    return status.isWatching || computerOf(session.meta)?.seat === seatToAct(state);
  }

  seatToAct(): GomokuSeat {
    if (!this.isComputersTurn) return this.person;
    const { status, policy, session } = this.match;
    return this.deps.createEngineSeat({
      level: computerOf(session.meta)?.level ?? MAX_LEVEL,
      seed: session.origin.seed,
      longestMs: policy.isRanked && !status.isWatching ? OPPONENT_MS : QUICK_MS,
      // A daily challenge is the same for everyone.
      lostGames: session.meta.daily ? [] : [...this.deps.lostGames.values()],
    });
  }

  observe(): GomokuObservation {
    const { state, session } = this.match;
    const points = session.moves.slice(0, session.position).flatMap((move) => stoneOf(move) ?? []);
    const cells = points.map((point) => readPoint(point, state.rules.size));
    return { state, cells, msLeft: this.deps.clock.timeOf(seatToAct(state)) };
  }

  play(move: string): void {
    const { match, deps } = this;
    if (this.isComputersTurn && !isPoint(move) && !move.startsWith('offer:')) deps.onComputerChoice(move);
    deps.clock.play(move);
    const { state, session, policy } = match;
    if (policy.isRanked && gomoku.standing(state, session.meta).tally === 'won')
      deps.lostGames.set(session.meta.id ?? '', { size: state.rules.size, cells: this.observe().cells });
  }
}
