import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../assets/messages/en.json' with { type: 'json' };
import type { MessageKey, Phrase, Values } from './phrase';

export const LANGUAGES = ['en', 'zh-CN', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translate = (message: MessageKey | Phrase, values?: Values) => string;

const CATALOGUES: Partial<Record<Language, Record<MessageKey, string>>> = { en: english };

/** A language without a catalogue reads English, with its own number formats. */
export function createTranslator(language: Language): Translate {
  const catalogue = CATALOGUES[language] ?? english;
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const translate: Translate = (message, values) => {
    if (typeof message !== 'string') return translate(message.key, message.values);
    if (!values) return catalogue[message];
    let format = formats.get(message);
    if (!format) {
      format = new IntlMessageFormat(catalogue[message], language, undefined, { ignoreTag: true });
      formats.set(message, format);
    }
    const filled = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' ? translate(value) : typeof value === 'boolean' ? String(value) : value,
    ]);
    return format.format(Object.fromEntries(filled) as Record<string, string | number>) as string;
  };
  return translate;
}

export const inEnglish: Translate = createTranslator('en');
