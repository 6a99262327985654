import { expect, test } from 'vitest';
import { readCalendarDate } from './calendar-date';

test.each([
  ['2025-03-08', '2025-03-08'],
  [' 2025/3/8 12:30', '2025-03-08'],
  ['2024年04月25日', '2024-04-25'],
  ['08.03.2025', '2025-03-08'],
  ['20250308', '2025-03-08'],
  ['1936-05-01,02', '1936-05-01'],
  ['2025-03', '2025-03'],
  ['2025.??.??', '2025'],
  ['1899', '1899'],
  ['01/02/2024', undefined],
  ['2025-02-30', undefined],
  ['2025-13', undefined],
  ['2025-03-089', undefined],
  ['0000-00-00', undefined],
  ['spring', undefined],
])('%j is the date %s', (text, date) => {
  expect(readCalendarDate(text)).toBe(date);
});
