import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import * as v from 'valibot';
import type { GameRecord } from '#shared/core/record';
import type { PictureFormat } from '#shared/diagram/options';
import { BACKUP_EXTENSION, EXTENSIONS, extensionsFor, REFERENCE_EXTENSIONS } from '#shared/files';
import type { Translate } from '#shared/text/translator';
import type { Platform } from '../platform';
import type { DataFolder } from '../store/data-folder';
import { JsonFile } from '../store/json-file';

const lastFolderSchema = v.object({ folder: v.string() });

function dayInName(date: string = new Date().toISOString()): string {
  return date.replace(/[^\d-]/g, '').slice(0, 10);
}

/** The native dialogs for opening and saving. They start in the folder used last, which Electron 43 and later forget. */
export class FileDialogs {
  private readonly lastFolder: JsonFile<typeof lastFolderSchema>;

  constructor(
    private readonly window: () => BrowserWindow,
    private readonly t: Translate,
    dataFolder: DataFolder,
  ) {
    this.lastFolder = new JsonFile(dataFolder, 'dialogs.json', 'dialogs', lastFolderSchema);
  }

  chooseGames(count: 'one' | 'many'): Promise<string[]> {
    const extensions = EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]);
    return this.chooseSources({
      title: this.t(count === 'one' ? 'dialog.open' : 'dialog.import'),
      properties: count === 'one' ? ['openFile'] : ['openFile', 'multiSelections'],
      filters: [{ name: this.t('dialog.games'), extensions }],
    });
  }

  chooseReference(): Promise<string | null> {
    const extensions = REFERENCE_EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]);
    return this.chooseSource({
      title: this.t('explorer.add'),
      filters: [{ name: this.t('explorer.references'), extensions }],
    });
  }

  chooseBackup(): Promise<string | null> {
    return this.chooseSource({
      title: this.t('dialog.restore'),
      filters: this.backupFilters,
    });
  }

  chooseProgram({ programExtension }: Platform): Promise<string | null> {
    return this.chooseSource({
      title: this.t('outside.dialog'),
      // On macOS a program may lie inside an app, and a link's own name may matter to it.
      properties: ['openFile', 'treatPackageAsDirectory', 'noResolveAliases'],
      filters: programExtension ? [{ name: this.t('outside.programs'), extensions: [programExtension] }] : [],
    });
  }

  chooseGameTarget({ game, meta }: GameRecord): Promise<string | null> {
    const filters = extensionsFor(game).map((extension) => ({
      name: this.t('dialog.format', { extension, game }),
      extensions: [extension],
    }));
    return this.chooseTarget(this.t('dialog.save'), `${game}-${dayInName(meta.date)}`, filters);
  }

  chooseProblems(): Promise<string | null> {
    return this.chooseSource({
      title: this.t('problems.choose'),
      filters: [{ name: 'SGF', extensions: ['sgf', 'SGF'] }],
    });
  }

  chooseDiagramTarget({ game, meta }: GameRecord, format: PictureFormat): Promise<string | null> {
    return this.chooseTarget(this.t('diagram.export'), `${game}-${dayInName(meta.date)}`, [
      { name: format.toUpperCase(), extensions: [format] },
    ]);
  }

  chooseSheetTarget(): Promise<string | null> {
    return this.chooseTarget(this.t('dialog.exportScores'), `linework-scores-${dayInName()}`, [
      { name: this.t('dialog.csv'), extensions: ['csv'] },
    ]);
  }

  chooseBackupTarget(): Promise<string | null> {
    return this.chooseTarget(this.t('dialog.backUp'), dayInName(), this.backupFilters);
  }

  private get backupFilters(): FileFilter[] {
    return [{ name: this.t('dialog.backups'), extensions: [BACKUP_EXTENSION] }];
  }

  private get startFolder(): string {
    const last = this.lastFolder.read()?.folder;
    return last !== undefined && existsSync(last) ? last : app.getPath('home');
  }

  private remember(path: string): void {
    void this.lastFolder.write({ folder: dirname(path) });
  }

  private async chooseSource(options: OpenDialogOptions): Promise<string | null> {
    return (await this.chooseSources({ properties: ['openFile'], ...options })).at(0) ?? null;
  }

  private async chooseSources(options: OpenDialogOptions): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window(), {
      ...options,
      defaultPath: this.startFolder,
    });
    if (filePaths.length > 0) this.remember(filePaths[0]);
    return filePaths;
  }

  /** The first filter's extension is the default. */
  private async chooseTarget(title: string, name: string, filters: FileFilter[]): Promise<string | null> {
    const [extension] = filters[0].extensions;
    const { canceled, filePath } = await dialog.showSaveDialog(this.window(), {
      title,
      defaultPath: join(this.startFolder, `${name}.${extension}`),
      filters,
      properties: ['showOverwriteConfirmation'],
    });
    if (canceled) return null;
    this.remember(filePath);
    // Linux adds no extension. Add one only if that overwrites nothing, since the dialog did not confirm that name.
    const completed = `${filePath}.${extension}`;
    return extname(filePath) === '' && !existsSync(completed) ? completed : filePath;
  }
}
