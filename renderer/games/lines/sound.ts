import type { LinesEvent } from '#shared/lines/rules/position';
import type { GameHost } from '../contract';

export function playEvents({ sound }: GameHost, events: readonly LinesEvent[], isOver: boolean): void {
  for (const event of events) {
    if (event.type === 'move') sound.play(isOver ? 'end' : 'hop');
    if (event.type === 'clear') sound.play('clear', 2 * (event.group.cells.length - 5));
  }
}
