import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { MODE_NAMES } from '../blocks/rules/modes';
import { RULE_NAMES } from '../blocks/rules/presets';
import { bestLanguage, CATALOGUES, inEnglish, LANGUAGES, loadTranslator } from './translator';

const byLanguage = async (load) =>
  Object.fromEntries(await Promise.all(LANGUAGES.map(async (language) => [language, await load(language)])));
const catalogues = await byLanguage((language) => CATALOGUES[language]());
const translators = await byLanguage(loadTranslator);
const PLURAL_FORMS = ['one', 'few', 'many'];

function* elementsOf(elements) {
  for (const element of elements) {
    yield element;
    for (const { value } of Object.values(element.options ?? {})) yield* elementsOf(value);
  }
}

const partsOf = (text, language) => [
  ...elementsOf(new IntlMessageFormat(text, language, undefined, { ignoreTag: true }).getAst()),
];

/** A message's placeholders, and its cases other than plural forms. */
function placeholdersOf(text, language) {
  const named = partsOf(text, language).filter(({ type, value }) => type !== 0 && value);
  const placeholders = named.flatMap(({ value, options = {} }) => [
    value,
    ...Object.keys(options)
      .filter((option) => option !== 'other' && !PLURAL_FORMS.includes(option))
      .map((option) => `${value} ${option}`),
  ]);
  return [...new Set(placeholders)].sort();
}

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const catalogue = catalogues[language];

  test('has every message, and no other', () => {
    expect(Object.keys(catalogue)).toEqual(Object.keys(catalogues.en));
    expect(Object.keys(catalogue).filter((key) => catalogue[key].trim() === '')).toEqual([]);
  });

  test('has the same placeholders and select cases', () => {
    for (const [key, english] of Object.entries(catalogues.en))
      expect(placeholdersOf(catalogue[key], language), key).toEqual(placeholdersOf(english, 'en'));
  });

  test('leaves no sentence in English', () => {
    const same = Object.entries(catalogues.en).filter(
      ([key, english]) => catalogue[key] === english && /^[^{]*\w+ \w+ \w+/.test(english),
    );
    expect(same).toEqual([]);
  });
});

test.each([
  ['blocks.mode', 'mode', MODE_NAMES],
  ['blocks.modeNote', 'mode', MODE_NAMES],
  ['blocks.rules', 'name', RULE_NAMES],
  ['blocks.rulesNote', 'name', RULE_NAMES],
])('%s has a case for every %s', (key, placeholder, names) => {
  const texts = names.map((name) => inEnglish(key, { [placeholder]: name }));
  expect(new Set(texts).size).toBe(names.length);
});

test('a Russian plural has all of its forms', () => {
  for (const [key, text] of Object.entries(catalogues.ru))
    for (const { options } of partsOf(text, 'ru').filter(({ options }) => options?.one))
      expect(Object.keys(options), key).toEqual(expect.arrayContaining(PLURAL_FORMS));
});

test('numbers and plurals follow the language', () => {
  const points = (language, value) => translators[language]('unit.points', { value });
  expect([1, 2, 5, 21, 11_112].map((value) => points('ru', value))).toEqual([
    '1 очко',
    '2 очка',
    '5 очков',
    '21 очко',
    '11\u00a0112 очков',
  ]);
  expect([points('en', 1), points('en', 1200), points('zh-CN', 1200)]).toEqual([
    '1 point',
    '1,200 points',
    '1,200 分',
  ]);
});

test.each([
  [['ru-RU', 'en-US'], 'ru'],
  [['de-DE', 'zh-Hans-CN', 'en'], 'zh-CN'],
  [['zh_TW.UTF-8'], 'zh-CN'],
  [['en-GB', 'ru'], 'en'],
  [['fr'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (preferred, language) => {
  expect(bestLanguage(preferred)).toBe(language);
});
