// IPC handlers for diagrams, and for files of problems.
import { basename } from 'node:path';
import * as electron from 'electron';
import { pictureFormatOf } from '#shared/diagram/options';
import type { Request } from '#shared/ipc';
import type { Diagram } from '../files/diagrams';
import { saveFile } from '../files/file-io';
import type { Context } from './context';
import type { Handlers } from './gate';

type HandoutChannel = 'previewDiagram' | 'copyDiagram' | 'saveDiagram' | 'chooseProblems';

/** Electron 41 has only `writeImage`, and 45 has only `ClipboardItem`. */
async function copyPicture(png: Uint8Array): Promise<void> {
  const { clipboard, nativeImage } = electron;
  const older = clipboard as { writeImage?(image: electron.NativeImage): void };
  if (older.writeImage) older.writeImage(nativeImage.createFromBuffer(Buffer.from(png)));
  else
    await clipboard.write([
      new electron.ClipboardItem({ 'image/png': new Blob([png.slice()], { type: 'image/png' }) }),
    ]);
}

export function handoutHandlers({ files, t }: Context): Pick<Handlers, HandoutChannel> {
  const draw = async ({ record, options }: Request<'previewDiagram'>): Promise<Diagram> =>
    (await import('../files/diagrams')).diagramOf(record, options, t);
  return {
    previewDiagram: async (request) => {
      const diagram = await draw(request);
      return { svg: new TextDecoder().decode(diagram.write('svg')), missing: diagram.missing };
    },
    copyDiagram: async (request) => copyPicture((await draw(request)).write('png')),
    saveDiagram: async ({ format, ...request }) => {
      const diagram = await draw(request);
      const path = await files.chooseDiagramTarget(request.record, format);
      if (path === null) return null;
      saveFile(path, () => diagram.write(pictureFormatOf(path) ?? format));
      return basename(path);
    },
    chooseProblems: async () => {
      const path = await files.chooseProblems();
      return path === null ? null : (await import('../files/problem-files')).readProblemFile(path);
    },
  };
}
