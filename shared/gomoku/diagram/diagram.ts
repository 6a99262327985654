import type { DiagramDrawer } from '../../diagram/drawing';
import { MAX_TITLE_LENGTH } from '../../diagram/options';
import { oneLine, wrap } from '../../diagram/text';
import type { GomokuTypes } from '../rules/position';
import { BoardDrawer, sideOf } from './board';
import { captionOf } from './caption';
import { figureOf } from './figure';

const FONT_SIZES = { title: 24, caption: 18 };
const LINE_HEIGHT = 1.5;
const PADDING = 20;

/** A numbered board, with a title and a caption under it. */
export const gomokuDiagram: DiagramDrawer<GomokuTypes> = {
  draw(record, options, { typeface, t }) {
    const figure = figureOf(record, options);
    const isGrey = options.print === true;
    const shapes = new BoardDrawer(figure, isGrey, typeface).shapes();
    const width = sideOf(record.rules.size);
    const paragraphs = [options.title ?? '', ...captionOf(record, figure, options, t)].map((text) =>
      oneLine(text, MAX_TITLE_LENGTH),
    );
    let bottom = width;
    for (const [index, paragraph] of paragraphs.entries()) {
      const size = index === 0 ? FONT_SIZES.title : FONT_SIZES.caption;
      for (const text of wrap(paragraph, (width - 2 * PADDING) / size, typeface)) {
        bottom += size * LINE_HEIGHT;
        shapes.push({ kind: 'text', text, x: width / 2, y: bottom, size, color: '#000000' });
      }
    }
    const description = [
      t('gomoku.diagram.description', { count: figure.state.turns }),
      ...paragraphs,
    ].filter(Boolean);
    return {
      width,
      height: bottom > width ? bottom + PADDING : width,
      isGrey,
      description: description.join('\n'),
      shapes,
    };
  },
};
