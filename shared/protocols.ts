import { TetrisBot } from './blocks/engine/tbp';
import type { GameId } from './core/game';
import type { Control, Protocol } from './core/thinking';
import { Gomocup } from './gomoku/engine/gomocup';
import { linesProtocol } from './lines/engine/protocol';

export interface ProtocolOptions {
  version: string;
  /** The time for a move, where the protocol does not give it. */
  ms: number;
}

export const PROTOCOLS: Record<GameId, (control: Control, options: ProtocolOptions) => Protocol> = {
  blocks: (control, { ms, version }) => new TetrisBot(control, ms, version),
  gomoku: (control, { version }) => new Gomocup(control, version),
  lines: (control, { ms }) => linesProtocol(control, ms),
};
