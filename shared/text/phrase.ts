import * as v from 'valibot';
import english from '../../assets/messages/en.json' with { type: 'json' };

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

/** For phrases that are stored or sent. A key that was ever stored must stay in the catalogue, with its gaps. */
export const phraseSchema: v.GenericSchema<Phrase> = v.custom<Phrase>(
  (raw) => v.is(v.object({ key: v.string() }), raw) && Object.hasOwn(english, raw.key),
);
