import type { Game, GameTypes, LeaderboardKey } from '../core/game';
import type { Highlight } from '../core/judge';
import { MAX_MOVES } from '../core/limits';
import type { Meta, Note } from '../core/meta';
import type { GameRecord } from '../core/record';
import { Session, type SessionView } from '../core/session';
import { withDefaultName } from '../core/summary';
import { EditHistory } from './edit-history';
import type { MatchStatus, StoredResult } from './match-events';
import { MatchReporter } from './match-reporter';
import type { MatchRules } from './match-rules';
import { personsTurns } from './persons-turns';
import { STANDARD, type MatchPolicy } from './policy';

/** A longer wait between two moves is a break, and does not count as time played. */
const LONGEST_THOUGHT_MS = 60_000;

/** Whether a match is new, follows straight on another, or was begun earlier. */
export type Arrival = 'new' | 'again' | 'continued';

export interface MatchOptions {
  /** In milliseconds, from any origin. */
  now(): number;
  newId(): string;
  arrival?: Arrival;
  /** Replaces the game's own. */
  policy?: MatchPolicy;
}

/** An ending that was stored and then undone. */
interface UndoneEnding<T extends GameTypes> {
  session: Session<T>;
  position: number;
  meta: Meta;
  stored: StoredResult | null;
}

/** A game being played. It knows nothing of windows or files: saving, scoring and the screen all subscribe to it. */
export class Match<T extends GameTypes = GameTypes> extends MatchReporter<T> {
  readonly game: Game<T>;
  readonly policy: MatchPolicy;
  readonly arrival: Arrival;
  private current: Session<T>;
  private readonly edits = new EditHistory<Session<T>>();
  private undoneEnding: UndoneEnding<T> | null = null;
  private lastMoveAt: number | null = null;
  private lastTurns: number;
  private changes = 0;

  constructor(
    private readonly rules: MatchRules<T>,
    record: GameRecord<T>,
    private readonly options: MatchOptions,
  ) {
    super();
    this.game = rules.game;
    this.policy = options.policy ?? rules.policyFor?.(record.rules) ?? STANDARD;
    this.arrival = options.arrival ?? 'continued';
    this.current = new Session(rules.game, record);
    this.lastTurns = this.game.turns(this.state);
    this.updateStatus(this.sessionStatus());
  }

  get session(): SessionView<T> {
    return this.current;
  }

  get state(): T['state'] {
    return this.current.state;
  }

  /** Counts the changes of state, apart from ticks of the clock in which nothing happened. */
  get revision(): number {
    return this.changes;
  }

  get leaderboardKey(): LeaderboardKey {
    return this.game.leaderboardKey(this.current.origin.rules, this.current.meta);
  }

  /** Each player's wins, where this round has ended and another is to follow. */
  get winsToCarry(): number[] | null {
    return this.game.winsToCarry?.(this.state, this.current.meta) ?? null;
  }

  /** Whether the player has begun something that giving up would end. A daily or a later round counts from its start. */
  get isUnderWay(): boolean {
    const { isOver, origin, meta, position } = this.current;
    if (isOver) return false;
    if (origin.start ?? meta.daily ?? meta.wins) return true;
    return (
      this.game.turns(this.state) > 0 &&
      (personsTurns(this.game, this.current)?.some((turn) => turn < position) ?? true)
    );
  }

  get canResign(): boolean {
    return this.game.resignation !== undefined && personsTurns(this.game, this.current)?.length !== 0;
  }

  play(move: T['move'], note?: Note): void {
    const events = this.current.play(move, note);
    this.countTime();
    this.edits.setFuture([]);
    this.undoneEnding = null;
    this.afterMoves(events, false);
    if (this.current.position === MAX_MOVES - 1) this.resignAtLimit();
  }

  /** Takes a turn back or, at the start of the record, an edit. */
  undo(): void {
    if (!this.status.canUndo) return;
    const { current } = this;
    this.setWatching(false);
    if (current.canUndo) this.rewind(this.rules.undoTarget?.(current) ?? current.position - 1);
    else this.switchTo(this.edits.undo(current));
  }

