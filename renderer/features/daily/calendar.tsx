import { Check, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { addDays, addMonths, dateOf, monthOf, WEEK, weeksOf } from '#shared/training/calendar';
import { DAILY_GAMES, keepsStreak } from '#shared/training/daily';
import { MEDALS } from '#shared/training/medals';
import { IconButton } from '../../ui/buttons';
import { MedalIcon } from '../../ui/medal';
import { useServices } from '../services';
import { describeDay } from './dailies';

const STEPS: Partial<Record<string, (day: string) => string>> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -WEEK),
  ArrowDown: (day) => addDays(day, WEEK),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

interface Props {
  day: string;
  today: string;
  onSelect: (day: string) => void;
}

function formatsOf(language: string) {
  const format = (options: Intl.DateTimeFormatOptions): ((day: string) => string) => {
    const formatter = new Intl.DateTimeFormat(language, options);
    return (day) => formatter.format(dateOf(day));
  };
  const locale = new Intl.Locale(language) as Intl.Locale & { getWeekInfo(): { firstDay: number } };
  return {
    firstWeekday: locale.getWeekInfo().firstDay,
    month: format({ month: 'long', year: 'numeric' }),
    weekday: format({ weekday: 'short' }),
    day: format({ dateStyle: 'full' }),
  };
}

function Day({ cell, name, day, today, onSelect }: Props & { cell: string; name: string }): VNode {
  const { training, t } = useServices();
  const results = DAILY_GAMES.flatMap((game) => training.dailyResult(game, cell) ?? []);
  return (
    <button
      type="button"
      class={keepsStreak(training.progress, cell) ? 'day kept' : 'day'}
      aria-label={[name, ...describeDay(training.progress, cell).map((line) => t(line))].join('. ')}
      aria-current={cell === today ? 'date' : undefined}
      aria-pressed={cell === day}
      tabIndex={cell === day ? 0 : -1}
      disabled={cell > today}
      onClick={() => onSelect(cell)}
    >
      {dateOf(cell).getDate()}
      <span>
        {results.map(({ grade }, index) =>
          grade?.medal ? <MedalIcon key={index} medal={grade.medal} /> : <Check key={index} aria-hidden />,
        )}
      </span>
    </button>
  );
}

function MedalCounts({ days }: { days: readonly string[] }): VNode {
  const { training, t } = useServices();
  const won = days.flatMap((day) => DAILY_GAMES.map((game) => training.dailyResult(game, day)?.grade?.medal));
  if (!won.some(Boolean)) return <p class="note">{t('daily.noMedals')}</p>;
  return (
    <p class="medal-counts">
      {MEDALS.toReversed()
        .filter((medal) => won.includes(medal))
        .map((medal) => (
          <span key={medal}>
            <MedalIcon medal={medal} />
            <span class="for-readers">{t('daily.medal', { medal })}</span>
            {won.filter((other) => other === medal).length}
          </span>
        ))}
    </p>
  );
}

/** The month of the selected day. The arrow keys and the page keys select another, up to today. */
export function Calendar({ day, today, onSelect }: Props): VNode {
  const { locale, t } = useServices();
  const language = locale.language.value;
  const formats = useMemo(() => formatsOf(language), [language]);
  const titleId = useId();
  const table = useRef<HTMLTableElement>(null);
  const followsFocus = useRef(false);
  const month = monthOf(day);
  const weeks = weeksOf(month, formats.firstWeekday);
  const select = (wanted: string, takesFocus = false): void => {
    const next = wanted > today ? today : wanted;
    followsFocus.current = takesFocus && next !== day;
    onSelect(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    select(step(day), true);
  };
  useLayoutEffect(() => {
    if (followsFocus.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    followsFocus.current = false;
  }, [day]);
  return (
    <section class="panel calendar">
      <header>
        <IconButton
          icon={ChevronLeft}
          label={t('daily.earlierMonth')}
          onClick={() => select(addMonths(day, -1))}
        />
        <h2 id={titleId} aria-live="polite">
          {formats.month(day)}
        </h2>
        <IconButton
          icon={ChevronRight}
          label={t('daily.laterMonth')}
          disabled={month >= monthOf(today)}
          // On reaching this month the button is disabled, and cannot keep the focus.
          onClick={() => select(addMonths(day, 1), monthOf(addMonths(day, 1)) === monthOf(today))}
        />
      </header>
      <table ref={table} role="grid" aria-labelledby={titleId} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0].map((cell) => (
              <th key={cell} scope="col">
                {formats.weekday(cell)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((cell) => (
                <td key={cell}>
                  {monthOf(cell) === month && (
                    <Day cell={cell} name={formats.day(cell)} day={day} today={today} onSelect={onSelect} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <MedalCounts days={weeks.flat().filter((cell) => monthOf(cell) === month)} />
    </section>
  );
}
