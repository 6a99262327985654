import { expect, test } from 'vitest';
import { Problem } from '#shared/core/problem';
import { recordOf } from '#shared/testing/records';
import { InfoForm } from './info-form';

function setUp(store = () => undefined) {
  const saved = [];
  const record = recordOf({
    game: 'gomoku',
    rules: { opening: 'swap2' },
    moves: ['h8', 'h9', 'h10', 'take-black'],
    meta: { players: [{ name: 'Ann' }, { name: 'Bo' }], result: { winner: 'white' }, rulesAssumed: true },
  });
  return { saved, form: new InfoForm(record, (change) => [store(), saved.push(change)]) };
}

test('the players go by colour, and only what was changed is saved', async () => {
  const { form, saved } = setUp();
  expect(form.first).toMatchObject({ black: 'Bo', white: 'Ann', rules: null });
  expect(await form.save()).toBe(true);
  form.set({ black: 'Bo ', white: ' Cy', date: '8.3.2025' });
  expect(await form.save()).toBe(true);
  expect(saved).toEqual([{ white: 'Cy', date: '2025-03-08' }]);
});

test('a bad date or a refusal is explained, and what was typed stays', async () => {
  const { form } = setUp(() => {
    throw new Problem('library.error.gone');
  });
  for (const [date, key] of [
    ['01/02/2024', 'info.error.date'],
    ['2024', 'library.error.gone'],
  ]) {
    form.set({ date });
    expect(await form.save()).toBe(false);
    expect([form.problem.value.key, form.draft.value.date]).toEqual([key, date]);
  }
});