  redo(): void {
    if (!this.status.canRedo) return;
    const { current } = this;
    if (!this.canRedoTurn()) {
      this.switchTo(this.edits.redo(current));
      return;
    }
    const target = this.rules.redoTarget?.(current) ?? current.position + 1;
    const events: T['event'][] = [];
    this.emit({ type: 'dirty', unchangedMoves: current.position });
    while (current.position < target) events.push(...current.redo());
    this.afterMoves(events, true);
  }

  /**
   * Replaces the position with the start of the first record. Redo then leads through its moves and the other records.
   * An edit that amends the previous one is undone together with it.
   */
  edit(records: readonly GameRecord<T>[], amends = false): void {
    const [first, ...rest] = records.map((record) => {
      const session = new Session(this.game, record);
      session.seek(0);
      return session;
    });
    if (amends) this.edits.setFuture(rest);
    else this.edits.push(this.current, rest);
    this.switchTo(first);
  }

  /** Goes back to an earlier move, which counts as help unless the policy ranks undo. */
  rewind(position: number): void {
    const { current } = this;
    const { isOver, meta } = current;
    if (isOver) {
      this.undoneEnding = {
        session: current,
        position: current.position,
        meta,
        stored: this.status.stored,
      };
      current.meta = this.metaOfBranch();
    } else if (this.policy.ranksUndo) current.meta = { ...meta, undone: true };
    else this.assist();
    current.seek(position);
    this.forgetTurnTime();
    this.emit({ type: 'dirty', unchangedMoves: isOver ? 0 : position });
    this.publish([], true, { stored: null });
  }

  /** Marks a game in progress as played with help, which takes it out of the score tables. */
  assist(extra: Meta = {}): void {
    const { current } = this;
    if (current.isOver) return;
    current.meta = { ...current.meta, ...extra, assisted: true };
    this.emit({ type: 'dirty', unchangedMoves: current.position });
    this.updateStatus({ isAssisted: true });
  }

  askForHint(): void {
    if (this.status.isOver || this.status.isWatching) return;
    this.assist();
    this.updateStatus({ wantsHint: true });
  }

  nudge(highlights: readonly Highlight[]): void {
    this.updateStatus({ nudge: highlights });
  }

  setHeld(isHeld: boolean): void {
    if (isHeld === this.status.isHeld) return;
    this.updateStatus({ isHeld });
    this.emit({ type: 'handOver' });
  }

  toggleWatching(): void {
    if (this.status.isOver) return;
    this.assist({ watched: true });
    this.setWatching(!this.status.isWatching);
  }

  /** Before the first move this only chooses a colour, and does not count as help. */
  swapSeats(): void {
    this.replacePlayers(this.current.meta.players?.toReversed());
  }

  /** After the first move this counts as help. */
  replacePlayers(players: Meta['players']): void {
    const { current } = this;
    current.meta = { ...current.meta, players };
    if (current.canUndo) this.assist();
    this.publish([], true);
  }

  /** Ends the game as given up by the player, and with it any further rounds. It needs `canResign`. */
  resign(): void {
    const { current, game } = this;
    // If the computer is to move, the resignation would be its own, so the player's last move is taken back.
    const position = personsTurns(this.game, this.current)?.at(-1) ?? current.position;
    if (position < current.position) {
      current.seek(position);
      this.emit({ type: 'dirty', unchangedMoves: position });
    }
    if (!game.resignation) return;
    const move = game.resignation(this.state);
    const resigned = game.clone(this.state);
    game.play(resigned, move, null);
    if (game.winsToCarry?.(resigned, current.meta)) current.meta = { ...current.meta, forfeited: true };
    this.afterMoves(current.play(move), true);
  }

  /** Notes the time spent on the move that is still to come, so that continuing the game does not refund it. */
  noteTurnTime(turnMs: number): void {
    this.current.meta = { ...this.current.meta, turnMs };
    this.emit({ type: 'dirty', unchangedMoves: this.current.position });
  }

