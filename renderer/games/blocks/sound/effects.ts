import type { Clear } from '#shared/blocks/rules/scoring';
import {
  waitingRows,
  type BlocksEvent,
  type BlocksState,
  type LockEvent,
  type Well,
} from '#shared/blocks/rules/well';
import { arpeggio, delayed, panOf, pentatonic, type Note, type Sound } from '../../../platform/audio/notes';
import { SOUNDS } from '../../../platform/audio/sounds';
import { BASS, BELL, DRUM, MARIMBA, PAD, SHIMMER, SWISH } from '../../../platform/audio/voices';
import { TRACE_MS } from '../view/effects';
import { dangerOf } from '../view/frame';
import { CRUMBLE, GRIND, NUDGE, THUD, TIP } from './voices';

/** A combo raises a clear by a step of the scale each time, up to this many. */
const HIGHEST_COMBO = 8;
/** The steps of a clear's notes. Each row adds one. */
const CLEAR_STEPS = [3, 5, 7, 8, 10];
const NOTE_GAP = 0.05;

/** Two heartbeats under a semitone, as the stack comes near the top. */
export const WARNING: Sound = delayed(0.2, [
  ...arpeggio({ voice: DRUM, db: -14 }, [4, 2], 0.17),
  ...arpeggio({ voice: MARIMBA, db: -18 }, [65, 64], 0.17),
]);

const TOP_OUT: Sound = [
  { voice: DRUM, pitch: -2, db: -13, delay: 0.1 },
  ...arpeggio({ voice: CRUMBLE, db: -19, delay: 0.1 }, [-5, -9, -13], 0.16),
  ...delayed(0.3, SOUNDS.end),
];

const PERFECT_CLEAR: Sound = [
  ...arpeggio({ voice: BELL, db: -19, delay: 0.3 }, [72, 76, 79, 84, 88, 91, 96], 0.075),
  ...arpeggio({ voice: PAD, db: -23.5, delay: 0.1 }, [60, 64, 67, 76], 0),
  { voice: BASS, pitch: 48, db: -17, delay: 0.75 },
  { voice: SHIMMER, pitch: -3, db: -27, delay: 0.5 },
];

/** The height of the stack once the waiting garbage has risen. */
export function heightOf(well: Well): number {
  return well.field.stackHeight() + waitingRows(well);
}

export function isComputer({ rules }: BlocksState, seat: number): boolean {
  return seat > 0 && rules.opponent?.level !== undefined;
}

/** With two wells, each is on its own side. */
function panIn({ wells, spec }: BlocksState, seat: number, column: number): number {
  const within = Math.max(-1, Math.min(panOf(column, spec.width), 1));
  return wells.length > 1 ? 0.7 * panOf(seat, 2) + 0.3 * within : 0.7 * within;
}

/** More notes, then bass, then bells: the peak hardly grows, but the sound gets longer and fuller. */
function clearSound({ lines, spin, combo, backToBack, perfect }: Clear): Sound {
  const isSpin = spin === 'full';
  const isGreat = lines >= 4 || isSpin;
  const climb = Math.min(combo, HIGHEST_COMBO);
  const steps = CLEAR_STEPS.slice(0, isSpin ? undefined : Math.min(lines, 4)).map((step) => step + climb);
  const last = { step: steps[steps.length - 1], delay: (steps.length - 1) * NOTE_GAP };
  const bell = (stepsUp: number, delay: number, db: number): Note => ({
    voice: BELL,
    pitch: pentatonic(Math.min(last.step, 11) + stepsUp),
    delay: last.delay + delay,
    db,
  });
  return [
    { voice: CRUMBLE, pitch: -Math.min(lines, 4), db: -22 + Math.min(lines, 4) },
    ...arpeggio({ voice: MARIMBA, db: isGreat ? -15 : -13.5 }, steps.map(pentatonic), NOTE_GAP),
    ...(lines >= 3 || isSpin ? [{ voice: BASS, pitch: 48, db: isGreat ? -16 : -18.5 }] : []),
    // A high bar dies quickly, so a bell keeps a long combo from thinning out.
    ...(climb > 0 && !isGreat ? [bell(0, NOTE_GAP, -19 + climb / 2)] : []),
    ...(isGreat ? [bell(0, NOTE_GAP, -15), { voice: SHIMMER, db: -31 }] : []),
    ...(isSpin ? [bell(2, 0.15, -16), ...(lines > 1 ? [bell(3, 0.25, -16)] : [])] : []),
    ...(backToBack ? arpeggio({ voice: BELL, db: -20, delay: 0.42 }, [91, 96], 0.07) : []),
    ...(perfect ? PERFECT_CLEAR : []),
  ];
}

