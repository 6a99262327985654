// The large libraries that some formats need. Start-up code imports this lazily, and formats are handed what it makes.
import { Parser } from 'htmlparser2';
import type { Codecs } from './game-module';
import {
  codePageFor,
  decode,
  decodeInChunks,
  detectEncoding,
  encode,
  requireEncoding,
} from './text/encoding';

/** Without `encoding`, that of a file is detected. */
export function createCodecs(encoding?: string): Codecs {
  const named = encoding === undefined ? undefined : requireEncoding(encoding);
  return {
    decoderFor(sample, findLabel) {
      const name = named ?? detectEncoding(sample, findLabel);
      return (bytes) => decode(bytes, name);
    },
    chunksOf: (bytes, findLabel) => decodeInChunks(bytes, named ?? detectEncoding(bytes, findLabel)),
    encoderFor(sample) {
      const name = codePageFor(sample);
      return (text) => encode(text, name);
    },
    xmlParser: (handlers) => new Parser(handlers, { xmlMode: true }),
  };
}
