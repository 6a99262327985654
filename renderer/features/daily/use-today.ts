import { useEffect, useState } from 'preact/hooks';
import { dayOf } from '#shared/training/daily';

/** A timer set for midnight would run late after the machine has slept. */
const CHECK_MS = 30_000;

/** The present time. The component is rendered again when the day changes. */
export function useToday(): Date {
  const [, setDay] = useState(dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setDay(dayOf(new Date())), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return new Date();
}
