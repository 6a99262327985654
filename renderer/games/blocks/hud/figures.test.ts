import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readFumen } from '#shared/blocks/formats/fumen-reader';
import { preferencesSchema } from '#shared/blocks/preferences';
import { hasRealInput, StatsTracker } from '#shared/blocks/review/statistics';
import { MODE_NAMES } from '#shared/blocks/rules/modes';
import { script } from '#shared/blocks/testing/script';
import { recordOf, stateOf } from '#shared/testing/records';
import { inEnglish as t } from '#shared/text/translator';
import { liveFigures, resultFigures, showsFigures } from './figures';

const WELL = (rows) => Array(rows).fill('XXXXXXXXX.');

function figuresOf(rules, start, keys) {
  const fields = { game: 'blocks', rules, start, moves: script(keys) };
  const [tracker, state] = [StatsTracker.of(recordOf(fields)), stateOf(fields)];
  return {
    live: Object.fromEntries(
      liveFigures(t, tracker, state, state.wells[0]).map(({ label, value }) => [
        t(label, { form: 'short' }),
        value,
      ]),
    ),
    results: Object.fromEntries(
      resultFigures(t, tracker, state).map(({ label, values }) => [label, values.join()]),
    ),
  };
}

test('the results list quads, spins, the best combo and back-to-back', () => {
  const start = { board: WELL(13), queue: 'IIII' };
  const { results } = figuresOf({}, start, `${'cw right*4 hard '.repeat(4)} @2000`);
  expect(results).toMatchObject({ Quads: '3', Spins: '0', 'Best combo': '3', 'Best back-to-back': '2' });
  const slot = { board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'T' };
  const spun = figuresOf({}, slot, 'cw +soft @1000 -soft cw hard').results;
  expect(spun.Spins).toBe('1');
  expect(spun).not.toHaveProperty('Finesse faults');
});

test('a figure that was not measured is left out', () => {
  expect(figuresOf({}, {}, '@3000').live).toEqual({});
  expect(Object.keys(figuresOf({}, {}, 'hard').live)).toEqual(['KPP', 'Faults']);
  expect(Object.keys(figuresOf({ name: 'wide' }, {}, '@9000').live)).toEqual(['PPS']);
  expect(figuresOf({ mode: 'versus' }, {}, '@2000 hard').results['Pieces a second']).toBe('0.50,–');
  expect(hasRealInput(readFumen('v115@vhBVQJTJJ'))).toBe(false);
});

test('retro counts its quad rate, burn, drought and transition score', () => {
  const start = { board: WELL(11), queue: 'IIIOOOOO' };
  const pieces = ['cw right*4', 'cw right*4', 'cw right*4', 'left*4', 'left*2'].map(
    (keys, index) => `@${1800 * index} ${keys} +soft @${1800 * index + 900} -soft`,
  );
  const early = figuresOf({ name: 'retro' }, start, pieces.slice(0, 2).join(' '));
  expect(early.live).toMatchObject({ Quads: '100%', Burn: '0', Drought: '0' });
  expect(early.results).not.toHaveProperty('Transition score');
  const { live, results } = figuresOf({ name: 'retro' }, start, pieces.join(' '));
  expect(live).toMatchObject({ Quads: '73%', Burn: '3', Drought: '2' });
  const { score } = stateOf({
    game: 'blocks',
    rules: { name: 'retro' },
    start,
    moves: script(pieces.slice(0, 3).join(' ')),
  }).wells[0];
  expect(results).toMatchObject({
    'Transition score': t('hud.number', { value: score }),
    'Lines burned': '3',
    'Longest drought': '2',
  });
  for (const label of ['Spins', 'Best combo', 'Attack a minute']) expect(results).not.toHaveProperty(label);
});

test('the plain rule sets show figures only when asked', () => {
  const shown = (preferences) =>
    ['modern', 'classic', 'rush', 'wide', 'retro'].filter((name) =>
      showsFigures(v.parse(preferencesSchema, preferences), { name, mode: 'marathon' }),
    );
  expect(shown({})).toEqual(['retro']);
  expect(shown({ showsRates: true })).toEqual(['modern', 'retro']);
  expect(shown({ showsPlainRates: true })).toHaveLength(5);
  expect(shown({ showsRates: false, showsPlainRates: true })).toEqual([]);
});

test('until the player chooses, only the modes that are played for speed or technique show figures', () => {
  const preferences = v.parse(preferencesSchema, {});
  const modes = MODE_NAMES.filter((mode) => showsFigures(preferences, { name: 'modern', mode }));
  expect(modes).toEqual(['sprint', 'dig', 'practice', 'versus']);
});
