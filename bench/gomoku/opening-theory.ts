// The 26 openings of renju under the RIF rule, as Wikipedia's "Renju opening pattern" rates them.

/** From the worst for black to the best. Each opening is its second and third stone. */
const VERDICTS: Record<string, string[]> = {
  'white wins': ['h9 j6', 'i9 f6'],
  'white is a little better': ['i9 j6'],
  even: ['h9 j10', 'h9 h6', 'i9 j10'],
  'black is a little better': ['h9 h7', 'h9 i7', 'i9 g7'],
  'black is better': ['h9 j9', 'h9 j7', 'h9 i6', 'i9 h7', 'i9 g6'],
  'black wins': [
    'h9 h10',
    'h9 i10',
    'h9 i9',
    'h9 i8',
    'h9 j8',
    'i9 j9',
    'i9 j8',
    'i9 j7',
    'i9 i8',
    'i9 i7',
    'i9 i6',
    'i9 h6',
  ],
};
const EVEN = Object.keys(VERDICTS).indexOf('even');

/** `rank` is above 0 where black is better. */
export const THEORY: readonly { stones: string; verdict: string; rank: number }[] = Object.entries(
  VERDICTS,
).flatMap(([verdict, openings], index) =>
  openings.map((stones) => ({ stones: `h8 ${stones}`, verdict, rank: index - EVEN })),
);
