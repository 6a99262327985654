import type { Key } from '#shared/blocks/moves';
import type { BlocksTypes } from '#shared/blocks/well';
import { playSound } from '../../audio/sounds';
import { keyLabel } from '../../input/key-labels';
import { ask } from '../../shell/bridge';
import type { Match } from '../../shell/match';
import { playAgain } from '../../shell/matches';
import { learn, t } from '../../shell/preferences';
import type { Pen, Scene } from '../../stage/pen';
import { stage } from '../../stage/stage';
import { bindingsFor, controlOf } from './bindings';
import { Driver } from './driver';
import type { BlocksView, Cover } from './view';

const FIRST_BEAT_MS = 450;
const RESTART_BEAT_MS = 200;
const RESTART_HOLD_MS = 350;

/** Decides what an input means in each phase of a match, and runs the match's clock as the stage draws it. */
export class Controller implements Scene {
  readonly driver: Driver;
  /** The game key behind each input that is down. Two inputs may hold one key. */
  private readonly held = new Map<string, { seat: number; key: Key }>();
  private restart: { input: string; timer: number } | null = null;

  constructor(
    private readonly match: Match<BlocksTypes>,
    private readonly view: BlocksView,
  ) {
    this.driver = new Driver(match);
    if (match.arrival !== 'continued')
      this.driver.countDown(performance.now(), match.arrival === 'new' ? FIRST_BEAT_MS : RESTART_BEAT_MS);
    match.arrival = 'continued';
  }

  draw(pen: Pen, now: number): boolean {
    const { driver, view } = this;
    driver.frame(now);
    const cover = this.cover();
    if (cover.kind === 'countdown' && (view.cover.kind !== 'countdown' || view.cover.count !== cover.count))
      playSound('count');
    view.cover = cover;
    return view.draw(pen, now) || cover.kind === 'none' || cover.kind === 'countdown';
  }

  pause(): void {
    this.held.clear();
    this.cancelRestart();
    this.driver.pause();
    this.match.saveNow();
    stage.requestFrame();
  }

  togglePause(): void {
    if (this.driver.phase.value !== 'paused') this.pause();
    else {
      this.held.clear();
      this.driver.resume(performance.now());
      stage.requestFrame();
    }
  }

  /** Returns whether the input meant anything. */
  press(input: string, at: number): boolean {
    if (this.pressAtRest(input)) return true;
    const { rules } = this.match.state;
    return bindingsFor(rules).some((bindings, seat) => {
      const control = controlOf(rules, bindings, input);
      if (!control) return false;
      if (control === 'pause') this.togglePause();
      else if (control === 'restart') {
        this.restart ??= { input, timer: window.setTimeout(() => this.restartNow(), RESTART_HOLD_MS) };
        return true;
      } else {
        if (this.isAtRest) return true;
        this.held.set(input, { seat, key: control });
        this.driver.key(seat, control, true, at);
      }
      learn(`blocks.${control}`);
      return true;
    });
  }

  release(input: string, at: number): void {
    if (this.restart?.input === input) this.cancelRestart();
    const released = this.held.get(input);
    if (!released) return;
    this.held.delete(input);
    const { seat, key } = released;
    if (![...this.held.values()].some((other) => other.seat === seat && other.key === key))
      this.driver.key(seat, key, false, at);
  }

  private get isAtRest(): boolean {
    return this.driver.phase.value === 'paused' || this.driver.phase.value === 'over';
  }

  /** The keys that work only while paused or after the end. */
  private pressAtRest(input: string): boolean {
    if (!this.isAtRest) return false;
    const isOver = this.driver.phase.value === 'over';
    if (input === 'KeyQ') void ask('quit', undefined);
    else if (isOver && input === 'KeyS') playAgain(this.match);
    else if (!isOver && input === 'KeyC') this.togglePause();
    else if (!isOver && input === 'Escape' && this.match.state.rules.name === 'wide') this.driver.resign();
    else return false;
    return true;
  }

  private restartNow(): void {
    learn('blocks.restart');
    playAgain(this.match);
  }

  private cancelRestart(): void {
    clearTimeout(this.restart?.timer);
    this.restart = null;
  }

  private cover(): Cover {
    const phase = this.driver.phase.value;
    if (phase === 'running') return { kind: 'none' };
    if (phase === 'countdown') return { kind: 'countdown', count: this.driver.count };
    const { rules } = this.match.state;
    const quit = t('blocks.cover.quit', { key: keyLabel('KeyQ') });
    if (phase === 'over')
      return { kind: 'ended', lines: [t('blocks.cover.again', { key: keyLabel('KeyS') }), quit] };
    const resume = t('blocks.cover.resume', { key: keyLabel(bindingsFor(rules)[0].pause.at(0) ?? 'KeyC') });
    return {
      kind: 'paused',
      lines: [
        resume,
        ...(rules.name === 'wide' ? [t('blocks.cover.endRound', { key: keyLabel('Escape') })] : []),
        quit,
      ],
    };
  }
}
