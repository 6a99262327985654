import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { BlocksTasks } from '#shared/blocks/engine-module';
import { observe } from '#shared/blocks/engine/observation';
import type { HintRequest } from '#shared/blocks/review/hint';
import { describeResult } from '#shared/blocks/rules/results';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import type { Match } from '#shared/play/match';
import type { Scene } from '../../platform/stage/sprite-painter';
import { overBox, StageHost } from '../../ui/stage-host';
import { GuideOrHints, useIsGuided } from '../common/guide';
import { useHost } from '../common/host';
import { giveHints, stopAll } from '../common/turns';
import { useView, useViewProps } from '../common/use-view';
import type { GameHost } from '../contract';
import { isCasual, showsFigures } from './hud/figures';
import { guideFor, hintsAfter, hintsFor } from './hud/hints';
import type { LiveStats } from './hud/live-stats';
import { overlayOf } from './hud/overlay';
import { Autopilot, engineSeat } from './input/autopilot';
import { Controller } from './input/controller';
import { useDevices } from './input/use-devices';
import { Brush } from './practice/brush';
import { FinesseTrainer } from './practice/finesse-trainer';
import { PracticePanel } from './practice/panel';
import type { Practice } from './practice/practice';
import { preferencesOf } from './preferences';
import { playBlocksSound } from './sound/soundtrack';
import { BlocksView } from './view/view';

const HINT_MS = 120;

/** What outlasts a visit to another screen. */
export interface BlocksMemory {
  statsOf(match: Match<BlocksTypes>): LiveStats;
  /** A match counts down only the first time that it is shown. */
  shown: WeakSet<Match<BlocksTypes>>;
  /** The board symbol that a click paints in practice. */
  brush: Signal<string>;
  practiceOf(match: Match<BlocksTypes>): Practice;
}

function useController(
  host: GameHost,
  match: Match<BlocksTypes>,
  { shown }: BlocksMemory,
  practice: Practice | null,
): Controller {
  const latest = useRef<Controller | null>(null);
  return useMemo(() => {
    const run = host.engines.of<BlocksTasks>('blocks');
    const autopilot = new Autopilot(
      match,
      (level) => engineSeat(run, level, match.session.origin.seed),
      (error) => controller.stopForFailure(error),
    );
    const controller: Controller = new Controller(host, match, autopilot, practice);
    controller.begin(shown.has(match) ? 'continued' : match.arrival, latest.current);
    shown.add(match);
    return (latest.current = controller);
  }, [match]);
}

function giveBlocksHints(host: GameHost, match: Match<BlocksTypes>, view: BlocksView): () => void {
  const run = host.engines.of<BlocksTasks>('blocks');
  return giveHints(host, match, view, {
    seat: { requestTurn: (request: HintRequest, signal) => run('hint', request, signal) },
    observe() {
      const [well] = match.state.wells;
      return well.active && { observation: observe(match.state, well, well.active), ms: HINT_MS };
    },
  });
}

export function BlocksPlay({ match, memory }: { match: Match<BlocksTypes>; memory: BlocksMemory }): VNode {
  const host = useHost();
  const { settings, stage, t } = host;
  const { rules } = match.state;
  const stats = memory.statsOf(match);
  const practice = match.state.mode.sandbox ? memory.practiceOf(match) : null;
  const controller = useController(host, match, memory, practice);
  const trainer = useMemo(() => new FinesseTrainer(host, match), [match]);
  const view = useView(match, () => {
    const overlay = (): ReturnType<typeof overlayOf> => overlayOf(host, match, controller.driver);
    const aids = { meta: { wins: match.session.meta.wins }, comparison: () => stats.comparison() };
    return new BlocksView(
      { state: match.state, overlay, ...(match.policy.showsAids ? aids : { hidesFigures: true }) },
      stage.requestFrame,
    );
  });
  const scene = useMemo<Scene>(
    () => ({ update: (now) => controller.update(now), draw: (painter, now) => view.draw(painter, now) }),
    [controller, view],
  );
  const steps = guideFor(host, rules);
  // A newcomer is spared the rates until the guide is over.
  const showsRates =
    !useIsGuided({ match, steps }) && match.policy.showsAids && showsFigures(preferencesOf(settings), rules);
  const phase = controller.driver.phase.value;
  const fault = trainer.fault.value;
  useViewProps(view, {
    isPlain: match.policy.showsAids && isCasual(preferencesOf(settings), rules),
    rates: showsRates ? stats.rates : null,
    outline: fault?.target ?? practice?.pages.piece.value ?? null,
    clearOutline: practice?.answer.outline.value ?? null,
  });
  useDevices(match, controller);
  useLayoutEffect(
    () =>
      stopAll(
        controller.attach(),
        playBlocksSound(host, match),
        giveBlocksHints(host, match, view),
        ...(practice ? [trainer.attach(), practice.attach()] : []),
      ),
    [match],
  );

  return (
    <>
      <div class="beside">
        <StageHost
          scene={scene}
          overlay={(size) =>
            view
              .layout(size)
              .map(({ well }, seat) =>
                practice ? (
                  <Brush key={seat} match={match} symbol={memory.brush} style={overBox(well, size)} />
                ) : (
                  <div
                    key={seat}
                    class="well"
                    role="img"
                    aria-label={t('blocks.well')}
                    style={overBox(well, size)}
                    onClick={() => controller.togglePause()}
                  />
                ),
              )
          }
        />
        {practice && <PracticePanel practice={practice} brush={memory.brush} fault={fault} />}
      </div>
      <p class="for-readers" role="status">
        {t('blocks.phase', {
          phase,
          result: describeResult(match.state, match.session.meta),
        })}
      </p>
      <GuideOrHints
        match={match}
        steps={steps}
        hints={phase === 'over' ? hintsAfter(host, match) : hintsFor(host, rules, !match.policy.showsAids)}
      />
    </>
  );
}
