import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Whether an element is in view, or a short scroll from it. Null until that is known. */
export function useIsNear(element: RefObject<HTMLElement | null>): boolean | null {
  const [isNear, setIsNear] = useState<boolean | null>(null);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setIsNear(changes.at(-1)?.isIntersecting ?? null),
      {
        scrollMargin: '50%',
      },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isNear;
}
