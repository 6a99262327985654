import { expect, test } from 'vitest';
import { decodeInChunks, encode } from './encoding';

test.each(['utf-8', 'utf-16', 'gb18030'])('a long file in %s reads the same in chunks', (encoding) => {
  const text = 'a 黑白 Ёж '.repeat(30_001);
  const bytes = new Uint8Array(encode(text, encoding));
  const chunks = [...decodeInChunks(bytes, encoding)];
  expect(chunks.length).toBeGreaterThan(3);
  expect([chunks.map((chunk) => chunk.text).join('') === text, chunks.at(-1).end]).toEqual([
    true,
    bytes.length,
  ]);
});
