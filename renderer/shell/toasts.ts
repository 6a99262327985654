import { signal, type Signal } from '@preact/signals';
import type { Phrase } from '#shared/text/phrase';

export interface Toast {
  text: Phrase;
  /** A notice stays until it is dismissed. A remark passes by itself. */
  kind: 'notice' | 'remark';
}

const REMARK_MS = 2400;
const MOST_SHOWN = 4;

export const toasts: Signal<Toast[]> = signal([]);

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

export function showNotice(text: Phrase): void {
  const others = toasts.value.filter((other) => JSON.stringify(other.text) !== JSON.stringify(text));
  toasts.value = [...others, { text, kind: 'notice' as const }].slice(-MOST_SHOWN);
}

export function showRemark(text: Phrase): void {
  const toast: Toast = { text, kind: 'remark' };
  toasts.value = [...toasts.value.filter(({ kind }) => kind === 'notice'), toast];
  setTimeout(() => dismiss(toast), REMARK_MS);
}
