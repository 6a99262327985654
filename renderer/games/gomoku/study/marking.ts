// What a click does with each of the tools for marks.
import { columnLetter } from '#shared/core/grid';
import type { Markup } from '#shared/gomoku/formats/markup';

export type MarkTool = 'letter' | 'text' | Exclude<Markup['kind'], 'label'>;

/** The first of A to Z, and then of 27 and up, that is not on the board. */
function freeLetter(markup: readonly Markup[]): string {
  for (let index = 0; ; index++) {
    const letter = index < 26 ? columnLetter(index).toUpperCase() : String(index + 1);
    if (!markup.some(({ text }) => text === letter)) return letter;
  }
}

/** The tool's mark replaces what a point has, or is taken away if it is there already. `text` is that of the text tool. */
export function toggleMark(markup: readonly Markup[], cell: number, tool: MarkTool, text: string): Markup[] {
  const others = markup.filter((mark) => mark.cell !== cell);
  const mark: Markup =
    tool === 'letter' || tool === 'text'
      ? { cell, kind: 'label', text: tool === 'text' ? text.trim() : freeLetter(others) }
      : { cell, kind: tool };
  const isThere = markup.some(
    (other) =>
      other.cell === cell && other.kind === mark.kind && (tool !== 'text' || other.text === mark.text),
  );
  return isThere || mark.text === '' ? others : [...others, mark];
}
