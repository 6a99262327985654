// Draws diagrams for the window and the command line. It loads the font reader, so start-up code imports it lazily.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import type { DiagramOptions, PictureFormat } from '#shared/diagram/options';
import { writePng } from '#shared/diagram/png';
import { charactersIn, writeSvg } from '#shared/diagram/svg';
import { Typeface } from '#shared/diagram/typeface';
import { MODULES, titleOf } from '#shared/games';
import type { Translate } from '#shared/text/translator';

export interface Diagram {
  write(format: PictureFormat): Uint8Array;
  /** The characters that our fonts lack, which a PNG cannot show. */
  missing: string;
}

/** Reads the page's copy of the fonts. The build puts it beside this bundle's folder, with a hash in each name. */
function readFontPart(name: string): Uint8Array {
  const folder = join(import.meta.dirname, '../renderer/assets');
  return readFileSync(join(folder, readdirSync(folder).find((file) => file.startsWith(name)) ?? name));
}

export async function diagramOf(record: GameRecord, options: DiagramOptions, t: Translate): Promise<Diagram> {
  const drawer = await MODULES[record.game].loadDiagram?.();
  if (!drawer) throw new Problem('diagram.error.game', { game: titleOf(record.game) });
  const typeface = new Typeface(readFontPart);
  const drawing = drawer.draw(record, options, { typeface, t });
  return {
    write: (format) =>
      format === 'png' ? writePng(drawing, typeface) : Buffer.from(writeSvg(drawing, typeface)),
    missing: charactersIn(drawing)
      .filter((character) => !typeface.partFor(character))
      .join(' '),
  };
}
