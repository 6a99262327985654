import { signal } from '@preact/signals';
import type { Step } from '#shared/core/judge';
import { readRecord, replay, type GameRecord } from '#shared/core/record';
import { GAMES, reviewRulesOf } from '#shared/games';
import type { Explanation } from '#shared/review/review';
import type { Phrase } from '#shared/text/phrase';
import type { Mark, View } from '../../games/contract';
import type { Scene, SpritePainter } from '../../platform/stage/sprite-painter';

/** How long a step stays in view. One with words, and the end of a line, stay longer. */
const STEP_MS = { plain: 900, withNote: 1900, last: 2400 };

export type LineName = 'played' | 'better';

/** A line after some of its steps. */
interface Frame {
  line: LineName;
  steps: number;
}

export function marksOf({ played, better }: Pick<Explanation, 'played' | 'better'>): Mark[] {
  const isSame = JSON.stringify(played) === JSON.stringify(better);
  return [{ kind: 'played', turn: played }, ...(isSame ? [] : [{ kind: 'better' as const, turn: better }])];
}

/** Plays out a mistake's lines on a board, step by step. */
export class Demonstration implements Scene {
  readonly lines: Record<LineName, readonly Step[]>;
  readonly isPlaying = signal(false);
  private readonly index = signal(0);
  private readonly frames: Frame[];
  private readonly before: GameRecord;
  private readonly view: View;
  private nextAt = 0;

  constructor(
    private readonly explanation: Explanation,
    createView: (record: GameRecord) => View,
    readonly lineNames: readonly LineName[] = ['played', 'better'],
  ) {
    const { played, better, punishment, line } = explanation;
    // Release 1 stored no lines.
    this.lines = {
      played: punishment.length > 0 ? punishment : [{ turn: played }],
      better: line.length > 0 ? line : [{ turn: better }],
    };
    this.frames = lineNames.flatMap((name) =>
      Array.from({ length: this.lines[name].length + 1 }, (_, steps) => ({ line: name, steps })),
    );
    this.before = readRecord(explanation.before, GAMES);
    this.view = createView(this.before);
    this.view.set({
      state: this.stateAfter([]),
      marks: marksOf(explanation),
      highlights: explanation.focus,
      hidesFigures: true,
    });
  }

  get frame(): Frame {
    return this.frames[this.index.value];
  }

  get note(): Phrase | undefined {
    const { line, steps } = this.frame;
    return this.lines[line].slice(0, steps).at(-1)?.note;
  }

  canStep(direction: 1 | -1): boolean {
    return Object.hasOwn(this.frames, this.index.value + direction);
  }

  step(direction: 1 | -1): void {
    this.isPlaying.value = false;
    if (this.canStep(direction)) this.show(this.index.value + direction, direction > 0);
  }

  /** Plays on from a step of a line, by default from the very start. */
  play(line: LineName = this.lineNames[0], steps = 0): void {
    this.isPlaying.value = true;
    this.show(this.frames.findIndex((frame) => frame.line === line) + steps, true);
  }

  togglePlaying(): void {
    if (this.isPlaying.value) this.isPlaying.value = false;
    else if (this.canStep(1)) {
      this.isPlaying.value = true;
      this.show(this.index.value + 1, true);
    } else this.play();
  }

  update(now: number): boolean {
    if (this.isPlaying.value && now >= this.nextAt) this.show(this.index.value + 1, true);
    return this.isPlaying.value;
  }

  draw(painter: SpritePainter, now: number): boolean {
    return this.view.draw(painter, now);
  }

  private stateAfter(steps: readonly Step[], events: unknown[] | null = null): unknown {
    const { game } = this.before;
    const state = replay(GAMES[game], this.before);
    for (const step of steps)
      reviewRulesOf(game).playTurn(state, step.turn, step === steps.at(-1) ? events : null);
    return state;
  }

  private show(index: number, animates: boolean): void {
    const { line: kind, steps: count } = this.frames[index];
    const line = this.lines[kind];
    const steps = line.slice(0, count);
    const last = steps.at(-1);
    const events: unknown[] = [];
    // A view animates from the state that it last showed.
    if (last && animates) this.view.set({ state: this.stateAfter(steps.slice(0, -1)) });
    this.view.set({
      state: this.stateAfter(steps, animates ? events : null),
      events,
      marks: last
        ? steps.map(({ turn }, place) => ({ kind, turn, number: place + 1 }))
        : [{ kind, turn: line[0].turn }],
      highlights: last ? (last.highlights ?? []) : kind === 'better' ? this.explanation.focus : [],
    });
    this.index.value = index;
    this.nextAt =
      performance.now() + STEP_MS[count === line.length ? 'last' : last?.note ? 'withNote' : 'plain'];
    if (!this.canStep(1)) this.isPlaying.value = false;
  }
}
