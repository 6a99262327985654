import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isDuration } from '#shared/core/game';
import { describeValue } from '#shared/core/scores';
import { easeOut, progress } from '../../platform/stage/motion';
import { useServices } from '../services';
import type { Ending } from './ending';
import { COUNT_MS } from './game-over';
import './score-count.css';

const MOST_TICKS = 12;

/** How much of the score has been counted, from 0 to 1. */
function useCount(isCounting: boolean, value: number): number {
  const { sound } = useServices();
  const [share, setShare] = useState(0);
  useEffect(() => {
    if (!isCounting) return undefined;
    const start = performance.now();
    let ticks = 0;
    let frame = requestAnimationFrame(function count(now) {
      const counted = easeOut(progress(now, start, COUNT_MS));
      const due = Math.floor(counted * Math.min(value, MOST_TICKS));
      if (due > ticks) sound.play('tick', due);
      ticks = due;
      setShare(counted);
      if (counted < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [isCounting]);
  return isCounting ? share : 1;
}

interface Props {
  score: NonNullable<Ending['score']>;
  best: number | null;
  isCounting: boolean;
  isRecord: boolean;
}

/** The score, which counts up along a bar that bears the mark of the player's best. */
export function ScoreCount({ score, best, isCounting, isRecord }: Props): VNode {
  const { appearance, t } = useServices();
  const share = useCount(isCounting && !appearance.look.value.reducedMotion, score.value);
  const format = (value: number): string =>
    isDuration(score.unit) ? t(describeValue({ ...score, value })) : t('hud.number', { value });
  const longest = Math.max(score.value, best ?? 0);
  // In a race, less time is further along.
  const along = (value: number): number =>
    score.unit === 'ms' ? Math.min(score.value, best ?? Infinity) / value : value / longest;
  return (
    <div class="score-count">
      <p class="for-readers">{t(describeValue(score))}</p>
      <p class="score" aria-hidden style={{ '--length': format(score.value).length }}>
        {format(Math.round(score.value * share))}
      </p>
      {best !== null && (
        <div
          class="to-best"
          aria-hidden
          style={{ '--score': along(score.value) * share, '--best': along(best) }}
        >
          <i />
          <span>
            {t(isRecord ? 'ending.oldBest' : 'hud.best')} {format(best)}
          </span>
        </div>
      )}
    </div>
  );
}
