import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, dateOf, monthOf, weeksOf } from './calendar';

test('days and months run over the end of a year, and a short month gives its last day', () => {
  expect([
    addDays('2026-12-31', 1),
    addDays('2028-03-01', -1),
    addMonths('2027-01-31', 1),
    addMonths('2027-01-15', -1),
  ]).toEqual(['2027-01-01', '2028-02-29', '2027-02-28', '2026-12-15']);
});

test('the weeks of a month begin on the given weekday, and hold each of its days once', () => {
  fc.assert(
    fc.property(fc.nat(200), fc.integer({ min: 1, max: 7 }), (later, weekday) => {
      const last = addMonths('2020-01-31', later);
      const weeks = weeksOf(monthOf(last), weekday);
      const inside = weeks.map((week) => week.filter((day) => monthOf(day) === monthOf(last)));
      expect(weeks.every(([first]) => dateOf(first).getDay() === weekday % 7)).toBe(true);
      expect(inside.every((week) => week.length > 0)).toBe(true);
      expect(inside.flat().map((day) => dateOf(day).getDate())).toEqual(
        Array.from({ length: dateOf(last).getDate() }, (_, index) => index + 1),
      );
    }),
  );
});
