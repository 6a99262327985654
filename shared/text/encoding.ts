// Bytes to text, for files from other programs. The detector is large, so start-up code imports this lazily.
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Problem, quote } from '../core/problem';

/** Candidates whatever the file declares, since programs write these under any label. */
const ALWAYS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030'];
/** Every further candidate makes the guess worse on a short name. */
const UNDECLARED = ['windows-1252', 'windows-1251'];

/** Non-ASCII bytes, a possible trail byte, and the letters after them. */
const NON_ASCII = /[\x80-\xff]{1,1000}[^]?[a-zA-Z ]{0,20}/g;
const SAMPLE_BYTES = 16_384;
const CHUNK_BYTES = 100_000;

/** The standard name for a label such as `cp1251`, or null if we cannot decode it. */
function encodingNamed(label: string): string | null {
  const name = normalizeEncoding(label);
  return name !== null && iconv.encodingExists(name) ? name : null;
}

/** Throws a `Problem` for an unknown label. */
export function requireEncoding(label: string): string {
  const name = encodingNamed(label);
  if (name === null) throw new Problem('error.unknownEncoding', { label: quote(label) });
  return name;
}

/** The detector expects prose, and a game file is mostly moves, so it gets only the words that matter. */
function sampleOf(raw: string): string {
  // Cutting would break the byte pairs of UTF-16.
  if (raw.includes('\0')) return raw;
  let sample = '';
  let end = 0;
  for (const { 0: words, index } of raw.matchAll(NON_ASCII)) {
    sample += raw.slice(Math.max(end, index - 20), index).replace(/.*[^a-zA-Z ]/s, '') + words;
    end = index + words.length;
    if (sample.length > SAMPLE_BYTES) break;
  }
  return sample;
}

/** `findLabel` gets the file with one character for each byte, and returns the encoding that it declares. */
export function detectEncoding(bytes: Uint8Array, findLabel?: (raw: string) => string | undefined): string {
  const raw = iconv.decode(bytes, 'binary');
  const declared = encodingNamed(findLabel?.(raw) ?? '');
  const legacy = declared === null || declared.startsWith('utf') ? UNDECLARED : [declared];
  const { encoding } = chardet.detect(iconv.encode(sampleOf(raw), 'binary'), {
    includeEncodings: [...ALWAYS, ...legacy],
    noMatchEncoding: legacy[0],
  });
  // Null means binary data. The byte order of UTF-16 is left to the decoder, as the detector often gets it wrong.
  return encoding?.replace(/-[lb]e$/i, '') ?? 'utf-8';
}

export function decode(bytes: Uint8Array, encoding: string): string {
  return iconv.decode(bytes, encoding);
}

/** For a large file, whose text in one piece would take twice its size. `end` is how many bytes have been read. */
export function* decodeInChunks(
  bytes: Uint8Array,
  encoding: string,
): Generator<{ text: string; end: number }> {
  const decoder = iconv.getDecoder(encoding);
  for (let from = 0; from < bytes.length; from += CHUNK_BYTES) {
    const chunk = bytes.subarray(from, from + CHUNK_BYTES);
    yield { text: decoder.write(chunk as Parameters<typeof decoder.write>[0]), end: from + chunk.length };
  }
  yield { text: decoder.end() ?? '', end: bytes.length };
}

export function encode(text: string, encoding: string): Uint8Array {
  return iconv.encode(text, encoding);
}

/** For a program that knows no Unicode: the code page in which a text would be read back as it is, or else UTF-8. */
export function codePageFor(text: string): string {
  const survives = (name: string): boolean => {
    const bytes = encode(text, name);
    return decode(bytes, detectEncoding(bytes)) === text;
  };
  return [...UNDECLARED, 'gbk'].find(survives) ?? 'utf-8';
}
