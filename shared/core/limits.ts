// Limits on input size. Each is far above real use, and is checked before memory is allocated.
import { Problem } from './problem';

export const MAX_FILE_MEGABYTES = 64;
/** About ten hours of very fast Blocks. It also limits the length of any JSON array. */
export const MAX_MOVES = 1_000_000;
/** The nesting limit. A variation takes four levels of JSON, and Electron's bridge allows 1,000 levels. */
export const MAX_VARIATION_DEPTH = 200;
const MAX_JSON_DEPTH = 4 * MAX_VARIATION_DEPTH + 6;
const MAX_JSON_VALUES = 5_000_000;

export function refuseLargeFile(bytes: number, max: number = MAX_FILE_MEGABYTES): void {
  if (bytes > max * 2 ** 20) throw new Problem('error.file.tooLarge', { max });
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,[]{}',
  (character) => character.charCodeAt(0),
);

/** Checks the size of JSON text without parsing it. The parser checks validity later. */
export function refuseLargeJson(text: string): void {
  const outerLengths: number[] = [];
  let length = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++)
        if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (character === CLOSE_LIST || character === CLOSE_OBJECT) length = outerLengths.pop() ?? 0;
    else if (character === COMMA || character === OPEN_LIST || character === OPEN_OBJECT) {
      if (character !== COMMA) {
        if (outerLengths.push(length) > MAX_JSON_DEPTH)
          throw new Problem('error.tooDeep', { max: MAX_JSON_DEPTH });
        length = 0;
      }
      if (++length > MAX_MOVES) throw new Problem('error.listTooLong', { max: MAX_MOVES });
      if (++values > MAX_JSON_VALUES) throw new Problem('error.tooManyValues', { max: MAX_JSON_VALUES });
    }
  }
}
