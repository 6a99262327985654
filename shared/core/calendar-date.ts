// Dates as a score sheet gives them: with no time or time zone, and perhaps with no day or month.

const CALENDAR_DATE = /^\d{4}(?:-\d\d){0,2}$/;
/** An order such as 01/02/2024 is not among them, since it means different days in different countries. */
const WRITTEN_FORMS = [
  /^(?<year>\d{4})(?:\s*[-./年]\s*(?<month>\d\d?|\?\?)(?:\s*[-./月]\s*(?<day>\d\d?|\?\?))?)?(?![-./]?\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})(?!\d)/,
];

/** Whether a text is like `2025-03-08`, `2025-03` or `2025`, and exists. */
export function isCalendarDate(text: unknown): text is string {
  if (typeof text !== 'string' || !CALENDAR_DATE.test(text) || text < '1000') return false;
  const date = new Date(text);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

/** The calendar date with which a text begins, if any. A time, a place or further days may follow. */
export function readCalendarDate(text: string): string | undefined {
  const start = text.trim().slice(0, 40).normalize('NFKC');
  const parts = WRITTEN_FORMS.map((form) => form.exec(start)?.groups).find(Boolean);
  if (!parts) return undefined;
  const known = [parts.month, parts.day].map((part) => (Number(part) > 0 ? `-${part.padStart(2, '0')}` : ''));
  const date = parts.year + (known[0] && known.join(''));
  return isCalendarDate(date) ? date : undefined;
}
