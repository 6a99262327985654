import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { LinesTasks } from '#shared/lines/engine-module';
import { observe } from '#shared/lines/engine/observation';
import { lines } from '#shared/lines/rules/game';
import type { LinesTypes } from '#shared/lines/rules/position';
import { SIZE, type LinesRules } from '#shared/lines/rules/rules';
import type { Match } from '#shared/play/match';
import { PersonSeat } from '#shared/play/seat';
import { phrase, type Phrase } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';
import { BoardGrid } from '../../ui/board-grid';
import { overBox, StageHost } from '../../ui/stage-host';
import { useMatchState, useMatchStatus } from '../../ui/use-match';
import { boardHints, GuideOrHints, type GuideStep } from '../common/guide';
import { useHost } from '../common/host';
import { playSoundtrack } from '../common/soundtrack';
import { giveHints, paced, stopAll, takeTurns } from '../common/turns';
import { useView, useViewProps } from '../common/use-view';
import { describeRecord, type Contests } from './hud/contests';
import { colorNames, describeCell, describeEvent, describePick, describeRoom } from './hud/speech';
import { BallInput } from './input/ball-input';
import { engineSeat, linesTable } from './input/table';
import { crownSound, pickSound } from './sound/effects';
import { LINES_SOUNDTRACK } from './sound/soundtrack';
import { LinesView } from './view/view';

const HINT_MS = 250;
const THINKING_MS = 150;
const WATCHED_MS_A_MOVE = 650;

function guideFor(t: Translate, { markers }: LinesRules): GuideStep<LinesTypes>[] {
  return [
    { text: t('lines.guide.move'), turns: 1 },
    ...(markers ? [{ text: t('lines.guide.arrive'), turns: 2 }] : []),
    { text: t('lines.guide.clear'), until: ({ type }) => type === 'clear', turns: 10 },
  ];
}

export function LinesPlay({ match, contests }: { match: Match<LinesTypes>; contests: Contests }): VNode {
  const host = useHost();
  const { announcer, appearance, engines, sound, stage, toasts, t } = host;
  const state = useMatchState(match);
  const { isOver } = useMatchStatus(match);
  const contest = contests.of(match);
  const view = useView(
    match,
    () =>
      new LinesView(
        { state, contest, seed: match.session.origin.seed, hidesFigures: !match.policy.showsAids },
        stage.requestFrame,
      ),
  );
  const nameOf = colorNames(appearance.look, view.palette);
  // Orca would read separate lines out of order.
  const spoken = (phrases: Phrase[]): string => phrases.map((line) => t(line)).join(' ');
  const person = useMemo(() => new PersonSeat<string>(), [match]);
  const input = useMemo(
    () =>
      new BallInput(match, {
        onMove: (move) => person.submit(move),
        onPick(cell, reachableCells) {
          sound.play(pickSound(cell));
          announcer.say(describePick(nameOf(match.state.board[cell]), cell, reachableCells));
        },
        onNoPath() {
          sound.play('refuse');
          toasts.remark(phrase('lines.noPath'));
        },
      }),
    [match],
  );
  useLayoutEffect(() => {
    const run = engines.of<LinesTasks>('lines');
    return stopAll(
      effect(() => view.set({ selection: input.selection.value, hover: input.hover.value })),
      match.watch((events) => {
        input.deselect();
        if (events.length > 0) announcer.say(spoken(events.flatMap((event) => describeEvent(nameOf, event))));
      }),
      playSoundtrack(host, match, LINES_SOUNDTRACK),
      match.watch((events) => {
        const contest = contests.of(match);
        if (contest) sound.play(crownSound(match.state, events, contest));
      }),
      takeTurns(
        host,
        match,
        linesTable(match, person, paced(engineSeat(run, THINKING_MS), WATCHED_MS_A_MOVE)),
      ),
      giveHints(host, match, view, {
        seat: { requestTurn: (observation, signal) => run('advice', { observation, ms: HINT_MS }, signal) },
        observe: () => observe(match.state),
      }),
    );
  }, [match]);
  useViewProps(view, { contest });

  return (
    <>
      <StageHost
        scene={view}
        overlay={(size) => (
          <BoardGrid
            label={t('lines.board')}
            size={SIZE}
            cells={state.board}
            describeRest={() => spoken([...describeRoom(nameOf, state), ...describeRecord(contest)])}
            nameOf={(color) => t(nameOf(color))}
            style={overBox(view.layout(size).grid, size)}
            describe={(cell) => t(describeCell(nameOf, state, input.selection.value, cell))}
            onCursor={(cursor) => view.set({ cursor })}
            onChoose={(cell) => input.choose(cell)}
            onCancel={() => {
              if (input.selection.value) announcer.say(phrase('lines.announce.putBack'));
              input.deselect();
            }}
            onPress={(pointer, clicks) => input.press(pointer, clicks)}
            onPoint={(pointer) => input.point(pointer)}
            onRelease={(pointer) => input.release(pointer)}
          />
        )}
      />
      <p
        class="for-readers"
        role="status"
      >{`${state.over ? `${t('gameOver.title')}. ` : ''}${t(lines.describeResult(state, {}))}`}</p>
      <GuideOrHints
        match={match}
        steps={guideFor(t, state.rules)}
        hints={[boardHints(host, isOver, t('lines.hint.pointer'), t('lines.hint.choose'))]}
      />
    </>
  );
}
