/** The kernel as WebAssembly. Every npm script builds this module from `kernel/` when that has changed. */
export const BINARY: Uint8Array<ArrayBuffer>;
