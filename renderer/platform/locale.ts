import { computed, effect, signal } from '@preact/signals';
import type { Phrase } from '#shared/text/phrase';
import { inEnglish, loadTranslator, type Language, type Translate } from '#shared/text/translator';
import type { SettingsStore } from './settings';

const CACHE_SIZE = 500;

/** The stage asks for the same few texts in every frame. */
function withCache(translate: Translate): Translate {
  const texts = new Map<string, string>();
  return (message, values) => {
    if (typeof message !== 'string' || !values) return translate(message, values);
    if (texts.size > CACHE_SIZE) texts.clear();
    const key = message + JSON.stringify(values);
    const text = texts.get(key) ?? translate(message, values);
    texts.set(key, text);
    return text;
  };
}

/** The language in use, and text in it. */
export class Locale {
  readonly systemLanguage = signal<Language>('en');
  /** The language that the command line asked for. */
  readonly override = signal<Language | undefined>(undefined);
  private readonly wanted = computed(() => {
    const chosen = this.override.value ?? this.settings.value.language;
    return chosen === 'system' ? this.systemLanguage.value : chosen;
  });
  private readonly loaded = signal<{ language: Language; translate: Translate }>({
    language: 'en',
    translate: withCache(inEnglish),
  });
  /** It changes once the messages of the wanted language are there. */
  readonly language = computed(() => this.loaded.value.language);
  readonly translator = computed(() => this.loaded.value.translate);
  private readonly dayFormat = computed(
    () => new Intl.DateTimeFormat(this.language.value, { dateStyle: 'medium' }),
  );
  private readonly timeFormat = computed(
    () => new Intl.DateTimeFormat(this.language.value, { dateStyle: 'medium', timeStyle: 'short' }),
  );

  constructor(private readonly settings: SettingsStore) {
    effect(() => void this.load());
  }

  /** Resolves when the wanted language is in use. */
  async load(): Promise<void> {
    const language = this.wanted.value;
    const translate = await loadTranslator(language);
    if (language === this.wanted.value && language !== this.language.value)
      this.loaded.value = { language, translate: withCache(translate) };
  }

  readonly t: Translate = (message, values) => this.translator.value(message, values);

  join(parts: readonly Phrase[]): string {
    return parts.map((part) => this.t(part)).join(' · ');
  }

  /** A date that another program wrote may be any text, and is then shown as it is. */
  date(date: string | number, withTime = false): string {
    const moment = new Date(date);
    const format = withTime ? this.timeFormat : this.dayFormat;
    return Number.isNaN(moment.getTime()) ? String(date) : format.value.format(moment);
  }
}
