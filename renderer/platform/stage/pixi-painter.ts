import { CanvasSource, Container, Sprite, Texture as PixiTexture } from 'pixi.js';
import { SpritePainter, type Pose, type Scene, type Texture } from './sprite-painter';

/** Maps a scene's calls onto pooled sprites, and notices when nothing changed. */
export class PixiPainter extends SpritePainter {
  readonly root = new Container();
  private readonly sprites: Sprite[] = [];
  private readonly uploads = new Map<Texture, PixiTexture>();
  private used = 0;
  private changed = true;

  protected place(texture: Texture, x: number, y: number, pose: Required<Pose>): void {
    const { alpha, scaleX, scaleY, rotation, anchorX, anchorY } = pose;
    let upload = this.uploads.get(texture);
    if (!upload) {
      upload = new PixiTexture({ source: new CanvasSource({ resource: texture, resolution: 1 }) });
      this.uploads.set(texture, upload);
    }
    if (this.used === this.sprites.length) this.sprites.push(this.root.addChild(new Sprite()));
    const sprite = this.sprites[this.used++];
    const { scale, anchor } = sprite;
    const isSame =
      sprite.visible &&
      sprite.texture === upload &&
      sprite.x === x &&
      sprite.y === y &&
      sprite.alpha === alpha &&
      scale.x === scaleX &&
      scale.y === scaleY &&
      sprite.rotation === rotation &&
      anchor.x === anchorX &&
      anchor.y === anchorY;
    if (isSame) return;
    this.changed = true;
    sprite.visible = true;
    sprite.texture = upload;
    sprite.position.set(x, y);
    sprite.alpha = alpha;
    sprite.rotation = rotation;
    scale.set(scaleX, scaleY);
    anchor.set(anchorX, anchorY);
  }

  /** Draws a scene into `root`. `changed` is false when the picture is the one already there. */
  paint(scene: Scene, now: number): { changed: boolean; moving: boolean } {
    const usedBefore = this.used;
    this.used = 0;
    const moving = scene.draw(this, now);
    for (let index = this.used; index < usedBefore; index++) this.sprites[index].visible = false;
    const changed = this.changed || this.used !== usedBefore;
    this.changed = false;
    return { changed, moving };
  }

  destroy(): void {
    this.root.destroy({ children: true });
    for (const texture of this.uploads.values()) texture.destroy(true);
  }
}
