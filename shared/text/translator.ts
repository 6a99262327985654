import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH } from './catalogues/en';
import type { MessageKey, Phrase, Values } from './phrase';

export const LANGUAGES = ['en', 'zh-CN', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translate = (message: MessageKey | Phrase, values?: Values) => string;

type Catalogue = Record<MessageKey, string>;

/** Only English, which logs and the command line need, is loaded at every start. */
export const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: () => Promise.resolve(ENGLISH),
  'zh-CN': async () => (await import('./catalogues/zh-CN')).CHINESE,
  ru: async () => (await import('./catalogues/ru')).RUSSIAN,
};

/** Each language's name in that language, so that a player can always find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文', ru: 'Русский' };

/** The first of the system's languages that we have, whatever its region or script. */
export function bestLanguage(preferred: readonly string[]): Language {
  const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_.]/)[0];
  return preferred.flatMap((tag) => LANGUAGES.filter((own) => baseOf(own) === baseOf(tag))).at(0) ?? 'en';
}

function createTranslator(language: Language, catalogue: Catalogue): Translate {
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

export async function loadTranslator(language: Language): Promise<Translate> {
  return createTranslator(language, await CATALOGUES[language]());
}

export const inEnglish: Translate = createTranslator('en', ENGLISH);
