import type { GameRecord } from '#shared/core/record';
import type { Reply, Request } from '#shared/ipc';
import type { MainProcess } from './bridge';

/** The ways out of the app for a game and its diagrams. Saving resolves to the file's name, or to null if the player cancels. */
export class Exporter {
  constructor(private readonly main: MainProcess) {}

  previewDiagram(request: Request<'previewDiagram'>): Promise<Reply<'previewDiagram'>> {
    return this.main.ask('previewDiagram', request);
  }

  copyDiagram(request: Request<'copyDiagram'>): Promise<void> {
    return this.main.ask('copyDiagram', request);
  }

  saveDiagram(request: Request<'saveDiagram'>): Promise<string | null> {
    return this.main.ask('saveDiagram', request);
  }

  copyText(text: string): Promise<void> {
    return this.main.ask('writeClipboard', text);
  }

  saveGame(record: GameRecord): Promise<string | null> {
    return this.main.ask('saveGameAs', record);
  }
}
