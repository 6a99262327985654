import { freeCells } from '#shared/lines/rules/board';
import type { LinesEvent, LinesState } from '#shared/lines/rules/position';
import { SIZE } from '#shared/lines/rules/rules';
import { arpeggio, delayed, panOf, pentatonic, type Note, type Sound } from '../../../platform/audio/notes';
import { SOUNDS } from '../../../platform/audio/sounds';
import { BASS, BELL, DRUM, PAD, SHIMMER, SWISH } from '../../../platform/audio/voices';
import { dangerOf } from '../view/counts';
import { standingAt, type Contest } from '../view/rivals/standing';
import { planTimeline, type Clear, type Timeline } from '../view/timeline';
import { BUBBLE, CLINK, GLASS, LANDING, SHARDS } from './voices';

/** From here, a line of five ends on the keynote. */
const FIRST_STEP = 6;
/** Beyond this many notes the chime goes back an octave, as it would get shrill. */
const MOST_STEPS = 10;
/** Between the balls that arrive together, so that each is heard. */
const ARRIVAL_GAP = 0.035;
/** From this danger on, each arrival has an uneasy ring. */
const UNEASY = 0.6;

const FULL_BOARD: Sound = [
  ...arpeggio({ voice: GLASS, db: -16 }, [81, 76, 72, 69, 64], 0.13),
  { voice: BASS, pitch: 45, db: -16, delay: 0.52 },
];

function panAt(cell: number): number {
  return panOf(cell % SIZE, SIZE);
}

export function pickSound(cell: number): Sound {
  return [{ voice: CLINK, db: -12.5, pan: panAt(cell) }];
}

function moveSound({ travel, landed }: Timeline): Sound {
  if (!travel) return [];
  const { path } = travel;
  return [
    { voice: SWISH, pitch: -4 - Math.min(path.length, 8), db: -27, pan: panAt(path[0]) },
    { voice: LANDING, db: -11, pan: panAt(path[path.length - 1]), delay: landed / 1000 },
  ];
}

function arrivalSound({ arrivals }: Timeline): Sound {
  return [...arrivals].map(([cell, ms], index) => ({
    voice: BUBBLE,
    pitch: 2 * (index % 3),
    db: -14,
    pan: panAt(cell),
    delay: ms / 1000 + 0.06 + index * ARRIVAL_GAP,
  }));
}

/** What a line earns beyond its chime. Each ball over five adds a layer. */
function flourish(strength: number): Sound {
  const layers: Sound[] = [
    [{ voice: BELL, pitch: 72, db: -18 }],
    [{ voice: BASS, pitch: 48, db: -18, delay: 0.05 }],
    [...arpeggio({ voice: PAD, db: -24 }, [60, 64, 67], 0), { voice: SHIMMER, db: -28 }],
    [{ voice: DRUM, db: -18 }, ...arpeggio({ voice: BELL, db: -15, delay: 0.25 }, [79, 84, 88, 91, 96], 0.1)],
  ];
  return layers.slice(0, Math.round(strength * layers.length)).flat();
}

function clearSound({ pops, start, scored, strength }: Clear): Sound {
  const chime = pops.flatMap(({ cell, time }, index): Note[] => {
    const step = FIRST_STEP + (index < MOST_STEPS ? index : MOST_STEPS - 5 + (index % 5));
    const place = { pan: panAt(cell), delay: time / 1000 };
    return [
      { ...place, voice: GLASS, pitch: pentatonic(step), db: -16 },
      { ...place, voice: SHARDS, db: -28 },
    ];
  });
  const stroke = {
    voice: SWISH,
    pitch: 5 - 12 * strength,
    db: -26 + 7 * strength,
    delay: start / 1000 + 0.05,
  };
  return [stroke, ...chime, ...delayed(scored / 1000, flourish(strength))];
}

/** Two glasses a semitone apart, over a drum that grows as the room runs out. */
function crampedSound(danger: number): Sound {
  return [
    ...arpeggio({ voice: GLASS, db: -30 + 12 * danger }, [65, 64], 0.14),
    ...arpeggio({ voice: DRUM, db: -26 + 11 * danger }, [4, 2], 0.14),
  ];
}

export function soundOf(state: LinesState, events: readonly LinesEvent[]): Sound {
  const timeline = planTimeline(events, 0);
  const danger = dangerOf(freeCells(state.board).length);
  const isCramped = danger >= UNEASY && timeline.clears.length === 0;
  const afterwards = state.over ? FULL_BOARD : isCramped ? crampedSound(danger) : [];
  return [
    ...moveSound(timeline),
    ...arrivalSound(timeline),
    ...timeline.clears.flatMap(clearSound),
    ...delayed(timeline.settled / 1000, afterwards),
  ];
}

/** The crown changes hands as the counted score passes the record. The game's ending has a fanfare of its own. */
export function crownSound(state: LinesState, events: readonly LinesEvent[], contest: Contest): Sound {
  const timeline = planTimeline(events, 0);
  const { crowned } = standingAt({ state, timeline, clears: timeline.clears, now: 0 }, contest);
  return contest.record && Number.isFinite(crowned) ? delayed(crowned / 1000, SOUNDS.medal) : [];
}
