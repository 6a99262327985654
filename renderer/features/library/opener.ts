import type { GameId } from '#shared/core/game';
import {
  assumptionOf,
  discrepanciesOf,
  wasPlayedHere,
  withInfo,
  type InfoChange,
} from '#shared/core/game-info';
import { refuseLargeFile } from '#shared/core/limits';
import { explain } from '#shared/core/problem';
import { replay, type GameRecord } from '#shared/core/record';
import { readGameText, referenceFormatOf } from '#shared/files';
import { GAMES } from '#shared/games';
import type { GameFile, GameOfFile, Reply } from '#shared/ipc';
import { phrase } from '#shared/text/phrase';
import type { GameUi } from '../../games/contract';
import type { MainProcess } from '../../platform/bridge';
import type { Modals } from '../../platform/modals';
import type { Toasts } from '../../platform/toasts';
import type { Navigation, ReplayRoute, ReplayView, StudyRoute } from '../navigation';
import type { Library } from './library';

interface Dependencies {
  games: Record<GameId, Pick<GameUi, 'Study' | 'takePasted'>>;
  navigation: Navigation;
  library: Library;
  main: MainProcess;
  toasts: Toasts;
  modals: Modals;
}

/** Shows a game that comes from the library, a file, a drop or a paste. */
export class Opener {
  private readonly rounds = new WeakMap<GameFile, Promise<Reply<'readRounds'>>>();

  constructor(private readonly deps: Dependencies) {}

  /** A replay shows only one line, so a game with variations or comments opens on the analysis board. */
  show(record: GameRecord, place: Pick<ReplayRoute, 'gameKey' | 'source' | 'back'> & ReplayView = {}): void {
    const { games, navigation } = this.deps;
    const isAnnotated = Object.values(record.notes ?? {}).some(
      ({ variations, comment }) => variations ?? comment,
    );
    const isPosition = record.moves.length === 0;
    if (games[record.game].Study && (isAnnotated || isPosition || record.meta.study))
      navigation.go({ screen: 'study', record, position: isAnnotated ? 0 : record.moves.length, ...place });
    else navigation.go({ screen: 'replay', record, ...place });
  }

  /** Opens a new game's record on the analysis board. */
  showEmptyStudy(record: GameRecord): void {
    this.deps.navigation.go({ screen: 'study', record: { ...record, meta: {} }, position: 0 });
  }

  async openStored(game: GameId, key: string, wantsReview = false): Promise<void> {
    const { navigation, library } = this.deps;
    const back = navigation.here;
    const record = await library.read(game, key);
    if (wantsReview) navigation.go({ screen: 'replay', record, gameKey: key, wantsReview, back });
    else this.show(record, { gameKey: key, back });
  }

  showFromFile(
    { record, ...place }: GameOfFile,
    file: GameFile,
    encoding: string | undefined,
    view?: ReplayView,
  ): void {
    this.show(record, { ...view, source: { ...place, file, encoding } });
    this.warnAbout(record, file.name.replace(/.*[\\/]/, ''));
  }

  /** Opens Game info on a game of the library. */
  async editStoredInfo(game: GameId, key: string, onSaved?: (edited: GameRecord) => void): Promise<void> {
    const { library, main, modals } = this.deps;
    const record = await library.read(game, key);
    const save = (change: InfoChange): unknown =>
      main.ask('editGameInfo', { game, key, change }).then(onSaved);
    modals.open({ kind: 'info', record, isLocked: wasPlayedHere(record.meta), save });
  }

  /** Shows the route again with the changed game. A game from a file joins the library, so that the change is kept. */
  async editShownInfo(route: ReplayRoute | StudyRoute): Promise<void> {
    const { main, modals, navigation, toasts } = this.deps;
    const { record, gameKey } = route;
    const { game } = record;
    if (gameKey)
      return this.editStoredInfo(game, gameKey, (edited) => navigation.go({ ...route, record: edited }));
    const save = async (change: InfoChange): Promise<void> => {
      // A change that is refused must not add the game.
      withInfo(GAMES[game], record, change);
      const key = await main.ask('importGame', record);
      navigation.go({
        ...route,
        record: await main.ask('editGameInfo', { game, key, change }),
        gameKey: key,
      });
      toasts.remark(phrase('library.kept'));
    };
    modals.open({ kind: 'info', record, save });
  }

  /** The main process decodes the file. Without a number, it takes the first game that can be read. */
  async openFile(file: GameFile, encoding?: string, number?: number, view?: ReplayView): Promise<void> {
    try {
      this.showFromFile(
        await this.deps.main.ask('readGameFile', { file, encoding, number }),
        file,
        encoding,
        view,
      );
    } catch (error) {
      this.deps.toasts.notice(explain(error));
    }
  }

  /** The results of a match's rounds, which are worked out once for a file. */
  roundsOf(file: GameFile): Promise<Reply<'readRounds'>> {
    const results = this.rounds.get(file) ?? this.deps.main.ask('readRounds', file);
    this.rounds.set(file, results);
    return results;
  }

  async openDropped(file: File): Promise<void> {
    try {
      // A reference is remembered by its path.
      const isLarge = file.size > (referenceFormatOf(file.name)?.largeBytes ?? Infinity);
      if (isLarge && this.deps.main.openDropped(file)) return;
      refuseLargeFile(file.size);
      await this.openFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      this.deps.toasts.notice(phrase('error.inFile', { file: file.name, cause: explain(error) }));
    }
  }

  /** Hands pasted text to the game in progress if it wants it, and otherwise opens it. Bad text changes nothing. */
  openPasted(text: string): void {
    const { games, navigation, toasts } = this.deps;
    try {
      const { match } = navigation;
      if (!match || !games[match.game.id].takePasted?.(match, text)) this.showIfLegal(readGameText(text));
    } catch (error) {
      toasts.remark(
        text.trim() ? phrase('clipboard.unreadable', { cause: explain(error) }) : phrase('clipboard.empty'),
      );
    }
  }

  /** Throws a `Problem` for an illegal move. */
  private showIfLegal(record: GameRecord): void {
    replay(GAMES[record.game], record);
    this.show(record);
    this.warnAbout(record);
  }

  /** An assumed rule set stays marked in the top bar, so a passing remark is enough for that. */
  private warnAbout(record: GameRecord, file?: string): void {
    const { toasts } = this.deps;
    const text = assumptionOf(GAMES[record.game], record);
    if (text) toasts.remark(phrase('info.howToChange', { text }));
    for (const warning of discrepanciesOf(GAMES[record.game], record))
      toasts.notice(file ? phrase('info.inFile', { file, warning }) : warning);
  }
}
