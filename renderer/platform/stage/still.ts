import { SpritePainter, type Look, type Pose, type Scene, type Size, type Texture } from './sprite-painter';

class StillPainter extends SpritePainter {
  constructor(
    size: Size,
    look: Look,
    private readonly context: CanvasRenderingContext2D,
  ) {
    super(size, look);
  }

  protected place(texture: Texture, x: number, y: number, pose: Required<Pose>): void {
    const { context } = this;
    context.globalAlpha = Math.min(1, pose.alpha);
    context.setTransform(1, 0, 0, 1, x, y);
    context.rotate(pose.rotation);
    context.scale(pose.scaleX, pose.scaleY);
    context.drawImage(texture, -pose.anchorX * texture.width, -pose.anchorY * texture.height);
  }
}

/** Draws a scene at rest straight onto a canvas, so that a page of small pictures needs no renderer. */
export function drawStill(scene: Scene, size: Size, look: Look, canvas: HTMLCanvasElement): void {
  canvas.width = size.width;
  canvas.height = size.height;
  const context = canvas.getContext('2d');
  if (context) scene.draw(new StillPainter(size, look, context), Infinity);
}
