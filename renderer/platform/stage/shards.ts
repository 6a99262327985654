// Splinters that fly from something that breaks. They keep no state: each one's place follows from the time and a seed.
import { easeOut, mix, noise } from './motion';
import { shade, type Point } from './shapes';
import type { SpritePainter, Texture } from './sprite-painter';

export interface Burst extends Point {
  /** Bursts with the same seed look the same. */
  seed: number;
  color: string;
  count: number;
  /** The width of the largest shard. Keep it to a few values, as each is baked. */
  size: number;
  /** How far the fastest shard flies. */
  reach: number;
  /** How far a shard has fallen at the end. The default is `reach`. */
  fall?: number;
  start: number;
  duration: number;
}

/** Each reaches from 0 to 1, and is followed by its lit facet. */
const OUTLINES = [
  ['M.5 0L.95 .85L.1 .7Z', 'M.5 0L.5 .6L.1 .7Z'],
  ['M.15 .2L.8 .05L.9 .6L.35 .95Z', 'M.15 .2L.8 .05L.45 .5Z'],
  ['M.5 0L.75 .45L.5 1L.28 .4Z', 'M.5 0L.5 1L.28 .4Z'],
];

function shardTexture(painter: SpritePainter, color: string, size: number, kind: number): Texture {
  return painter.bake(`shard ${color} ${size} ${kind}`, size, size, (context) => {
    context.scale(size, size);
    OUTLINES[kind].forEach((outline, facet) => {
      context.fillStyle = facet ? shade(color, 0.45) : color;
      context.fill(new Path2D(outline));
    });
  });
}

/** Where a shard is when `age` (0 to 1) of the burst has passed, or null once it is gone. */
function shardAt(
  { x, y, seed, count, reach, fall = reach }: Burst,
  index: number,
  age: number,
): (Point & { scale: number; rotation: number; alpha: number }) | null {
  const chance = (aspect: number): number => noise(seed, index * 5 + aspect);
  const life = age / mix(0.65, 1, chance(0));
  if (life < 0 || life >= 1) return null;
  const angle = (2 * Math.PI * (index + chance(1))) / count;
  const distance = reach * mix(0.35, 1, chance(2)) * easeOut(life);
  return {
    x: x + Math.cos(angle) * distance,
    y: y + Math.sin(angle) * distance + fall * age * age,
    scale: mix(0.5, 1, chance(3)) * (1 - 0.4 * life),
    rotation: angle + (chance(4) - 0.5) * 12 * life,
    alpha: Math.min(1, 3 * (1 - life)),
  };
}

/** Draws nothing under reduced motion. Returns whether the burst has yet to end. */
export function drawShards(painter: SpritePainter, burst: Burst, now: number): boolean {
  const age = (now - burst.start) / burst.duration;
  if (painter.look.reducedMotion || !(age < 1)) return false;
  for (let index = 0; index < burst.count; index++) {
    const shard = shardAt(burst, index, age);
    if (!shard) continue;
    const { x, y, scale, rotation, alpha } = shard;
    const texture = shardTexture(painter, burst.color, Math.ceil(burst.size), index % OUTLINES.length);
    painter.put(texture, x, y, { scaleX: scale, rotation, alpha, anchorX: 0.5 });
  }
  return true;
}
