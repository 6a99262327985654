import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { CONTROLS } from '#shared/blocks/preferences';
import { describeResult } from '#shared/blocks/results';
import type { BlocksRules } from '#shared/blocks/rules';
import type { BlocksTypes } from '#shared/blocks/well';
import { playSound } from '../../audio/sounds';
import { keyLabel } from '../../input/key-labels';
import { isTyping } from '../../input/shortcuts';
import { useListener } from '../../input/use-listener';
import { Hints, type Hint } from '../../shell/controls/hints';
import type { Match } from '../../shell/match';
import { modal } from '../../shell/modal';
import { t } from '../../shell/preferences';
import { tableOf } from '../../shell/score-tables';
import { overBox, StageHost } from '../../stage/stage-host';
import { useView } from '../use-view';
import { bindingsFor, hasControl } from './bindings';
import { Controller } from './controller';
import { soundEvents } from './sound';
import { BlocksView } from './view';

function hintsFor(rules: BlocksRules): Hint[] {
  const [bindings] = bindingsFor(rules);
  return CONTROLS.filter((control) => hasControl(rules, control)).map((control) => ({
    id: `blocks.${control}`,
    keys: bindings[control].slice(0, 1).map(keyLabel),
    text: t('blocks.hint', { control }),
  }));
}

function useKeyboard(controller: Controller): void {
  useListener('keydown', (event) => {
    if (modal.value || isTyping(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat ? event.code !== 'Tab' : controller.press(event.code, event.timeStamp))
      event.preventDefault();
  });
  useListener('keyup', (event) => controller.release(event.code, event.timeStamp));
  useListener('blur', () => controller.pause());
}

export function BlocksPlay({ match }: { match: Match<BlocksTypes> }): VNode {
  const view = useView(
    match,
    () => new BlocksView(match.state),
    (events) => {
      soundEvents(events);
      if (events.length > 0 && match.state.ending)
        playSound(match.state.ending.reason === 'topOut' ? 'end' : 'rise');
    },
  );
  const controller = useMemo(() => new Controller(match, view), [match, view]);
  const phase = controller.driver.phase.value;
  const isCovered = modal.value !== null;
  useKeyboard(controller);
  useLayoutEffect(() => {
    if (isCovered) controller.pause();
  }, [controller, isCovered]);
  useLayoutEffect(() => () => controller.pause(), [controller]);

  const best = tableOf('blocks', match.subject)?.entries.at(0);
  view.extras = () =>
    best ? [{ label: 'hud.best', value: t('hud.number', { value: best.value }), tone: 'muted' }] : [];
  return (
    <>
      <StageHost
        scene={controller}
        overlay={(size) =>
          view
            .layout(size)
            .map(({ well }, seat) => (
              <div
                key={seat}
                class="well"
                role="img"
                aria-label={t('blocks.well')}
                style={overBox(well, size)}
                onClick={() => controller.togglePause()}
              />
            ))
        }
      />
      <p class="for-readers" role="status">
        {t('blocks.phase', { phase, result: describeResult(match.state) })}
      </p>
      <Hints hints={hintsFor(match.state.rules)} />
    </>
  );
}
