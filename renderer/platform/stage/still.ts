import { SpritePainter, type Look, type Pose, type Scene, type Size, type Texture } from './sprite-painter';

/** A page has pictures of only a few sizes. */
const SIZES_KEPT = 6;

class StillPainter extends SpritePainter {
  context: CanvasRenderingContext2D | null = null;

  protected place(texture: Texture, x: number, y: number, pose: Required<Pose>): void {
    const { context } = this;
    if (!context) return;
    context.globalAlpha = Math.min(1, pose.alpha);
    context.setTransform(1, 0, 0, 1, x, y);
    context.rotate(pose.rotation);
    context.scale(pose.scaleX, pose.scaleY);
    context.drawImage(texture, -pose.anchorX * texture.width, -pose.anchorY * texture.height);
  }
}

/** Draws scenes at rest straight onto canvases, so that a page of small pictures needs no renderer. */
export class Stills {
  /** Pictures of one size share their art. The size that was used last comes last. */
  private readonly painters = new Map<string, StillPainter>();

  draw(scene: Scene, size: Size, look: Look, canvas: HTMLCanvasElement): void {
    canvas.width = size.width;
    canvas.height = size.height;
    const painter = this.painterFor(size, look);
    painter.context = canvas.getContext('2d');
    scene.draw(painter, Infinity);
    painter.context = null;
  }

  private painterFor(size: Size, look: Look): StillPainter {
    const { painters } = this;
    const key = `${size.width} ${size.height} ${size.scale.toFixed(1)}`;
    const known = painters.get(key);
    const painter = known?.look === look ? known : new StillPainter(size, look);
    painters.delete(key);
    painters.set(key, painter);
    const [oldest] = painters.keys();
    if (painters.size > SIZES_KEPT) painters.delete(oldest);
    return painter;
  }
}
