// The challenger, a youngster in sea-green glass with a long scarf, who faces left.
import type { SpritePainter, Texture } from '../../../../platform/stage/sprite-painter';
import { dollTexture, INK, type Brush } from './brush';
import type { ChallengerMood } from './standing';

/** Where the crown sits, in the dolls' units. It is a little too large. */
export const CHALLENGER_BROW = { x: 6, y: -121, tilt: 0.2 };

const SEA = '#1c9fae';
const SCARF = '#f2a541';
const HAIR = '#7a4526';

interface Pose {
  /** The left and the right. */
  hands: [number[], number[]];
  brows: string;
  eyes: string | null;
  mouth: string;
}

const POSES: Record<ChallengerMood, Pose> = {
  hopeful: {
    hands: [
      [-44, -60],
      [36, -30],
    ],
    brows: 'M-22-103q4-3 9-1M4-104q5-2 9 1',
    eyes: null,
    mouth: 'M-11-79q6 6 13-1',
  },
  cheering: {
    hands: [
      [-50, -76],
      [50, -76],
    ],
    brows: '',
    eyes: 'M-23-91q5-8 10 0M3-91q5-8 10 0',
    mouth: 'M-13-82H4Q3-70-4.5-70Q-12-70-13-82Z',
  },
  worried: {
    hands: [
      [-14, -56],
      [6, -56],
    ],
    brows: 'M-23-101l9-4M4-105l9 4',
    eyes: null,
    mouth: 'M-11-76q3-4 6-1t7-1',
  },
  sad: {
    hands: [
      [-33, -24],
      [33, -24],
    ],
    brows: 'M-23-99l9-3M4-102l9 3',
    eyes: 'M-23-91q5 5 10 0M3-91q5 5 10 0',
    mouth: 'M-10-76q5-4 10 0',
  },
};

function paintHead(brush: Brush, mood: ChallengerMood): void {
  const { brows, eyes, mouth } = POSES[mood];
  brush.bead(33, -91, 6);
  brush.head(-95, 34, -5);
  const hair = brush.lit(0, -116, 34, HAIR);
  brush.fill('M0-128C-5-138 1-147 11-147C7-143 7-139 8-135C11-140 17-141 21-138C15-136 13-132 12-126Z', hair);
  brush.lay(
    'M-35-95C-42-143 42-145 35-92C28-96 23-104 21-112C14-107 6-107 0-108L2-114C-6-108-18-107-27-111C-29-104-31-99-35-95Z',
    hair,
  );
  brush.line('M-21-121q7-6 16-6', '#ffffff4d', 3);
  brush.line(brows, HAIR, 2.2);
  if (eyes) brush.line(eyes, INK, 2.8);
  else for (const x of [-18, 8]) brush.eye(x, -92);
  if (mood === 'cheering') {
    brush.fill(mouth, '#7d2a22');
    brush.line('M-7-73h5', '#f08a7a', 4);
  } else brush.line(mouth, '#8c3a2a', 2.6);
  if (mood === 'worried') brush.sweat(-46, -124);
}

export function challengerTexture(painter: SpritePainter, mood: ChallengerMood, scale: number): Texture {
  return dollTexture(painter, `challenger ${mood}`, scale, (brush) => {
    const [left, right] = POSES[mood].hands;
    const scarf = brush.lit(4, -62, 44, SCARF);
    if (mood !== 'sad') brush.lay('M14-64C32-70 44-54 64-62L59-53L67-46C46-38 34-54 14-54Z', scarf);
    brush.glass('M-26-1Q-36-1-36-12C-36-38-28-58-14-68H14C28-58 36-38 36-12Q36-1 26-1Z', SEA, 66);
    brush.line('M-29-14Q-29-24-27-32', '#ffffff99', 3.6);
    brush.line('M28-9Q30-12 30-17', '#ffffff59', 2.2);
    for (const y of [-36, -22]) brush.bead(-5, y, 3, '#fbf5e8');
    brush.lay('M9-56L22-58L24-30L18-34L12-29Z', scarf);
    brush.lay('M-23-68H23Q29-60 23-53Q0-45-23-53Q-29-60-23-68Z', scarf);
    paintHead(brush, mood);
    brush.arm([-27, -43], left, SEA);
    brush.arm([27, -43], right, SEA);
  });
}