  /** Puts the date on the game, and the player's name if it has none, and returns the record to store. */
  sign(name: string, date: string): GameRecord<T> {
    this.current.meta = { ...withDefaultName(this.current.meta, name), date };
    return this.current.toRecord();
  }

  /** Takes the result of storing a record. It is ignored if an undo has begun another record since. */
  setStored(recordId: string | undefined, stored: StoredResult): void {
    if (recordId === this.current.meta.id) this.updateStatus({ stored });
  }

  private afterMoves(events: T['event'][], isJump: boolean): void {
    const { current, undoneEnding } = this;
    this.forgetTurnTime();
    this.emit({ type: 'dirty', unchangedMoves: current.position - 1 });
    if (undoneEnding?.session === current && undoneEnding.position === current.position) {
      current.meta = undoneEnding.meta;
      this.emit({ type: 'endRestored' });
      this.publish(events, isJump, { stored: undoneEnding.stored });
      return;
    }
    if (current.isOver && !this.status.isOver) this.emit({ type: 'end' });
    this.publish(events, isJump);
  }

  /** A longer record could not be opened again. */
  private resignAtLimit(): void {
    if (this.current.isOver || !this.canResign) return;
    this.emit({ type: 'moveLimit' });
    this.resign();
  }

  private switchTo(session: Session<T>): void {
    session.meta = this.metaOfBranch();
    this.current = session;
    this.emit({ type: 'dirty', unchangedMoves: 0 });
    this.publish([], true, { stored: null });
  }

  /** An ended game is already stored under its id, so a branch from it needs another. */
  private metaOfBranch(): Meta {
    const { meta, isOver } = this.current;
    const mark = this.policy.ranksUndo ? { undone: true } : { assisted: true };
    return { ...meta, ...mark, ...(isOver && { id: this.options.newId(), branchOf: meta.id }) };
  }

  private forgetTurnTime(): void {
    const { current } = this;
    if (current.meta.turnMs !== undefined) current.meta = { ...current.meta, turnMs: undefined };
  }

  private countTime(): void {
    if (this.game.realTime) return;
    const now = this.options.now();
    const spent = Math.round(Math.min(now - (this.lastMoveAt ?? now), LONGEST_THOUGHT_MS));
    this.lastMoveAt = now;
    this.current.meta = { ...this.current.meta, ms: (this.current.meta.ms ?? 0) + spent };
  }

  /** In a real-time game, moves that end no turn, such as the last key's release, are not worth a redo. */
  private canRedoTurn(): boolean {
    const { canRedo, turnsAtEnd } = this.current;
    return canRedo && (!this.game.realTime || turnsAtEnd > this.game.turns(this.state));
  }

  private setWatching(isWatching: boolean): void {
    if (isWatching === this.status.isWatching) return;
    this.updateStatus({ isWatching });
    this.emit({ type: 'handOver' });
  }

  private sessionStatus(): Pick<MatchStatus, 'isOver' | 'isAssisted' | 'isUndone' | 'canUndo' | 'canRedo'> {
    const { current, edits, policy } = this;
    // The opening of a daily challenge is not the player's to take back.
    const first = current.meta.daily ? (current.meta.given ?? 0) : 0;
    return {
      isOver: current.isOver,
      isAssisted: current.meta.assisted === true,
      isUndone: current.meta.undone === true,
      canUndo: policy.canUndo && (current.position > first || edits.canUndo),
      canRedo: policy.canUndo && (this.canRedoTurn() || edits.canRedo),
    };
  }

  private publish(events: T['event'][], isJump: boolean, extra: Partial<MatchStatus> = {}): void {
    const turns = this.game.turns(this.state);
    // Only in real time can a move leave the decision open. A swap ends one, though it is not counted as a turn.
    const isSameTurn = this.game.realTime && !isJump && turns === this.lastTurns && !this.current.isOver;
    this.lastTurns = turns;
    if (isJump || events.length > 0 || !this.game.realTime) this.changes++;
    this.updateStatus({
      ...this.sessionStatus(),
      ...(!isSameTurn && { wantsHint: false, nudge: null }),
      ...extra,
    });
    this.emit({ type: 'change', events, isJump });
  }
}
