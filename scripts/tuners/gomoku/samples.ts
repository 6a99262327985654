// Labelled positions, packed into bytes because there are millions of them.

/** A position, the move that the search chose, and the mover's winning chance. */
export interface Sample {
  moves: ArrayLike<number>;
  best: number;
  chance: number;
}

/** Each sample is its number of moves, its best move, its chance in 255ths, and its moves. */
export function packSamples(samples: readonly Sample[]): Uint8Array {
  return Uint8Array.from(
    samples.flatMap(({ moves, best, chance }) => [
      moves.length,
      best,
      Math.round(255 * chance),
      ...Array.from(moves),
    ]),
  );
}

export class PackedSamples {
  private readonly starts: number[] = [];

  constructor(private readonly bytes: Uint8Array) {
    for (let at = 0; at < bytes.length; at += 3 + bytes[at]) this.starts.push(at);
  }

  get length(): number {
    return this.starts.length;
  }

  at(index: number): Sample {
    const { bytes } = this;
    const start = this.starts[index];
    const moves = bytes.subarray(start + 3, start + 3 + bytes[start]);
    return { moves, best: bytes[start + 1], chance: bytes[start + 2] / 255 };
  }
}
