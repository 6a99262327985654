import { signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import { Problem } from '#shared/core/problem';
import { titleOf } from '#shared/games';
import type { ProblemFile } from '#shared/ipc';
import { phrase, type Phrase } from '#shared/text/phrase';
import { MAX_PROBLEM_MEGABYTES, MAX_PROBLEMS, type ProblemSet } from '#shared/training/problem-sets';
import { PUZZLE_SETS } from '#shared/training/puzzle-sets';
import type { Puzzle, PuzzleTasks } from '#shared/training/puzzles';
import { ignoreAbort } from '../../platform/abort';
import type { Platform } from '../../platform/platform';
import type { TrainingStore } from './training-store';

interface Dependencies extends Pick<Platform, 'main' | 'engines' | 'modals' | 'toasts' | 'settings'> {
  training: TrainingStore;
}

/** Which puzzles are listed, and the loading and removing of the player's own sets. */
export class PuzzleShelf {
  /** The chapter that the player chose, by its index, or their own sets. Without a choice, the course shows where they have got to. */
  readonly chosen = signal<{ game: GameId; chapter: number | 'own' } | null>(null);
  readonly loading = signal<{ done: number; count: number } | null>(null);
  private controller = new AbortController();

  constructor(private readonly deps: Dependencies) {}

  /** Asks for a file. A problem that cannot be used is named, and the rest are kept. */
  async load(game: GameId): Promise<void> {
    const { main, modals, settings, toasts, training } = this.deps;
    const chosen = await main.ask('chooseProblems', undefined);
    const file = chosen && (await this.withRules(game, chosen));
    if (!file) return;
    const { profile } = settings;
    const posed = await this.pose(game, file).catch(ignoreAbort);
    if (!posed || profile !== settings.profile) return;
    const { puzzles, refusals } = posed;
    // Lines that share their first moves are stored whole, so a set can be much larger than its file.
    if (JSON.stringify(puzzles).length > MAX_PROBLEM_MEGABYTES * 2 ** 20)
      throw new Problem('problems.error.tooMany', { count: MAX_PROBLEMS, megabytes: MAX_PROBLEM_MEGABYTES });
    if (puzzles.length > 0) training.keepProblems({ id: file.id, game, name: file.name, puzzles });
    const title = phrase('problems.loaded', { count: puzzles.length, refused: refusals.length });
    if (refusals.length > 0) modals.open({ kind: 'list', title, lines: refusals });
    else toasts.remark(title);
  }

  cancel(): void {
    this.controller.abort();
  }

  async remove({ id, name }: ProblemSet): Promise<void> {
    const { modals, training } = this.deps;
    const text = phrase('problems.removeText', { name });
    if (
      await modals.confirm({
        title: 'problems.removeTitle',
        text,
        agree: 'problems.remove',
        refuse: 'action.cancel',
      })
    )
      training.removeProblems(id);
  }

  /** A solution depends on the rules, so they are asked for where the file names none. Null if the player cancels. */
  private async withRules(game: GameId, file: ProblemFile): Promise<ProblemFile | null> {
    const { likelyRules } = PUZZLE_SETS[game];
    const unnamed = file.games.filter((read) => 'record' in read && read.record.meta.rulesAssumed === true);
    if (!likelyRules || unnamed.length === 0) return file;
    const answer = await this.deps.modals.ask({
      title: 'problems.rulesTitle',
      text: phrase('problems.rulesText', { count: unnamed.length }),
      agree: likelyRules.agree.label,
      other: likelyRules.other.label,
      refuse: 'action.cancel',
    });
    if (answer === 'refuse') return null;
    const { name } = likelyRules[answer];
    const games = file.games.map((read) =>
      'record' in read && unnamed.includes(read)
        ? { ...read, record: { ...read.record, rules: { ...read.record.rules, name } } }
        : read,
    );
    return { ...file, games };
  }

  private async pose(
    game: GameId,
    { games }: ProblemFile,
  ): Promise<{ puzzles: Puzzle[]; refusals: Phrase[] }> {
    const run = this.deps.engines.of<PuzzleTasks>(game);
    const { signal: stop } = (this.controller = new AbortController());
    const [puzzles, refusals] = [[] as Puzzle[], [] as Phrase[]];
    try {
      for (const [index, read] of games.entries()) {
        this.loading.value = { done: index, count: games.length };
        const refuse = (cause: Phrase, title = ''): number =>
          refusals.push(
            phrase('problems.error.leftOut', { number: index + 1, title: title ? ` (${title})` : '', cause }),
          );
        if ('problem' in read) refuse(read.problem);
        else if (read.record.game !== game)
          refuse(phrase('problems.error.game', { game: titleOf(read.record.game) }));
        else {
          const posed = await run('pose', read.record, stop);
          if ('problem' in posed) refuse(posed.problem, posed.title);
          else puzzles.push({ id: read.id, ...posed.puzzle });
        }
      }
    } finally {
      this.loading.value = null;
    }
    return { puzzles, refusals };
  }
}
