// Numbers the patterns: what a line can hold within four cells of an empty one.

export interface Patterns {
  /** Indexed by the kernel's key, which is black's eight bits and then white's. Pattern 0 has no stones. */
  ofKey: Int16Array;
  /** One key of each pattern. */
  keys: number[];
  /** Each pattern with the colours exchanged. */
  swapped: number[];
}

function mirrored(bits: number): number {
  let result = 0;
  for (let bit = 0; bit < 8; bit++) result |= ((bits >> bit) & 1) << (7 - bit);
  return result;
}

/** A wall sets both colours' bits, and reaches to the end of the line. */
function isPossible(walls: number): boolean {
  return [walls & 15, ~(walls >> 4) & 15].every((half) => (half & (half + 1)) === 0);
}

function buildPatterns(): Patterns {
  const ofKey = new Int16Array(65536);
  const keys = [0];
  for (let black = 0; black < 256; black++) {
    for (let white = 0; white < 256; white++) {
      if (black === white || !isPossible(black & white)) continue;
      const key = black | (white << 8);
      ofKey[key] = ofKey[mirrored(black) | (mirrored(white) << 8)] || keys.push(key) - 1;
    }
  }
  return { ofKey, keys, swapped: keys.map((key) => ofKey[(key >> 8) | ((key & 255) << 8)]) };
}

let cached: Patterns | undefined;

export function patterns(): Patterns {
  return (cached ??= buildPatterns());
}
