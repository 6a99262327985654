import type { BallColor } from '#shared/lines/palette';
import type { LinesState } from '#shared/lines/rules/position';
import type { Point } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { ballTexture } from './art';
import { inPixels, type Layout } from './layout';
import type { Clear, Timeline } from './timeline';

/** A ball's diameter, in cells. */
export const BALL = 0.78;

/** What every part of the picture is drawn from. */
export interface Frame {
  painter: SpritePainter;
  layout: Layout;
  now: number;
  state: LinesState;
  palette: readonly BallColor[];
  timeline: Timeline;
  /** Those of the last move, after any of earlier moves that are still playing out. */
  clears: readonly Clear[];
}

interface BallPose {
  diameter?: number;
  scale?: number;
  /** Above 0 the ball is wider and lower than it should be. */
  squash?: number;
  /** In cells. */
  lift?: number;
  alpha?: number;
}

/** `at` is in cells. Under reduced motion, a ball that would be small is faint. */
export function putBall(
  { painter, layout, palette }: Frame,
  color: number,
  at: Point,
  { diameter = BALL, scale = 1, squash = 0, lift = 0, alpha = 1 }: BallPose = {},
): void {
  const texture = ballTexture(painter, palette, color, Math.round(layout.cell * diameter));
  const { x, y } = inPixels(layout, at);
  if (painter.look.reducedMotion) {
    painter.put(texture, x, y, { anchorX: 0.5, alpha: alpha * Math.min(scale, 1) });
    return;
  }
  const pose = { anchorX: 0.5, alpha, scaleX: scale * (1 + squash), scaleY: scale * (1 - squash) };
  painter.put(texture, x, y + layout.cell * ((squash * diameter) / 2 - lift), pose);
}
