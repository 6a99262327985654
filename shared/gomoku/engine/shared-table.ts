// A transposition table through which several threads pool their deep results. Each keeps its own table too.
import { depthOf, MOVE_BITS } from './kernel/table';

const ENTRIES = 2 ** 17;

export function createSharedTable(): SharedArrayBuffer {
  return new SharedArrayBuffer(8 * ENTRIES);
}

/**
 * Entries are the two words of `kernel/table.ts`. There are no locks. The first word is stored XORed with the
 * second, so an entry that two threads wrote at once matches no position.
 */
export class SharedTable {
  private readonly shared: Int32Array;

  constructor(
    buffer: SharedArrayBuffer,
    private readonly own: Int32Array,
  ) {
    this.shared = new Int32Array(buffer);
  }

  /** Replaces the thread's own entry with the shared one of this position, if that is at least as deep. */
  fetch(address: number, key: number, checksum: number): void {
    const { shared, own } = this;
    const [at, slot] = [address >> 2, 2 * (key & (ENTRIES - 1))];
    const data = shared[slot + 1];
    const head = shared[slot] ^ data;
    if (data === 0 || (head & ~MOVE_BITS) !== checksum) return;
    if ((own[at] & ~MOVE_BITS) === checksum && depthOf(own[at + 1]) > depthOf(data)) return;
    own[at] = head;
    own[at + 1] = data;
  }

  publish(address: number, key: number): void {
    const { shared, own } = this;
    const [at, slot] = [address >> 2, 2 * (key & (ENTRIES - 1))];
    shared[slot] = own[at] ^ own[at + 1];
    shared[slot + 1] = own[at + 1];
  }
}
