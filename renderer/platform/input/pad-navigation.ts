// Moves the focus and presses controls with a gamepad, on every screen.
import type { Modals } from '../modals';
import type { Gamepads } from './gamepads';

const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 90;
const SCROLL_STEP = 80;

type Arrow = 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';
const ARROWS: Partial<Record<string, Arrow>> = {
  Button12: 'ArrowUp',
  Button13: 'ArrowDown',
  Button14: 'ArrowLeft',
  Button15: 'ArrowRight',
  'Axis1-': 'ArrowUp',
  'Axis1+': 'ArrowDown',
  'Axis0-': 'ArrowLeft',
  'Axis0+': 'ArrowRight',
};

function focusables(): HTMLElement[] {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [
    ...scope.querySelectorAll<HTMLElement>(
      'button:enabled, input:enabled, select:enabled, summary, [tabindex="0"]',
    ),
  ].filter((element) => element.checkVisibility());
}

function focus(element: HTMLElement | undefined): void {
  element?.focus({ focusVisible: true });
}

/** Focuses what a player would most likely press. */
function focusFirst(): void {
  const all = focusables();
  focus(
    all.findLast((element) => element.matches('.results .primary')) ??
      all.find((element) => element.matches('.primary, [role=grid]')) ??
      all.at(0),
  );
}

function holds(outer: DOMRect, inner: DOMRect): boolean {
  return (
    inner.left > outer.left &&
    inner.right < outer.right &&
    inner.top > outer.top &&
    inner.bottom < outer.bottom
  );
}

/** How far a box lies in a direction, with a step aside counted double. Infinite if it lies elsewhere. */
function distance(from: DOMRect, to: DOMRect, arrow: Arrow): number {
  // A card's own buttons lie on it, and count as below it.
  if (arrow === 'ArrowDown' ? holds(from, to) : arrow === 'ArrowUp' && holds(to, from)) return 0;
  const gaps = {
    ArrowUp: from.top - to.bottom,
    ArrowDown: to.top - from.bottom,
    ArrowLeft: from.left - to.right,
    ArrowRight: to.left - from.right,
  };
  const isVertical = arrow === 'ArrowUp' || arrow === 'ArrowDown';
  const aside = isVertical
    ? Math.max(0, gaps.ArrowLeft, gaps.ArrowRight)
    : Math.max(0, gaps.ArrowUp, gaps.ArrowDown);
  return gaps[arrow] < -4 ? Infinity : gaps[arrow] + aside * (isVertical ? 0.1 : 4);
}

function sendKey(target: Element, key: string): void {
  target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

function focusedControl(): HTMLElement | null {
  const here = document.activeElement;
  return here instanceof HTMLElement && !here.matches('body, h1') ? here : null;
}

function move(arrow: Arrow): void {
  const here = focusedControl();
  if (!here) focusFirst();
  else if (here.role === 'grid') sendKey(here, arrow);
  else if (
    here instanceof HTMLInputElement &&
    here.type === 'range' &&
    (arrow === 'ArrowLeft' || arrow === 'ArrowRight')
  ) {
    here.stepUp(arrow === 'ArrowLeft' ? -1 : 1);
    here.dispatchEvent(new Event('input', { bubbles: true }));
  } else {
    const from = here.getBoundingClientRect();
    const ranked = focusables().map((element) => ({
      element,
      far: distance(from, element.getBoundingClientRect(), arrow),
    }));
    const nearest = ranked
      .filter(({ far }) => far < Infinity)
      .sort((first, second) => first.far - second.far)
      .at(0);
    if (nearest) focus(nearest.element);
    // A page may go on past its last control.
    else if (arrow === 'ArrowDown') document.querySelector('.page')?.scrollBy(0, SCROLL_STEP);
  }
}

function confirm(): void {
  const here = focusedControl();
  if (!here) focusFirst();
  else if (here.role === 'grid') sendKey(here, 'Enter');
  else if (here instanceof HTMLSelectElement) {
    // A list that has dropped down hears no gamepad, so a press takes the next choice.
    here.selectedIndex = (here.selectedIndex + 1) % here.length;
    here.dispatchEvent(new Event('change', { bubbles: true }));
  } else here.click();
}

/** From a board it goes to the toolbar first, which the arrows cannot reach from there. */
function goBack(modals: Modals): void {
  const back = document.querySelector<HTMLElement>('.top-bar button') ?? undefined;
  if (modals.isOpen) modals.close();
  else if (document.activeElement?.role === 'grid') focus(back);
  else back?.click();
}

export function navigateByPad(gamepads: Gamepads, modals: Modals): void {
  let repeatTimer: number | undefined;
  gamepads.listen(({ input, isDown }) => {
    const arrow = ARROWS[input];
    if (arrow) clearTimeout(repeatTimer);
    if (!isDown) return false;
    if (arrow) {
      const step = (wait: number): void => {
        move(arrow);
        repeatTimer = window.setTimeout(() => gamepads.isHeld(input) && step(REPEAT_EVERY_MS), wait);
      };
      step(REPEAT_AFTER_MS);
    } else if (input === 'Button0') confirm();
    else if (input === 'Button1') goBack(modals);
    return true;
  });
}