function lockSound(state: BlocksState, { seat, placement, clear }: LockEvent, drop: number): Sound {
  const pan = panIn(state, seat, placement.x + 1);
  const danger = dangerOf(heightOf(state.wells[seat]), state.spec.visibleRows);
  const force = Math.min(drop / state.spec.visibleRows, 1);
  const notes: Note[] = [{ voice: THUD, pan, db: -11.3 + 2 * force, pitch: 2 - 3 * force + 3 * danger }];
  // Near the top, the well rings under each piece.
  if (danger > 0 && clear.lines === 0)
    notes.push({ voice: MARIMBA, pan, pitch: danger < 1 ? 64 : 65, db: -27 + 7 * danger, delay: 0.03 });
  if (clear.spin !== 'none') notes.push(...arpeggio({ voice: SWISH, db: -19 }, [-2, 3, 8], 0.05));
  return clear.lines > 0 ? [...notes, ...delayed(TRACE_MS / 1000, clearSound(clear))] : notes;
}

function eventSound(state: BlocksState, event: BlocksEvent, events: readonly BlocksEvent[]): Sound {
  const { seat } = event;
  const pan = panIn(state, seat, (state.wells[seat].active?.x ?? state.spec.width / 2) + 1);
  // The computer's keys would drown the player's own. Only its attacks matter.
  if (isComputer(state, seat))
    return event.type === 'lock' && event.attack > 0
      ? arpeggio({ voice: MARIMBA, db: -13.5, pan: 1 }, [57, 52], 0.07)
      : [];
  switch (event.type) {
    case 'shift':
      return [{ voice: NUDGE, pan, db: -12.5 }];
    case 'rotate':
      return [{ voice: TIP, pan, db: -12.5 }];
    case 'hold':
      return [
        { voice: SWISH, pan, pitch: -7, db: -18 },
        { voice: TIP, pan: pan - 0.3, pitch: -7, db: -12 },
      ];
    case 'garbage':
      return [{ voice: GRIND, pan, db: -11, delay: 0.05 }];
    case 'levelUp':
      return arpeggio({ voice: BELL, db: -16, delay: 0.45 }, [67, 74, 79], 0.09);
    case 'hardDrop':
      return [];
    case 'lock': {
      const drop = events.find((other) => other.type === 'hardDrop' && other.seat === seat);
      return lockSound(state, event, drop?.type === 'hardDrop' ? drop.distance : 0);
    }
  }
}

function endingSound(state: BlocksState): Sound {
  const { ending, wells } = state;
  if (!ending) return [];
  const isDefeat = ending.reason === 'topOut' || ending.reason === 'resign';
  // Of two people, one has always won.
  const isLost = wells.length === 1 || (isComputer(state, 1) && ending.seat === 0);
  return isDefeat && isLost ? TOP_OUT : delayed(0.55, SOUNDS.rise);
}

export function soundOf(state: BlocksState, events: readonly BlocksEvent[]): Sound {
  // A slide to the wall is many shifts in one instant, and sounds as one.
  const distinct = new Map(events.map((event) => [`${event.seat} ${event.type}`, event]));
  return [
    ...[...distinct.values()].flatMap((event) => eventSound(state, event, events)),
    ...endingSound(state),
  ];
}
