import { useLayoutEffect, useRef } from 'preact/hooks';
import { listenToPads, type PadEvent } from './gamepads';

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

/** Hears the gamepads, before the menus do, for as long as the component is there. */
export function usePads(listener: (event: PadEvent) => boolean): void {
  const newest = useRef(listener);
  newest.current = listener;
  useLayoutEffect(() => listenToPads((event) => newest.current(event)), []);
}
