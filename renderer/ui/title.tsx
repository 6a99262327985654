import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Orca says nothing of a focus that comes together with the removal of the last one. */
const FOCUS_DELAY_MS = 200;

/** A screen's heading. It takes the focus on arrival, so that a screen reader names the screen and Tab starts here. */
export function Title({ text }: { text: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (document.activeElement === document.body) heading.current?.focus();
    }, FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}
