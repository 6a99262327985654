import { signal } from '@preact/signals';
import type { Phrase } from '#shared/text/phrase';

const MAX_LINES = 12;

/** Tells a screen reader what the picture shows. Lines are added to a log, so that none cuts another short. */
export class Announcer {
  readonly lines = signal<readonly { text: Phrase | string }[]>([]);

  clear(): void {
    this.lines.value = [];
  }

  say(text: Phrase | string): void {
    this.lines.value = [...this.lines.peek().slice(1 - MAX_LINES), { text }];
  }
}
