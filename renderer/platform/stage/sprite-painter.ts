import type { GameId } from '#shared/core/game';
import type { Settings } from '#shared/settings';
import type { Translate } from '#shared/text/translator';
import type { Theme } from '#shared/themes';

export interface Look {
  theme: Theme;
  t: Translate;
  reducedMotion: boolean;
  highContrast: boolean;
  palette: Settings['palette'];
  glyphs: boolean;
  /** The `look` in each game's own settings. */
  ofGames: Record<GameId, unknown>;
  artVersion: number;
  loadFontFor(font: string, text: string): void;
}

/** In device pixels, as is everything on the stage. */
export interface Size {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  scale: number;
}

/** A piece of art, painted at its final size. */
export type Texture = HTMLCanvasElement;

export interface Pose {
  alpha?: number;
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  /** The point of the texture that lies at (x, y), from 0 to 1. The default is the top left. */
  anchorX?: number;
  anchorY?: number;
}

export type Paint = (context: CanvasRenderingContext2D) => void;

/** Something that can be drawn. */
export interface Scene {
  /** Advances whatever runs in time, just before each frame is drawn. Returns whether it goes on running. */
  update?(now: number): boolean;
  /** Draws the whole picture for an instant. Returns whether it is still moving. */
  draw(painter: SpritePainter, now: number): boolean;
}

const PLAIN: Pose = {};

/**
 * Scenes draw each frame afresh through a painter. All art is baked on canvases at its final size: it is crisp, alike on
 * every renderer, and survives a lost context.
 */
export abstract class SpritePainter {
  private readonly textures = new Map<string, Texture>();
  private readonly ruler = new OffscreenCanvas(1, 1).getContext('2d');

  constructor(
    readonly size: Size,
    readonly look: Look,
  ) {}

  /** The texture of this key, painted when first asked for. */
  bake(key: string, width: number, height: number, paint: Paint): Texture {
    let texture = this.textures.get(key);
    if (!texture) {
      texture = document.createElement('canvas');
      texture.width = Math.max(1, Math.ceil(width));
      texture.height = Math.max(1, Math.ceil(height));
      const context = texture.getContext('2d');
      if (context) paint(context);
      this.textures.set(key, texture);
    }
    return texture;
  }

  baked(key: string): Texture | undefined {
    return this.textures.get(key);
  }

  textWidth(font: string, text: string): number {
    if (!this.ruler) return 0;
    this.ruler.font = font;
    return this.ruler.measureText(text).width;
  }

  put(texture: Texture, x: number, y: number, pose: Pose = PLAIN): void {
    const { alpha = 1, scaleX = 1, scaleY = scaleX, rotation = 0, anchorX = 0, anchorY = anchorX } = pose;
    if (alpha <= 0 || scaleX <= 0 || scaleY <= 0) return;
    if (scaleX === 1 && scaleY === 1 && rotation === 0) {
      // A corner between pixels would blur the whole texture.
      x = Math.round(x - anchorX * texture.width) + anchorX * texture.width;
      y = Math.round(y - anchorY * texture.height) + anchorY * texture.height;
    }
    this.place(texture, x, y, { alpha, scaleX, scaleY, rotation, anchorX, anchorY });
  }

  protected abstract place(texture: Texture, x: number, y: number, pose: Required<Pose>): void;
}
