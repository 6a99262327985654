// What Linework reads at most. Each is far above real use, and is checked before the memory for it is spent.
import { Problem } from './problem';

export const MAX_FILE_MEGABYTES = 64;
/** Some ten hours of very fast Blocks. No list in a JSON file is longer. */
export const MAX_MOVES = 1_000_000;
/** Variations within variations. Each takes four levels of JSON, and Electron's bridge carries 1,000 levels. */
export const MAX_VARIATION_DEPTH = 200;
const MAX_JSON_DEPTH = 4 * MAX_VARIATION_DEPTH + 6;
const MAX_JSON_VALUES = 5_000_000;

export function refuseLargeFile(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * 2 ** 20)
    throw new Problem('error.file.tooLarge', { max: MAX_FILE_MEGABYTES });
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,[]{}',
  (sign) => sign.charCodeAt(0),
);

/** Measures JSON text without building it. Whether it is valid is left to the parser. */
export function refuseLargeJson(text: string): void {
  const outerLengths: number[] = [];
  let length = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const sign = text.charCodeAt(at);
    if (sign === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++)
        if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) length = outerLengths.pop() ?? 0;
    else if (sign === COMMA || sign === OPEN_LIST || sign === OPEN_OBJECT) {
      if (sign !== COMMA) {
        if (outerLengths.push(length) > MAX_JSON_DEPTH)
          throw new Problem('error.tooDeep', { max: MAX_JSON_DEPTH });
        length = 0;
      }
      if (++length > MAX_MOVES) throw new Problem('error.listTooLong', { max: MAX_MOVES });
      if (++values > MAX_JSON_VALUES) throw new Problem('error.tooManyValues', { max: MAX_JSON_VALUES });
    }
  }
}
