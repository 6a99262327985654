// An outside engine is another author's program that the player has added. The main process runs it, and a game
// supplies the client that speaks its protocol.
import * as v from 'valibot';
import type { GameId } from './game';
import type { Player } from './meta';
import { integer } from './parse';

/** The times for a move that the player can choose from, in milliseconds. */
export const THINKING_TIMES = [200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000] as const;
export const thinkingTimeSchema = v.picklist(THINKING_TIMES);
export type ThinkingTime = v.InferOutput<typeof thinkingTimeSchema>;

/** All that the window knows of an engine. */
export interface OutsideEngine {
  id: string;
  game: GameId;
  /** No two engines share one, since records name their engine by it. */
  name: string;
  version: string;
  ms: ThinkingTime;
}

/** What the window asks. It holds no text that could reach the program. */
export const questionSchema = v.strictObject({
  /** The game's client validates it. */
  position: v.unknown(),
  clock: v.nullable(v.strictObject({ totalMs: integer(1, 2 ** 31 - 1), leftMs: integer(0, 2 ** 31 - 1) })),
  wantsAnalysis: v.boolean(),
});
export type Question = v.InferOutput<typeof questionSchema>;

/** A running program, as lines of text. Lines that come while nobody reads are dropped. */
export interface EngineChannel {
  readonly isRunning: boolean;
  send(...lines: string[]): void;
  /**
   * Passes each line to `take`, until that returns a value. Resolves to undefined when the time is up or another
   * read begins, and rejects with a `Problem` when the program ends.
   */
  read<Value>(ms: number, take: (line: string) => Value | undefined): Promise<Value | undefined>;
  /** Sends the protocol's last word, and kills a program that does not obey it. */
  end(lastWord: string): void;
}

export interface ThinkingControl {
  ms: number;
  signal: AbortSignal;
  onProgress: (progress: unknown) => void;
}

/** Takes one request at a time. It starts the program when it needs it, and again after a failure. */
export interface EngineClient {
  /** Checks that the program speaks the protocol. A name or version that it does not give is empty. */
  identify(): Promise<{ name: string; version: string }>;
  /** Resolves to null if the signal aborts. */
  think(question: Question, control: ThinkingControl): Promise<unknown>;
  end(): void;
}

export type CreateClient = (launch: () => EngineChannel) => EngineClient;

/** A level makes it the computer to all that reads a record. The first release knows none above 8. */
export function outsidePlayer(name: string): Player {
  return { name, level: 8, outside: true };
}

/** Undefined for a person and for the built-in engine. */
export function outsideNameOf(player: Player | undefined): string | undefined {
  return player?.outside === true && player.level !== undefined ? player.name : undefined;
}

/** The name of the outside engine among some players, if there is one. */
export function outsideNameIn(players: readonly Player[] = []): string | undefined {
  return players.map(outsideNameOf).find((name) => name !== undefined);
}
