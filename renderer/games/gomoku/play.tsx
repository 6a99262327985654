import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { NO_CELL, pointName } from '#shared/core/grid';
import type { GomokuTasks } from '#shared/gomoku/engine-module';
import { describeOpening, gomoku } from '#shared/gomoku/rules/game';
import { DEFAULT_OPENING } from '#shared/gomoku/rules/openings/table';
import { stepProgress, type GomokuState, type GomokuTypes } from '#shared/gomoku/rules/position';
import { colorOf, EMPTY, type Stone } from '#shared/gomoku/rules/stones';
import type { Match } from '#shared/play/match';
import { phrase } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';
import { useMatchState, useMatchStatus } from '../../ui/use-match';
import { boardHints, GuideOrHints } from '../common/guide';
import { useHost } from '../common/host';
import { giveHints, paced, stopAll, takeTurns, unlessModal } from '../common/turns';
import { useView, useViewProps } from '../common/use-view';
import { Actions } from './hud/actions';
import type { GameClock } from './hud/clock';
import { moveName } from './hud/move-names';
import { OpeningPrompt } from './hud/opening-prompt';
import type { PlayerCards } from './hud/player-cards';
import { promptOf } from './hud/prompt';
import { unstoppableThreat } from './hud/unstoppable';
import { Board } from './input/board';
import { DrawOffers } from './input/draw-offers';
import { engineSeat, type LostGame } from './input/engine-seat';
import { OpeningInput } from './input/opening-input';
import { GomokuTable, QUICK_MS } from './input/table';
import { OutsideOpponent } from './outside/opponent';
import { GomokuSound } from './sound/soundtrack';
import { GomokuView } from './view/view';

const LEAST_THINKING_MS = 350;

/** What outlasts a visit to another screen. */
export interface GomokuMemory {
  clockOf(match: Match<GomokuTypes>): GameClock;
  lostGames: Map<string, LostGame>;
}

function describeState(t: Translate, { state, session }: Match<GomokuTypes>): string {
  if (state.ending) return t(gomoku.describeResult(state, session.meta));
  const { board, lastCell, rules, toMove, turns } = state;
  const turn = t('gomoku.turn', { color: colorOf(toMove), number: turns + 1 });
  if (lastCell === NO_CELL) return turn;
  const placed = { color: colorOf(board[lastCell] as Stone), point: pointName(lastCell, rules.size) };
  const points = stepProgress(state)
    ?.offers.map((cell) => pointName(cell, rules.size))
    .join(', ');
  return `${t('gomoku.announce.placed', placed)} ${points ? t('gomoku.offers', { points }) : turn}`;
}

/** Storing a game puts the player's name on it, which must not change the card at the last move. */
function cardsOf({ session, state, policy }: Match<GomokuTypes>, clock: GameClock): PlayerCards {
  const nameAt = (seat: number): string | undefined => {
    const first = session.origin.meta.players?.at(seat);
    return first?.level ? undefined : first?.name;
  };
  return {
    players:
      session.meta.players?.map((player, seat) => (player.level ? player : { name: nameAt(seat) })) ?? [],
    isLive: true,
    hasButtons: policy.canResign,
    timeOf: state.rules.clock ? (seat) => clock.timeOf(seat) : undefined,
  };
}

export function GomokuPlay({ match, memory }: { match: Match<GomokuTypes>; memory: GomokuMemory }): VNode {
  const host = useHost();
  const { engines, modals, stage, toasts, t } = host;
  const state = useMatchState(match);
  const { isOver } = useMatchStatus(match);
  const run = engines.of<GomokuTasks>('gomoku');
  const clock = memory.clockOf(match);
  const view = useView(
    match,
    () => new GomokuView({ state, cards: cardsOf(match, clock) }, stage.requestFrame),
  );
  const outside = useMemo(() => new OutsideOpponent(host, match), [match]);
  const table = useMemo(
    () =>
      new GomokuTable(match, {
        clock,
        lostGames: memory.lostGames,
        createEngineSeat: (options) => paced(outside.seatOr(engineSeat(run, options)), LEAST_THINKING_MS),
        onComputerChoice: (move) => toasts.remark(phrase('computer.chose', { move: moveName(t, move) })),
      }),
    [match],
  );
  const sound = useMemo(() => new GomokuSound(host, match, clock), [match]);
  const opening = useMemo(() => new OpeningInput(match), [match]);
  const drawOffers = useMemo(
    () =>
      new DrawOffers(match, {
        modals,
        toasts,
        t,
        clock,
        askComputer: (request, signal) => run('answerDrawOffer', request, signal),
        agree: () => table.person.submit('draw'),
      }),
    [match],
  );
  useLayoutEffect(
    () =>
      stopAll(
        drawOffers.run(),
        match.watch((events) => {
          if (match.state.ending) toasts.dismissRemarks();
          const threats = match.policy.showsAids ? unstoppableThreat(match.state, match.session.meta) : [];
          view.set({ cards: cardsOf(match, clock), threats });
          if (threats.length > 0 && events.length > 0) toasts.remark(phrase('gomoku.unstoppable'));
        }),
        sound.run(),
        unlessModal(host, () =>
          clock.run(() => {
            stage.requestFrame();
            sound.onClock();
          }),
        ),
        takeTurns(host, match, table),
        outside.follow(),
        giveHints(host, match, view, {
          seat: {
            requestTurn: (shown: GomokuState, signal) =>
              run('hint', { state: shown, seed: match.session.origin.seed, ms: QUICK_MS }, signal),
          },
          observe: () => match.state,
        }),
      ),
    [match],
  );
  useViewProps(view, {
    ghost: table.isComputersTurn || opening.needsChoice ? ('none' as const) : ('toMove' as const),
  });

  const controls = {
    isComputersTurn: table.isComputersTurn,
    onMove: (move: string) => table.person.submit(move),
  };
  const prompt = promptOf(t, state, match.session.meta.players);
  const place = (cell: number): void => {
    const move = !table.isComputersTurn && opening.moveOn(host, cell);
    if (move) table.person.submit(move);
    else if (state.board[cell] !== EMPTY)
      host.announcer.say(phrase('board.taken', { point: pointName(cell, state.rules.size) }));
  };
  return (
    <>
      <Board view={view} state={state} onChoose={place}>
        {match.policy.canResign && <Actions {...controls} match={match} drawOffers={drawOffers} />}
        <p class="opening-name" aria-live="polite">
          {describeOpening(state).map((name) => t(name))}
        </p>
      </Board>
      <p class="for-readers" role="status">
        {describeState(t, match)}
      </p>
      {prompt ? (
        <OpeningPrompt {...controls} state={state} prompt={prompt} input={opening} />
      ) : (
        <GuideOrHints
          match={match}
          steps={
            state.rules.opening !== DEFAULT_OPENING
              ? []
              : [
                  { text: t('gomoku.guide.place'), turns: 2 },
                  { text: t('gomoku.guide.build'), turns: 4 },
                  { text: t('gomoku.guide.block'), turns: 4 },
                ]
          }
          hints={[boardHints(host, isOver, t('gomoku.hint.pointer'), t('gomoku.hint.choose'))]}
        />
      )}
    </>
  );
}
