import { pieceColor } from '#shared/blocks/look';
import { GARBAGE, KIND_MASK, LINK, tileOf } from '#shared/blocks/rules/field';
import { boundsOf, PIECES, type Piece, type Shape } from '#shared/blocks/rules/shapes';
import { paintGlyph } from '../../../platform/stage/glyphs';
import { SAFE_PALETTES } from '../../../platform/stage/palettes';
import { fillRounded, outline, shade, withStops, type Box } from '../../../platform/stage/shapes';
import type { Look, SpritePainter, Texture } from '../../../platform/stage/sprite-painter';
import { blocksLook, wellTheme } from './style';

const GARBAGE_COLOR = '#778195';
const SPENT_COLOR = '#646b7a';
/** In pixels. A smaller tile is flat, since its shading would only blur it. */
const MIN_SHADED_CELL = 8;

/** A tile's kind counts the pieces from 1, and then garbage. */
export function tileColor(look: Look, kind: number): string {
  const chosen = kind === GARBAGE ? GARBAGE_COLOR : pieceColor(blocksLook(look), PIECES[kind - 1]);
  return SAFE_PALETTES[look.palette]?.[kind - 1].color ?? chosen;
}

/** A `spent` tile has lost most of its colour: a hold that is used, or a stack that has topped out. A `shadow` dims the tile under it. */
export type TileStyle = 'solid' | 'ghost' | 'outline' | 'flash' | 'spent' | 'shadow';

/** A tile's rounded box. It extends past the cell towards linked neighbours, so that no seam shows. */
function bodyOf(tile: number, cell: number, inset: number): { box: Box; radii: number[] } {
  const [up, right, down, left] = [LINK.up, LINK.right, LINK.down, LINK.left].map((link) =>
    tile & link ? -cell : inset,
  );
  const radius = Math.max(0, cell * 0.24 - inset);
  return {
    box: { x: left, y: up, width: cell - left - right, height: cell - up - down },
    radii: [radius, radius, radius, radius],
  };
}

/** A thick slab: a dark side below, a lit edge above, and a soft cushion on each cell. */
function paintSolid(context: CanvasRenderingContext2D, tile: number, cell: number, color: string): void {
  const { box, radii } = bodyOf(tile, cell, Math.max(0.5, Math.round(cell * 0.025)));
  if (cell < MIN_SHADED_CELL) {
    fillRounded(context, box, radii, color);
    return;
  }
  const edge = Math.max(1, Math.round(cell * 0.05));
  const side = Math.round(cell * 0.14);
  fillRounded(context, box, radii, shade(color, -0.27));
  context.clip();
  fillRounded(context, { ...box, height: box.height - side }, radii, shade(color, 0.4));
  fillRounded(context, { ...box, y: box.y + edge, height: box.height - side - edge }, radii, color);
  const face = { x: cell * 0.17, y: cell * 0.16, width: cell * 0.66, height: cell * 0.58 };
  fillRounded(context, { ...face, y: face.y + edge }, cell * 0.18, shade(color, -0.07));
  const cushion = withStops(context.createLinearGradient(0, face.y, 0, face.y + face.height), [
    [0, shade(color, 0.24)],
    [1, shade(color, 0.03)],
  ]);
  fillRounded(context, face, cell * 0.18, cushion);
}

function paintGhost(context: CanvasRenderingContext2D, tile: number, cell: number, color: string): void {
  const width = Math.max(1.5, Math.round(cell * 0.06));
  const { box, radii } = bodyOf(tile, cell, width);
  fillRounded(context, box, radii, `${color}2b`);
  outline(context, color, width);
}

function paintTile(
  context: CanvasRenderingContext2D,
  look: Look,
  tile: number,
  cell: number,
  style: TileStyle,
): void {
  const { highContrast, glyphs } = look;
  const theme = wellTheme(look);
  const kind = tile & KIND_MASK;
  const own = tileColor(look, kind);
  const color = style === 'spent' ? `color-mix(in oklab, ${own}, ${SPENT_COLOR} 70%)` : own;
  if (style === 'ghost' || style === 'outline') {
    paintGhost(context, tile, cell, style === 'ghost' && !highContrast ? color : theme.text);
    return;
  }
  if (style === 'shadow') {
    const { box, radii } = bodyOf(tile, cell, 0.5);
    fillRounded(context, box, radii, theme.sunken);
    return;
  }
  paintSolid(context, tile, cell, style === 'flash' ? '#ffffff' : color);
  if (highContrast) paintGhost(context, tile, cell, theme.text);
  if (glyphs && style === 'solid' && kind !== GARBAGE)
    paintGlyph(context, kind - 1, { x: cell / 2, y: cell / 2 }, cell * 0.24, color);
}

/** Draws tiles of one size, and caches a texture for each tile and style. */
export class Tiles {
  private readonly textures: Record<TileStyle, (Texture | undefined)[]> = {
    solid: [],
    ghost: [],
    outline: [],
    flash: [],
    spent: [],
    shadow: [],
  };

  private readonly scaledCopies = new Map<number, Tiles>();

  /** Reuse an instance between frames, which avoids looking up each tile's texture by name. */
  constructor(
    readonly painter: SpritePainter,
    readonly cell: number,
  ) {}

  scaled(factor: number): Tiles {
    const tiles = this.scaledCopies.get(factor) ?? new Tiles(this.painter, Math.round(this.cell * factor));
    this.scaledCopies.set(factor, tiles);
    return tiles;
  }

  put(tile: number, x: number, y: number, style: TileStyle = 'solid', alpha = 1): void {
    if (alpha <= 0) return;
    const { painter, cell } = this;
    const texture = (this.textures[style][tile] ??= painter.bake(
      `tile ${style} ${tile} ${cell}`,
      cell,
      cell,
      (context) => paintTile(context, painter.look, tile, cell, style),
    ));
    painter.put(texture, x, y, alpha === 1 ? undefined : { alpha });
  }

  /** One cell of an outlined area, which is open towards its `links`. */
  putOutlined(links: number, x: number, y: number, color: string): void {
    const { painter, cell } = this;
    const texture = painter.bake(`outlined ${links} ${cell} ${color}`, cell, cell, (context) => {
      const width = Math.max(2, Math.round(cell * 0.1));
      const { box, radii } = bodyOf(links, cell, width * 0.8);
      fillRounded(context, box, radii, `${color}38`);
      outline(context, wellTheme(painter.look).sunken, width * 1.6);
      outline(context, color, width);
    });
    painter.put(texture, x, y);
  }

  /** (x, y) is the top left corner of the piece's origin cell. */
  putPiece(piece: Piece, shape: Shape, x: number, y: number, style: TileStyle = 'solid', alpha = 1): void {
    for (const cell of shape)
      this.put(tileOf(piece, shape, cell), x + cell[0] * this.cell, y - cell[1] * this.cell, style, alpha);
  }

  putCentred(piece: Piece, shape: Shape, x: number, y: number, style: TileStyle = 'solid'): void {
    const { left, right, bottom, top } = boundsOf(shape);
    this.putPiece(
      piece,
      shape,
      Math.round(x - ((left + right + 1) / 2) * this.cell),
      Math.round(y + ((bottom + top - 1) / 2) * this.cell),
      style,
    );
  }
}
