/** `network.as` as WebAssembly. Every npm script builds this module when that file has changed. */
export const BINARY: Uint8Array<ArrayBuffer>;
