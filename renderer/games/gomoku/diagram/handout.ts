import { signal, type Signal } from '@preact/signals';
import { occasionOf, type Notes } from '#shared/core/meta';
import { explain, Problem } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import { mainLine, toTree } from '#shared/core/tree';
import type { DiagramOptions, PictureFormat } from '#shared/diagram/options';
import { writeFullMoveList } from '#shared/gomoku/formats/move-list';
import { writeSgf } from '#shared/gomoku/formats/sgf-writer';
import { gomoku } from '#shared/gomoku/rules/game';
import { begin, play, type GomokuTypes } from '#shared/gomoku/rules/position';
import { phrase, type Phrase } from '#shared/text/phrase';
import { abortableEffect } from '../../../platform/abort';
import type { Exporter } from '../../../platform/exporter';

type GomokuRecord = GameRecord<GomokuTypes>;
type Choices = { [Name in keyof DiagramOptions]-?: NonNullable<DiagramOptions[Name]> };

/** The line that leads through some moves and goes on as the main one, as far as it is legal, with its counts of moves. */
function lineThrough(
  whole: GomokuRecord,
  moves: readonly unknown[],
): { line: GomokuRecord; here: number; length: number } {
  const nodes = [toTree(whole)];
  for (const move of moves)
    nodes.push(...nodes[nodes.length - 1].children.filter((child) => child.move === move).slice(0, 1));
  nodes.push(...mainLine(nodes[nodes.length - 1]));
  const state = begin(whole);
  const [played, notes] = [[] as string[], { 0: { sgf: nodes[0].note.sgf } } as Notes];
  let here = 0;
  try {
    for (const { move, note } of nodes.slice(1)) {
      const read = gomoku.readMove(move);
      play(state, read, null);
      notes[played.push(read)] = { sgf: note.sgf };
      if (played.length <= moves.length) here = state.turns;
    }
  } catch (error) {
    // A variation from a file may hold an illegal move.
    if (!(error instanceof Problem)) throw error;
  }
  // A stated result is that of the main line.
  const meta = played.join() === whole.moves.join() ? whole.meta : { ...whole.meta, result: undefined };
  return { line: { ...whole, meta, moves: played, notes }, here, length: state.turns };
}

/** A diagram that is being prepared, with its preview and the ways to take it out of the app. */
export class Handout {
  readonly choices: Signal<Choices>;
  readonly preview = signal<{ svg: string; missing: string } | null>(null);
  /** What was last done, or went wrong. A toast would be hidden behind the dialog. */
  readonly report = signal<Phrase | null>(null);
  /** The number of the line's last move. */
  readonly length: number;
  private readonly line: GomokuRecord;

  /** `moves` lead to the position in view. */
  constructor(
    private readonly exporter: Exporter,
    private readonly whole: GomokuRecord,
    moves: readonly unknown[],
  ) {
    const { line, here, length } = lineThrough(whole, moves);
    const { meta } = whole;
    const isGame = occasionOf(meta).event !== null || meta.players?.some(({ name }) => name);
    [this.line, this.length] = [line, length];
    this.choices = signal({
      print: false,
      move: here,
      from: 1,
      gameNumbers: false,
      caption: isGame ? 'game' : 'turn',
      title: '',
    });
  }

  choose(change: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...change };
    this.report.value = null;
  }

  /** Keeps `preview` up to date until the function that it returns is called. */
  watch(): () => void {
    let last = Promise.resolve();
    return abortableEffect((signal) => {
      const { request } = this;
      // One request at a time, so that a dragged slider builds no queue.
      return (last = last.then(() =>
        this.attempt(async () => {
          if (!signal.aborted) this.preview.value = await this.exporter.previewDiagram(request);
        }),
      ));
    });
  }

  copyPicture(): Promise<void> {
    return this.attempt(async () => {
      await this.exporter.copyDiagram(this.request);
      this.report.value = phrase('diagram.copied');
    });
  }

  savePicture(format: PictureFormat): Promise<void> {
    return this.save(() => this.exporter.saveDiagram({ ...this.request, format }));
  }

  /** The whole study: as a list of moves, or as SGF if it has set-up stones or notes. */
  copyMoves(): Promise<void> {
    const { whole } = this;
    return this.attempt(async () => {
      await this.exporter.copyText(whole.start || whole.notes ? writeSgf(whole) : writeFullMoveList(whole));
      this.report.value = phrase('study.copied');
    });
  }

  saveGame(): Promise<void> {
    return this.save(() => this.exporter.saveGame(this.whole));
  }

  private get request(): { record: GomokuRecord; options: DiagramOptions } {
    return { record: this.line, options: this.choices.value };
  }

  private save(write: () => Promise<string | null>): Promise<void> {
    return this.attempt(async () => {
      const file = await write();
      if (file)
        this.report.value = phrase(/\.(lib|psq|txt)$/i.test(file) ? 'diagram.savedInPart' : 'file.saved', {
          file,
        });
    });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.report.value = explain(error);
    }
  }
}
