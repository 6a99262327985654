import { signal } from '@preact/signals';
import type { Answer, ExploredMove, ListedGame, Position, Query, Search } from '#shared/core/explorer';
import { readPoint } from '#shared/core/grid';
import { gomoku } from '#shared/gomoku/rules/game';
import { isInOpening, stepProgress } from '#shared/gomoku/rules/position';
import { abortableEffect } from '../../../platform/abort';
import type { ExplorerSources } from '../../contract';
import { legalPoint, type Feedback } from '../input/legal-point';
import type { Study } from '../study/study';

/** Rarer moves would only crowd the board. */
const MIN_LABELLED_PERCENT = 2;

export type ExploredStudy = Pick<Study, 'shown' | 'play'>;

export interface PointLabel {
  cell: number;
  text: string;
}

/** An answer, with the question that it is for. */
interface Result {
  source: string;
  query: Query;
  answer: Answer;
}

/** What the explorer knows about the position on the analysis board. */
export class Explorer {
  /** The last answer stays until the next has come, so that the panel does not flicker. */
  readonly result = signal<Result | null>(null);

  constructor(
    private readonly sources: ExplorerSources,
    private readonly study: ExploredStudy,
  ) {}

  /** For the board: a library's labels, or the share of the games that went on with each move, in percent. */
  get labels(): PointLabel[] {
    const result = this.result.value;
    if (!result || !this.isAboutBoard(result)) return [];
    const { answer, query } = result;
    const texts =
      answer.kind === 'library'
        ? answer.moves.map(({ move, label }) => ({ move, text: label || '•' }))
        : answer.moves.flatMap(({ move, games }) => {
            const percent = Math.round((100 * games) / answer.total.games);
            return percent < MIN_LABELLED_PERCENT ? [] : { move, text: String(percent) };
          });
    return texts.flatMap(({ move, text }) =>
      move === 'pass' ? [] : { cell: readPoint(move, query.position.size), text },
    );
  }

  /** Answers for each position, source and search, until the function that it returns is called. */
  follow(): () => void {
    const { sources } = this;
    void sources.open();
    return abortableEffect(async (signal) => {
      const source = sources.current.value;
      if (source?.state !== 'open' || source.id !== this.result.peek()?.source) this.result.value = null;
      if (source?.state !== 'open') return;
      const query = { position: this.position, search: sources.search.value, from: 0 };
      const answer = await sources.explore(gomoku.id, source.id, query);
      if (!signal.aborted)
        this.result.value = { source: source.id, query, answer: this.keepingPages(answer, query) };
    });
  }

  changeSearch(change: Search): void {
    const { search } = this.sources;
    search.value = { ...search.value, ...change };
  }

  /**
   * Returns whether it was played. The second click of a double click may come before the next answer, and is then
   * ignored. A tournament opening may refuse the move, or have offered only one of its twins.
   */
  play(feedback: Feedback, { move, twins }: ExploredMove): boolean {
    const result = this.result.value;
    if (!result || !this.isAboutBoard(result)) return false;
    const { state } = this.study.shown.value;
    const cells = move === 'pass' ? [] : [move, ...twins].map((point) => readPoint(point, state.rules.size));
    const offered = cells.find((cell) => stepProgress(state)?.offers.includes(cell));
    const played =
      move !== 'pass' && isInOpening(state) ? legalPoint(feedback, state, offered ?? cells[0]) : move;
    if (played) this.study.play(played);
    return played !== null;
  }

  async listMoreGames(): Promise<void> {
    const result = this.result.value;
    if (result?.answer.kind !== 'collection') return;
    const { source, query, answer } = result;
    const more = await this.sources.explore(gomoku.id, source, { ...query, from: answer.games.length });
    if (this.result.value === result && more.kind === 'collection')
      this.result.value = { ...result, answer: { ...answer, games: [...answer.games, ...more.games] } };
  }

  async openGame({ number }: ListedGame): Promise<void> {
    const result = this.result.value;
    if (result) await this.sources.openGame(result.source, number, result.query.position);
  }

  private get position(): Position {
    const { rules, board, toMove } = this.study.shown.value.state;
    return { size: rules.size, board: [...board], toMove };
  }

  private isAboutBoard({ query }: Result): boolean {
    return JSON.stringify(query.position) === JSON.stringify(this.position);
  }

  /** Saving a study asks the same question again, which must not fold up a list that the player has lengthened. */
  private keepingPages(answer: Answer, query: Query): Answer {
    const last = this.result.value;
    if (last?.answer.kind !== 'collection' || answer.kind !== 'collection') return answer;
    const firstPage = { ...last.answer, games: last.answer.games.slice(0, answer.games.length) };
    return JSON.stringify([last.query, firstPage]) === JSON.stringify([query, answer]) ? last.answer : answer;
  }
}
