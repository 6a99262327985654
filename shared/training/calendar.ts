// Arithmetic on the days of the daily challenge, which are local dates such as 2026-12-25.
import { dayOf } from './daily';

export const WEEK = 7;

/** Its noon, which exists on every day, also when the clocks change. */
export function dateOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

export function addDays(day: string, count: number): string {
  const date = dateOf(day);
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

/** In a month that is too short for the day, it is the last. */
export function addMonths(day: string, count: number): string {
  const date = dateOf(day);
  const last = new Date(date.getFullYear(), date.getMonth() + count + 1, 0, 12);
  last.setDate(Math.min(last.getDate(), date.getDate()));
  return dayOf(last);
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

/** The whole weeks that cover a month. `firstWeekday` is 1 for Monday and 7 for Sunday. */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  const first = `${month}-01`;
  const weeks: string[][] = [];
  let start = addDays(first, -((dateOf(first).getDay() - firstWeekday + WEEK) % WEEK));
  for (; monthOf(start) <= month; start = addDays(start, WEEK))
    weeks.push(Array.from({ length: WEEK }, (_, index) => addDays(start, index)));
  return weeks;
}
