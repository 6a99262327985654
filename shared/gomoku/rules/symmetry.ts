/** The eight rotations and reflections of a square board, as maps of cells. The first is the identity. */
export function symmetriesOf(size: number): ((cell: number) => number)[] {
  return Array.from({ length: 8 }, (_, symmetry) => (cell) => {
    const flip = (coordinate: number, bit: number): number =>
      symmetry & bit ? size - 1 - coordinate : coordinate;
    const [x, y] = [flip(cell % size, 1), flip(Math.floor(cell / size), 2)];
    return symmetry & 4 ? x * size + y : y * size + x;
  });
}

/** The cell and its images under each symmetry that leaves the stones as they are. */
export function equivalentCells(board: Uint8Array, size: number, cell: number): number[] {
  return symmetriesOf(size)
    .filter((map) => board.every((stone, at) => !stone || board[map(at)] === stone))
    .map((map) => map(cell));
}
