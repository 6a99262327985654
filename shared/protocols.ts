import type { GameId } from './core/game';
import type { Control, Protocol } from './core/thinking';
import { Gomocup } from './gomoku/engine/gomocup';

export interface ProtocolOptions {
  version: string;
  /** The time for a move, where the protocol does not give it. */
  ms?: number | undefined;
}

export const PROTOCOLS: Partial<Record<GameId, (control: Control, options: ProtocolOptions) => Protocol>> = {
  gomoku: (control, { version }) => new Gomocup(control, version),
};
