import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Box } from '../platform/stage/shapes';
import type { Scene, Size } from '../platform/stage/sprite-painter';
import { usePlatform } from './context';
import { useIsNear } from './use-is-near';
import { useSize } from './use-size';

interface Props {
  scene: Scene;
  /** The theme colour behind the picture. */
  ground?: 'background' | 'panel';
  /** Controls that lie over the picture. */
  overlay?: (size: Size) => ComponentChildren;
}

/** Shows a scene on the stage, in as much room as there is. */
export function StageHost({ scene, overlay, ground = 'background' }: Props): VNode {
  const { appearance, stage } = usePlatform();
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  const currentLook = appearance.look.value;
  useLayoutEffect(() => {
    holder.current?.append(stage.canvas);
    stage.ground = ground;
    return () => stage.hide();
  }, []);
  useLayoutEffect(() => {
    if (size) stage.show(scene, size, currentLook);
  }, [scene, size, currentLook]);
  return (
    <div class="stage">
      <div class="stage-canvas" ref={holder} aria-hidden />
      {size && overlay?.(size)}
    </div>
  );
}

/** The style that lays an element over a box of the stage. */
export function overBox({ x, y, width, height }: Box, { scale }: Size): Record<string, string> {
  return {
    left: `${x / scale}px`,
    top: `${y / scale}px`,
    width: `${width / scale}px`,
    height: `${height / scale}px`,
  };
}

/** Makes a scene when it is first needed. Long work awaits `pause`, which rejects once the picture is not wanted. */
export type LoadScene = (pause: () => Promise<void>) => Promise<Scene | null>;

interface StillProps {
  scene: Scene | LoadScene;
  /** Draws a ready scene at once. Otherwise the screen around it comes first, and can be used sooner. */
  isEager?: boolean;
}

/** A still picture of a scene, as wide as its container and square unless styled. It has a canvas only while near the view. */
export function StillPicture({ scene, isEager = false }: StillProps): VNode {
  const { appearance, stage } = usePlatform();
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(holder);
  const isNear = useIsNear(holder);
  const isWanted = isEager || isNear === true;
  const currentLook = appearance.look.value;
  const loaded = useMemo<{ scene?: Scene | null }>(() => ({}), [scene]);
  useLayoutEffect(() => {
    if (isWanted && canvas.current) stage.watchCanvas(canvas.current);
  }, [isWanted]);
  useLayoutEffect(() => {
    const target = canvas.current;
    if (!size || !target || !isWanted) return;
    const draw = (ready: Scene | null): void => {
      if (ready) stage.stills.draw(ready, size, currentLook, target);
      target.classList.add('drawn');
    };
    if (isEager && typeof scene !== 'function') {
      draw(scene);
      return;
    }
    const wanted = new AbortController();
    // Scrolling and input come first.
    const pause = (): Promise<void> =>
      scheduler.postTask(() => undefined, { signal: wanted.signal, priority: 'background' });
    const drawLater = async (): Promise<void> => {
      await pause();
      loaded.scene ??= typeof scene === 'function' ? await scene(pause) : scene;
      await pause();
      draw(loaded.scene);
    };
    drawLater().catch((error: unknown) => {
      if (!wanted.signal.aborted) throw error;
    });
    return () => wanted.abort();
  }, [scene, size, currentLook, isWanted]);
  return (
    <div class="photograph" ref={holder} aria-hidden>
      {(isWanted || isNear === null) && <canvas ref={canvas} />}
    </div>
  );
}
