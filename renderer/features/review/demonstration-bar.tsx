import { Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { IconButton } from '../../ui/buttons';
import { Segments } from '../../ui/fields';
import { useServices } from '../services';
import type { Demonstration } from './demonstration';
import { useStepKeys } from './use-step-keys';

/** The controls and the caption of a demonstration. */
export function DemonstrationBar({
  shown,
  children,
}: {
  shown: Demonstration;
  children?: ComponentChildren;
}): VNode {
  const { t } = useServices();
  const { frame, note, lineNames } = shown;
  const isPlaying = shown.isPlaying.value;
  useStepKeys(shown);
  return (
    <footer class="transport demonstration">
      {lineNames.length > 1 && (
        <Segments
          label={t('review.showMe')}
          value={frame.line}
          choices={lineNames}
          describe={(line) => t(`review.${line}`)}
          onChange={(line) => shown.play(line)}
        />
      )}
      <IconButton
        icon={StepBack}
        label={t('replay.back')}
        disabled={!shown.canStep(-1)}
        onClick={() => shown.step(-1)}
      />
      <IconButton
        primary
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? 'action.pause' : 'review.playLine')}
        onClick={() => shown.togglePlaying()}
      />
      <IconButton
        icon={StepForward}
        label={t('replay.forward')}
        disabled={!shown.canStep(1)}
        onClick={() => shown.step(1)}
      />
      <output>{`${frame.steps} / ${shown.lines[frame.line].length}`}</output>
      <p class={`caption ${frame.line}`} aria-live="polite">
        {note ? t(note) : frame.steps === 0 && t('review.lineStart', { line: frame.line })}
      </p>
      {children}
    </footer>
  );
}
