import type { ArtVersion } from './art-version';
import type { PixiPainter } from './pixi-painter';
import type { PixiRenderer } from './pixi-renderer';
import type { Look, Scene, Size } from './sprite-painter';
import { Stills } from './still';

/** The one canvas on which games move. It draws a frame only when asked to, or while its scene moves. */
export class Stage {
  readonly canvas = document.createElement('canvas');
  readonly stills = new Stills();
  ground: 'background' | 'panel' = 'background';
  private starting: Promise<void> | undefined;
  private renderer: PixiRenderer | null = null;
  private painter: PixiPainter | null = null;
  private shown: { scene: Scene; size: Size; look: Look } | null = null;
  private frameRequest = 0;

  constructor(private readonly art: ArtVersion) {}

  /** Loads the renderer. A scene that is shown before then is drawn once it is there. */
  start(): Promise<void> {
    return (this.starting ??= import('./pixi-renderer').then(async ({ startRenderer }) => {
      this.renderer = await startRenderer(this.canvas);
      // The renderer must hear of a restored context first, so it is watched only now.
      this.watchCanvas(this.canvas);
      this.drawFrame(performance.now());
    }));
  }

  /** Art is baked again only for another size or look. */
  show(scene: Scene, size: Size, look: Look): void {
    if (this.shown?.size !== size || this.shown.look !== look) this.hide();
    this.shown = { scene, size, look };
    this.drawFrame(performance.now());
  }

  hide(): void {
    this.painter?.destroy();
    this.painter = null;
    this.shown = null;
  }

  readonly requestFrame = (): void => {
    this.frameRequest ||= requestAnimationFrame((now) => {
      this.frameRequest = 0;
      this.drawFrame(now);
    });
  };

  /** Everything is drawn again if this canvas loses its content. */
  watchCanvas(canvas: HTMLCanvasElement): void {
    this.art.watchCanvas(canvas);
  }

  private drawFrame(now: number): void {
    if (!this.shown || !this.renderer) return;
    const { scene, size, look } = this.shown;
    const painter = (this.painter ??= this.renderer.createPainter(size, look));
    const isRunning = scene.update?.(now);
    const { changed, moving } = painter.paint(scene, now);
    if (changed) this.renderer.render(painter, look.theme[this.ground]);
    if (moving || isRunning) this.requestFrame();
  }
}
