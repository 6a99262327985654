import type english from '../../assets/messages/en.json';

export type MessageKey = keyof typeof english;
export type Values = Record<string, string | number | boolean | Phrase>;

/** Words that are not yet in any language: a message key and what fills its gaps. */
export interface Phrase {
  key: MessageKey;
  values?: Values;
}

export function phrase(key: MessageKey, values?: Values): Phrase {
  return values ? { key, values } : { key };
}
