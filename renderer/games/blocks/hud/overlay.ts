import { bindingsOf, type Control } from '#shared/blocks/preferences';
import { PRESETS } from '#shared/blocks/rules/presets';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import type { Match } from '#shared/play/match';
import type { MessageKey } from '#shared/text/phrase';
import type { GameHost } from '../../contract';
import type { Driver } from '../input/driver';
import { preferencesOf } from '../preferences';
import type { Overlay } from '../view/view';

/** What lies over the well in the driver's present phase. */
export function overlayOf(
  { settings, keyboard, t }: GameHost,
  match: Match<BlocksTypes>,
  driver: Driver,
): Overlay {
  const phase = driver.phase.value;
  if (phase === 'running' || phase === 'waiting') return { kind: 'none' };
  if (phase === 'countdown') return { kind: 'countdown', count: driver.count };
  if (phase === 'over') return { kind: 'ended' };
  const keys = bindingsOf(preferencesOf(settings), 'keyboard');
  const line = (message: MessageKey, control: Control): string[] =>
    (keys[control] ?? []).slice(0, 1).map((code) => t(message, { key: keyboard.label(code) }));
  const quit = line('blocks.cover.quit', 'quit');
  // A click on a board that waits for keys paints, so the line names only the key.
  const resume = line(match.policy.canPause ? 'blocks.cover.resume' : 'blocks.cover.resumeByKey', 'pause');
  const endRound = PRESETS[match.state.rules.name].escapeResigns
    ? [t('blocks.cover.endRound', { key: keyboard.label('Escape') })]
    : [];
  return { kind: 'paused', lines: [...resume, ...endRound, ...quit] };
}
