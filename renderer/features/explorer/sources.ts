import { batch, signal } from '@preact/signals';
import {
  OWN_GAMES,
  type Answer,
  type Position,
  type Query,
  type Reference,
  type Search,
} from '#shared/core/explorer';
import type { GameId } from '#shared/core/game';
import { explain } from '#shared/core/problem';
import { newRecord } from '#shared/core/record';
import { MODULES } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import type { ExplorerSources, OpenSource } from '../../games/contract';
import { dependOn } from '../../platform/depend-on';
import type { Platform } from '../../platform/platform';
import type { Library } from '../library/library';
import type { Navigation } from '../navigation';

interface Dependencies extends Pick<Platform, 'main' | 'toasts'> {
  navigation: Navigation;
  library: Pick<Library, 'revision'>;
}

/** The window's side of the explorer's sources. */
export class Sources implements ExplorerSources {
  readonly references = signal<readonly Reference[]>([]);
  readonly current = signal<OpenSource | null>(null);
  readonly search = signal<Search>({});
  /** Counts the openings, so that a slow one does not replace a later one. */
  private openings = 0;

  constructor(private readonly deps: Dependencies) {}

  async open(wanted?: string): Promise<void> {
    const { main } = this.deps;
    const opening = ++this.openings;
    const show = (source: OpenSource): void => {
      if (opening === this.openings) this.current.value = source;
    };
    const { references, chosen } = await main.ask('listReferences', undefined);
    if (opening !== this.openings) return;
    const last = this.current.peek();
    const id = wanted ?? references.find((other) => other.id === last?.id)?.id ?? chosen;
    batch(() => {
      this.references.value = references;
      // Each source has its own rule sets.
      if (last?.id !== id) this.search.value = { ...this.search.peek(), rules: undefined };
      if (last?.id !== id || last.state === 'failed') show({ id, state: 'opening' });
    });
    try {
      const contents = await main.ask('openSource', id);
      if (contents || id === OWN_GAMES) show({ id, state: 'open', contents });
      else show({ id, state: 'failed', problem: phrase('explorer.cancelled') });
    } catch (error) {
      show({ id, state: 'failed', problem: explain(error) });
    }
  }

  async add(): Promise<void> {
    const id = await this.deps.main.ask('addReference', undefined);
    if (id !== null) await this.open(id);
  }

  /** Shows a reference beside an empty board. */
  show({ id, game: gameId }: Reference): void {
    const { navigation } = this.deps;
    const { game, explorer } = MODULES[gameId];
    const record = newRecord(game, { rules: game.readRules(explorer?.rules), seed: 0 });
    const back = navigation.here.screen === 'study' ? navigation.here : undefined;
    this.current.value = { id, state: 'opening' };
    this.search.value = {};
    navigation.go({ screen: 'study', record, position: 0, explores: true, back });
  }

  async remove({ id, name }: Reference): Promise<void> {
    const { main, toasts } = this.deps;
    const removed = main.ask('removeReference', id);
    await Promise.all([removed, this.open()]);
    toasts.remark(phrase('explorer.removed', { name }));
  }

  async setEncoding({ id }: Reference, encoding: string | undefined): Promise<void> {
    await this.deps.main.ask('setReferenceEncoding', { id, encoding });
    await this.open(id);
  }

  explore(game: GameId, source: string, query: Query): Promise<Answer> {
    if (source === OWN_GAMES) dependOn(this.deps.library.revision);
    return this.deps.main.ask('explore', { game, source, query });
  }

  async openGame(source: string, number: number, position: Position): Promise<void> {
    const { main, navigation, toasts } = this.deps;
    const { here } = navigation;
    const { warning, ...found } = await main.ask('openFoundGame', { source, number, position });
    navigation.go({
      screen: 'study',
      ...found,
      back: here.screen === 'study' ? { ...here, explores: true } : here,
    });
    if (warning) toasts.notice(warning);
  }
}
