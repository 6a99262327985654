import { NO_CELL } from '#shared/core/grid';
import type { Meta } from '#shared/core/meta';
import { gomoku } from '#shared/gomoku/rules/game';
import type { GomokuEvent, GomokuState } from '#shared/gomoku/rules/position';
import { BLACK } from '#shared/gomoku/rules/stones';
import { arpeggio, delayed, panOf, pentatonic, type Sound } from '../../../platform/audio/notes';
import { BASS, BELL, KNOCK, MARIMBA, PAD } from '../../../platform/audio/voices';
import { reachedAt } from '../view/ending';
import { SHELL, SLATE, ZITHER } from './voices';

/** Between the last stone and the chord that gives the outcome. */
const VERDICT_GAP = 0.16;

const VERDICTS: Record<'won' | 'lost' | 'draw', Sound> = {
  won: [
    ...arpeggio({ voice: ZITHER, db: -18 }, [60, 67, 76], 0.03),
    ...arpeggio({ voice: PAD, db: -26 }, [60, 64], 0),
    { voice: BELL, pitch: 84, db: -17, delay: 0.1 },
    { voice: BASS, pitch: 48, db: -19 },
  ],
  lost: [
    ...arpeggio({ voice: ZITHER, db: -16 }, [60, 57, 52], 0.13),
    { voice: BASS, pitch: 45, db: -18, delay: 0.26 },
  ],
  // Open fifths, which are neither major nor minor.
  draw: [...arpeggio({ voice: ZITHER, db: -14 }, [62, 69, 62], 0.2), { voice: BASS, pitch: 50, db: -22 }],
};

/** A board sounds deeper in its middle than at its edge. */
export function stoneSound({ cell, stone }: GomokuEvent, size: number): Sound {
  const [pan, down] = [panOf(cell % size, size), panOf(Math.floor(cell / size), size)];
  const pitch = 2.5 * Math.max(Math.abs(pan), Math.abs(down)) - 1;
  return [{ voice: stone === BLACK ? SLATE : SHELL, db: -8.5, pan, pitch }];
}

/** The sound of the stone that led to a position. A pass has none. */
export function lastStoneSound({ board, lastCell, lastWasPass, rules }: GomokuState): Sound {
  if (lastWasPass || lastCell === NO_CELL) return [];
  return stoneSound({ cell: lastCell, stone: board[lastCell] as GomokuEvent['stone'] }, rules.size);
}

/** A tick and a tock, with a note that climbs over the last three seconds. */
export function clockSound(secondsLeft: number): Sound {
  const tick = { voice: KNOCK, pitch: secondsLeft % 2 ? 7 : 11 };
  if (secondsLeft > 3) return [{ ...tick, db: -12.3 }];
  return [
    { ...tick, db: -16 },
    { voice: MARIMBA, pitch: pentatonic(10 - secondsLeft), db: -12.5 },
  ];
}

/** One string for each stone as the stroke reaches it: upwards for a win, and downwards for a loss. */
function traceSound(line: readonly number[], size: number, isLost: boolean): Sound {
  return line.map((cell, index) => ({
    voice: ZITHER,
    pitch: pentatonic(isLost ? 7 - index : 4 + index),
    db: -18,
    delay: reachedAt(index, line.length) / 1000,
    pan: panOf(cell % size, size),
  }));
}

export function soundOf(state: GomokuState, events: readonly GomokuEvent[], meta: Meta): Sound {
  const { ending, rules } = state;
  const stones = events.slice(-1).flatMap((event) => stoneSound(event, rules.size));
  if (!ending) return stones;
  const { tally } = gomoku.standing(state, meta);
  const trace = traceSound(ending.line ?? [], rules.size, tally === 'lost');
  const verdict = VERDICTS[tally === 'lost' || tally === 'draw' ? tally : 'won'];
  return [...stones, ...trace, ...delayed((trace.at(-1)?.delay ?? 0) + VERDICT_GAP, verdict)];
}
