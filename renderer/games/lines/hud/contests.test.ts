import { expect, test } from 'vitest';
import { STANDARD } from '#shared/play/policy';
import { Contests } from './contests';

test('a finished game keeps the record that it faced, and help takes its rank', () => {
  let best = { name: 'Ann', value: 50 };
  const contests = new Contests({ bestResult: () => best });
  const match = { policy: STANDARD, status: {}, session: { origin: {}, meta: {} } };
  expect(contests.of(match)).toEqual({ record: best, isRanked: true });
  match.session.meta = { assisted: true };
  expect(contests.of(match).isRanked).toBe(false);
  match.status = { isOver: true };
  best = { name: 'Bo', value: 90 };
  expect(contests.of(match).record.value).toBe(50);
});
