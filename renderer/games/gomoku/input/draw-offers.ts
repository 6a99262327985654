import { signal } from '@preact/signals';
import { computerOf } from '#shared/core/meta';
import { outsideNameIn } from '#shared/core/outside-engine';
import type { DrawAnswer, DrawRequest } from '#shared/gomoku/engine/draw-offer';
import { isInOpening, seatToAct, type GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import { seatName } from '#shared/play/seat-name';
import { phrase } from '#shared/text/phrase';
import { ignoreAbort } from '../../../platform/abort';
import type { GameHost } from '../../contract';
import type { GameClock } from '../hud/clock';

/** No draw can be offered before this many moves. */
const FIRST_TURN = 6;

interface Dependencies extends Pick<GameHost, 'modals' | 'toasts' | 't'> {
  clock: Pick<GameClock, 'timeOf'>;
  askComputer(request: DrawRequest, signal: AbortSignal): Promise<DrawAnswer>;
  /** Plays the move that ends the game. */
  agree(): void;
}

/** The person to move offers a draw, once a turn, and the other person or the computer answers. */
export class DrawOffers {
  /** The revision of the match at which the last offer was made. */
  private readonly offeredAt = signal<number | null>(null);
  private pending = new AbortController();

  constructor(
    private readonly match: Match<GomokuTypes>,
    private readonly deps: Dependencies,
  ) {}

  get isAllowed(): boolean {
    const { state, revision, session } = this.match;
    // The Gomocup protocol has no draw offers.
    if (outsideNameIn(session.meta.players) !== undefined) return false;
    return (
      !state.ending && !isInOpening(state) && state.turns >= FIRST_TURN && this.offeredAt.value !== revision
    );
  }

  /** Withdraws an unanswered offer at any change of the position, and when the function that it returns is called. */
  run(): () => void {
    const withdraw = (): void => this.pending.abort();
    const unsubscribe = this.match.watch(withdraw);
    return () => {
      unsubscribe();
      withdraw();
    };
  }

  async offer(): Promise<void> {
    const { match } = this;
    const { signal: stop } = (this.pending = new AbortController());
    this.offeredAt.value = match.revision;
    const answer = computerOf(match.session.meta) ? this.askComputer(stop) : this.askPerson();
    if ((await answer.catch(ignoreAbort)) && !stop.aborted) this.deps.agree();
  }

  private askPerson(): Promise<boolean> {
    const { modals, t } = this.deps;
    const { state, session } = this.match;
    const seat = seatToAct(state);
    const [player, other] = [seat, 1 - seat].map((index) => seatName(t, session.meta.players ?? [], index));
    return modals.confirm({
      title: 'gomoku.draw.title',
      text: phrase('gomoku.draw.text', { player, other }),
      agree: 'gomoku.draw.accept',
      refuse: 'gomoku.draw.decline',
    });
  }

  private async askComputer(stop: AbortSignal): Promise<boolean> {
    const { deps } = this;
    const { state } = this.match;
    const seat = seatToAct(state);
    const msLeft = { offerer: deps.clock.timeOf(seat), computer: deps.clock.timeOf(1 - seat) };
    const answer = await deps.askComputer({ state, msLeft }, stop);
    if (answer !== 'accepted') deps.toasts.remark(phrase('gomoku.draw.declined', { answer }));
    return answer === 'accepted';
  }
}
