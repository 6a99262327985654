// The keys of a replay, lit while they are down.
import { hasKey } from '#shared/blocks/rules/keys';
import type { Key } from '#shared/blocks/rules/moves';
import type { RuleSpec } from '#shared/blocks/rules/spec';
import type { Well } from '#shared/blocks/rules/well';
import { fillRounded, outline, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';

const ROWS: readonly (readonly Key[])[] = [
  ['hold', 'ccw', 'cw', 'half'],
  ['left', 'soft', 'right', 'hard'],
];

/** Each is drawn in a square of 24. */
const SIGNS: Record<Key, string> = {
  left: 'M18 12H6m5-5-5 5 5 5',
  right: 'M6 12h12m-5-5 5 5-5 5',
  soft: 'M12 6v12m-5-5 5 5 5-5',
  hard: 'M12 5v10m-4-4 4 4 4-4M6 19h12',
  cw: 'M17.5 14.5a6 6 0 1 1-.5-6M18 5v4.5h-4.5',
  ccw: 'M6.5 14.5a6 6 0 1 0 .5-6M6 5v4.5h4.5',
  half: 'M6 18v-7a5 5 0 0 1 10 0v7m-3.5-3.5L16 18l3.5-3.5',
  hold: 'M8 6v12M16 6v12M8 12h8',
};

/** Draws at the top of an area, and returns the height that it took. */
export function drawKeypad(
  painter: SpritePainter,
  area: Box,
  cell: number,
  spec: RuleSpec,
  well: Well,
): number {
  const { theme } = painter.look;
  const pitch = Math.floor(cell * 1.1);
  const left = area.x + (area.width - pitch * ROWS[0].length) / 2;
  const size = pitch - Math.max(1, Math.round(cell * 0.08));
  ROWS.forEach((keys, row) => {
    keys.forEach((key, column) => {
      if (!hasKey(spec, key)) return;
      const isDown = well.down[key];
      const texture = painter.bake(`key ${key} ${size} ${isDown}`, size, size, (context) => {
        context.scale(size / 24, size / 24);
        fillRounded(
          context,
          { x: 0.5, y: 0.5, width: 23, height: 23 },
          5,
          isDown ? theme.accent : theme.panel,
        );
        outline(context, isDown ? theme.accent : theme.border, 1);
        const strokeStyle = isDown ? theme.onAccent : theme.muted;
        Object.assign(context, { strokeStyle, lineWidth: 2.2, lineCap: 'round', lineJoin: 'round' });
        context.stroke(new Path2D(SIGNS[key]));
      });
      painter.put(texture, left + column * pitch, area.y + row * pitch);
    });
  });
  return pitch * ROWS.length;
}
