import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../platform/stage/shapes';
import type { Scene, Size } from '../platform/stage/sprite-painter';
import { drawStill } from '../platform/stage/still';
import { usePlatform } from './context';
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

/** A still picture of a scene. Unless `isEager`, it is drawn after the screen around it, which can then be used sooner. */
export function StillPicture({ scene, isEager = false }: { scene: Scene; isEager?: boolean }): VNode {
  const { appearance, stage } = usePlatform();
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(holder);
  const currentLook = appearance.look.value;
  useLayoutEffect(() => {
    if (canvas.current) stage.watchCanvas(canvas.current);
  }, []);
  useLayoutEffect(() => {
    const draw = (): void => {
      if (!size || !canvas.current) return;
      drawStill(scene, size, currentLook, canvas.current);
      canvas.current.classList.add('drawn');
    };
    if (isEager) draw();
    const timer = isEager ? undefined : setTimeout(draw);
    return () => clearTimeout(timer);
  }, [scene, size, currentLook]);
  return (
    <div class="photograph" ref={holder} aria-hidden>
      <canvas ref={canvas} />
    </div>
  );
}
