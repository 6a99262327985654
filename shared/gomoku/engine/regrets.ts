/** The eight ways to turn and mirror a board. */
function symmetriesOf(size: number): ((cell: number) => number)[] {
  return Array.from({ length: 8 }, (_, way) => (cell) => {
    const flip = (coordinate: number, bit: number): number =>
      way & bit ? size - 1 - coordinate : coordinate;
    const [x, y] = [flip(cell % size, 1), flip(Math.floor(cell / size), 2)];
    return way & 4 ? x * size + y : y * size + x;
  });
}

/** The cell that came next in each lost game that began like this one, however the board is turned. */
export function regretsAfter(
  played: readonly number[],
  lostGames: readonly (readonly number[])[],
  size: number,
): number[] {
  return lostGames.flatMap((lost) => {
    const alike = symmetriesOf(size).filter(
      (map) => lost.length > played.length && played.every((cell, index) => map(lost[index]) === cell),
    );
    return [...new Set(alike.map((map) => map(lost[played.length])))];
  });
}
