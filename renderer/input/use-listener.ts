import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window for as long as the component is there. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const newest = useRef(listener);
  newest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Name]): void => newest.current(event);
    addEventListener(name, forward);
    return () => removeEventListener(name, forward);
  }, [name]);
}
