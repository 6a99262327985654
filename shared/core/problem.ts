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

/** Shows a foreign value in a message, cut to a readable length. */
export function quote(value: unknown): string {
  const text = value === undefined ? 'undefined' : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Names the move that a problem belongs to. Other errors pass through. */
export function atMove(index: number, move: unknown, error: unknown): unknown {
  if (!(error instanceof Problem)) return error;
  return new Problem('error.atMove', { number: index + 1, move: quote(move), cause: error.phrase });
}
