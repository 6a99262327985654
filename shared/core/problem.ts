import { phrase, type MessageKey, type Phrase, type Values } from '../text/phrase';
import { inEnglish } from '../text/translator';

/** A fault in what we were given, as opposed to a bug. It can be told in any language. */
export class Problem extends Error {
  readonly phrase: Phrase;

  constructor(message: MessageKey | Phrase, values?: Values) {
    const told = typeof message === 'string' ? phrase(message, values) : message;
    super(inEnglish(told));
    this.name = 'Problem';
    this.phrase = told;
  }
}

export function explain(error: unknown): Phrase {
  if (error instanceof Problem) return error.phrase;
  return phrase('error.unexpected', { detail: error instanceof Error ? error.message : String(error) });
}

/** For the log. */
export function traceOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** The bridge also carries what JSON cannot, such as a cycle. */
function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** Shows a foreign value in a message, cut to a readable length. */
export function quote(value: unknown): string {
  const text = jsonOf(value) ?? typeof value;
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Names the move that a problem belongs to. Other errors pass through. */
export function atMove(index: number, move: unknown, error: unknown): unknown {
  if (!(error instanceof Problem)) return error;
  return new Problem('error.atMove', { number: index + 1, move: quote(move), cause: error.phrase });
}
