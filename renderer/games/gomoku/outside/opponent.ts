import { outsideNameOf } from '#shared/core/outside-engine';
import { explain, Problem } from '#shared/core/problem';
import { MAX_LEVEL } from '#shared/core/thinking';
import type { OutsideAnswer } from '#shared/gomoku/outside/analysis';
import { outsidePosition, stoneOrder } from '#shared/gomoku/outside/position';
import { gomoku } from '#shared/gomoku/rules/game';
import { isInOpening, seatToAct, type GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import { phrase, type MessageKey } from '#shared/text/phrase';
import type { GameHost } from '../../contract';
import type { GomokuObservation, GomokuSeat } from '../input/engine-seat';
import { refuseIllegalMove } from './legal-move';
import { BUILT_IN } from './seating';

type Host = Pick<GameHost, 'outsideEngines' | 'modals' | 'toasts' | 'commands'>;

/** Plays the turns of a match that belong to an outside engine, and asks the player what to do when it fails. */
export class OutsideOpponent {
  private readonly told = new Set<MessageKey>();
  private isHolding = false;

  constructor(
    private readonly host: Host,
    private readonly match: Match<GomokuTypes>,
  ) {}

  /** The seat for the computer's next turn. The built-in engine takes any that the protocol cannot express. */
  seatOr(builtIn: GomokuSeat): GomokuSeat {
    const { session, state } = this.match;
    const name = outsideNameOf(session.meta.players?.at(seatToAct(state)));
    if (name === undefined) return builtIn;
    const isOpening = isInOpening(state);
    if (!isOpening && stoneOrder(outsidePosition(state, [])))
      return { requestTurn: (observation, signal) => this.requestTurn(name, observation, signal) };
    const reason = isOpening ? 'outside.openingStandIn' : 'outside.positionStandIn';
    if (!this.told.has(reason)) this.host.toasts.remark(phrase(reason, { name }));
    this.told.add(reason);
    return builtIn;
  }

  /** Ends the program when the game ends, and when the function that this returns is called. */
  follow(): () => void {
    const { match, host } = this;
    const unsubscribe = match.subscribe(({ type }) => {
      if (type === 'end') host.outsideEngines.release();
    });
    return () => {
      unsubscribe();
      host.outsideEngines.release();
      this.hold(false);
    };
  }

  private async requestTurn(
    name: string,
    observation: GomokuObservation,
    signal: AbortSignal,
  ): Promise<string> {
    try {
      return await this.ask(name, observation, signal);
    } catch (error) {
      // This aborts the request, so the error is not reported again.
      if (!signal.aborted) void this.recover(name, error);
      throw error;
    }
  }

  private async ask(
    name: string,
    { state, cells, msLeft }: GomokuObservation,
    signal: AbortSignal,
  ): Promise<string> {
    const { outsideEngines } = this.host;
    const engine = outsideEngines.named(gomoku.id, name);
    if (!engine) throw new Problem('outside.error.removed');
    const { clock } = state.rules;
    const question = {
      position: outsidePosition(state, cells),
      clock: clock && { totalMs: clock.seconds * 1000, leftMs: Math.max(0, Math.floor(msLeft)) },
      wantsAnalysis: false,
    };
    const { move } = (await outsideEngines.ask(engine, question, signal)) as OutsideAnswer;
    refuseIllegalMove(state, move);
    return move;
  }

  /** The clock stops while the dialog is open. Closing it asks the engine again. */
  private async recover(name: string, error: unknown): Promise<void> {
    const { match, host } = this;
    this.hold(true);
    host.outsideEngines.release();
    const answer = await host.modals.ask({
      title: 'outside.failedTitle',
      text: phrase('outside.failedText', { name, cause: explain(error), level: MAX_LEVEL }),
      refuse: 'outside.retry',
      other: 'outside.leave',
      agree: 'outside.playOn',
    });
    if (answer === 'other') {
      host.commands.run('home');
      return;
    }
    const { players = [] } = match.session.meta;
    if (answer === 'agree')
      match.replacePlayers(players.map((player) => (outsideNameOf(player) ? BUILT_IN : player)));
    this.hold(false);
  }

  private hold(isHeld: boolean): void {
    if (isHeld === this.isHolding) return;
    this.isHolding = isHeld;
    this.match.setHeld(isHeld);
  }
}
