import type { Signal } from '@preact/signals';
import { GitBranch, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameRecord } from '#shared/core/record';
import type { Mistake } from '#shared/review/review';
import { formatDuration } from '#shared/text/duration';
import { Button, IconButton } from '../../ui/buttons';
import { Select } from '../../ui/fields';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { SPEEDS, type Playback } from './playback';
import { useStepKeys } from './use-step-keys';

/** The timeline has this many slots, and marks in the same slot are drawn as one. */
const PARTS = 300;

function TimelineMarks({ playback, mistakes }: { playback: Playback; mistakes: readonly Mistake[] }): VNode {
  const clears = useMemo(() => playback.clearTimes(), [playback]);
  const pathOf = (times: readonly number[], stroke: string): string =>
    [...new Set(times.map((time) => Math.round((PARTS * time) / (playback.duration || 1))))]
      .map((x) => `M${x} ${stroke}`)
      .join('');
  return (
    <svg viewBox={`0 0 ${PARTS} 20`} preserveAspectRatio="none" aria-hidden>
      <path class="clear" d={pathOf(clears, '15v4')} />
      {['inaccuracy', 'mistake', 'blunder'].map((severity, rank) => (
        <path
          key={severity}
          class={severity}
          d={pathOf(
            mistakes
              .filter((mistake) => mistake.severity === severity)
              .map((mistake) => playback.timeOf(mistake)),
            `5v-${1 + 2 * rank}`,
          )}
        />
      ))}
    </svg>
  );
}

export function Transport({
  playback,
  mistakes,
  seat,
  back,
}: {
  playback: Playback;
  mistakes: readonly Mistake[];
  /** The chosen player, where each has a board. */
  seat: Signal<number>;
  /** Where Back leads from a game that is begun here. */
  back: () => Route;
}): VNode {
  const { assistance, games, matches, t } = useServices();
  const { session, duration } = playback;
  const { game } = session;
  const { MomentTools } = games[game.id];
  useStepKeys(playback);
  const time = playback.time.value;
  const isPlaying = playback.isPlaying.value;
  const marks = useMemo(
    () => <TimelineMarks playback={playback} mistakes={mistakes} />,
    [playback, mistakes],
  );
  const playOn = (record: GameRecord, asSeat: number): void => {
    void assistance.noteAnalysed(session.origin);
    matches.playFromHere(record, asSeat, back());
  };
  const branchOff = (): void => playOn(playback.toBranch(), game.seatToAct?.(session.state) ?? seat.value);
  return (
    <footer class="transport">
      <IconButton
        icon={StepBack}
        label={t('replay.back')}
        disabled={time === 0}
        onClick={() => playback.step(-1)}
      />
      <IconButton
        primary
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? 'action.pause' : 'replay.play')}
        disabled={duration === 0}
        onClick={() => playback.togglePlaying()}
      />
      <IconButton
        icon={StepForward}
        label={t('replay.forward')}
        disabled={time === duration}
        onClick={() => playback.step(1)}
      />
      <div class="timeline">
        {marks}
        <input
          type="range"
          aria-label={t('replay.timeline')}
          min={0}
          max={duration}
          value={time}
          style={{ '--share': time / (duration || 1) }}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <output>
        {game.realTime
          ? `${formatDuration(time)} / ${formatDuration(duration)}`
          : `${session.position} / ${session.moves.length}`}
      </output>
      <Select
        label={t('replay.speed')}
        value={playback.speed.value}
        choices={SPEEDS}
        describe={(speed) => t('replay.speedValue', { speed })}
        onChange={(speed) => (playback.speed.value = speed)}
      />
      {MomentTools && (
        <MomentTools
          record={session.origin}
          state={session.state}
          position={session.position}
          seat={seat}
          play={(record) => playOn(record, 0)}
        />
      )}
      <Button
        icon={GitBranch}
        label={t('replay.playFromHere')}
        disabled={session.isOver}
        onClick={branchOff}
      />
    </footer>
  );
}
