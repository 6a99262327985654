/** How far a stretch of time has gone, from 0 to 1. */
export function progress(now: number, start: number, duration: number): number {
  return Math.max(0, Math.min(1, (now - start) / duration));
}

export function easeOut(fraction: number): number {
  return 1 - (1 - fraction) ** 3;
}

export function mix(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** A number from 0 to 1 that looks random, and is always the same for the same two integers. */
export function noise(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Goes from 0 up to 1 and back to 0. */
export function arch(fraction: number): number {
  return 4 * fraction * (1 - fraction);
}
