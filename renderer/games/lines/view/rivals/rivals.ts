// The champion, who holds the record, and the challenger, who rises toward it, on either side of the board.
import { drawText } from '../../../../platform/stage/lettering';
import { arch, easeOut, mix, progress } from '../../../../platform/stage/motion';
import type { Point } from '../../../../platform/stage/shapes';
import { drawShards } from '../../../../platform/stage/shards';
import type { Frame } from '../frame';
import { CHALLENGER_BROW, challengerTexture } from './challenger';
import { CHAMPION_BROW, championTexture, crownTexture } from './champion';
import { drawPedestal, LEAST_HEIGHT } from './pedestal';
import { CHEER_MS, HANDOVER_MS, standingAt, type Contest, type Standing } from './standing';

/** A doll's own units to one of a pedestal's, and its height with the crown and a caption in the latter. */
const [DOLL_UNITS, HEADROOM] = [58, 3.55];
const SPARKS_MS = 800;
/** A plaque has room for no more. */
const MAX_NAME_LENGTH = 16;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > MAX_NAME_LENGTH ? `${letters.slice(0, MAX_NAME_LENGTH - 1).join('')}…` : name;
}

/** It flies over the board in an arc, turning once. */
function drawCrown({ painter, now }: Frame, from: Point, to: Point, unit: number, crowned: number): void {
  const scale = unit / DOLL_UNITS;
  const texture = crownTexture(painter, scale);
  const age = crowned === Infinity ? 0 : progress(now, crowned, HANDOVER_MS);
  const put = (share: number, alpha: number, rise = 0): void => {
    const x = mix(from.x + CHAMPION_BROW.x * scale, to.x + CHALLENGER_BROW.x * scale, share);
    const y = mix(from.y + CHAMPION_BROW.y * scale, to.y + CHALLENGER_BROW.y * scale, share) - rise;
    const rotation = mix(CHAMPION_BROW.tilt, CHALLENGER_BROW.tilt + 2 * Math.PI, share);
    painter.put(texture, x, y, { anchorX: 0.5, rotation, alpha });
  };
  if (painter.look.reducedMotion) {
    put(0, 1 - age);
    put(1, age);
  } else put(mix(age, easeOut(age), 0.4), 1, arch(age) * unit * 0.7);
  if (crowned === Infinity) return;
  const burst = { x: to.x, y: to.y + CHALLENGER_BROW.y * scale, seed: 1, color: '#ffc83d', count: 22 };
  const timing = { start: crowned + HANDOVER_MS, duration: SPARKS_MS };
  drawShards(painter, { ...burst, ...timing, size: unit * 0.28, reach: unit * 1.9 }, now);
}

function captionOf({ painter, state }: Frame, { record, isRanked }: Contest, standing: Standing): string {
  const { t } = painter.look;
  if (!isRanked) return t('lines.rivals.unranked');
  if (standing.champion.mood === 'gracious') return t('lines.rivals.newRecord');
  if (!record || state.over || standing.score === 0 || standing.score > record.value) return '';
  return t('lines.rivals.gap', { points: record.value - standing.score });
}

/** Returns whether they are moving. */
export function drawRivals(frame: Frame, contest: Contest): boolean {
  const { painter, layout, clears, now } = frame;
  const { theme, t, reducedMotion } = painter.look;
  const { cell, rim, grid } = layout;
  const { record } = contest;
  const standing = standingAt(frame, contest);
  const { champion, challenger, crowned } = standing;
  const room = grid.x - rim;
  const unit = Math.floor(Math.min(cell * 1.1, room / 3.2));
  const offset = rim + Math.round(Math.min(room / 2, unit * 2.4));
  const floor = grid.y + grid.height + Math.round(rim * 1.25);
  const highest = grid.y - cell * 1.6 + HEADROOM * unit;
  // Under reduced motion the columns go straight to their new heights.
  const heights = reducedMotion ? standingAt({ ...frame, now: Infinity }, contest) : standing;
  const topOf = (height: number): number => Math.round(mix(floor - LEAST_HEIGHT * unit, highest, height));
  const left = { x: grid.x - offset, y: topOf(heights.champion.height) };
  const right = { x: grid.x + grid.width + offset, y: topOf(heights.challenger.height) };
  const isCrowned = champion.mood === 'gracious';

  drawPedestal(painter, { x: left.x, y: floor }, left.y, unit, {
    label: t(isCrowned && record ? 'lines.rivals.oldRecord' : 'lines.rivals.record'),
    value: record ? t('hud.number', { value: record.value }) : '−',
    name: record
      ? shortened(record.name) || t('lines.rivals.champion')
      : isCrowned
        ? ''
        : t('lines.rivals.noRecord'),
    color: isCrowned ? theme.muted : theme.text,
  });
  drawPedestal(painter, { x: right.x, y: floor }, right.y, unit, {
    label: t('hud.score'),
    value: t('hud.number', { value: standing.score }),
    name: t('lines.rivals.you'),
    color: theme.accentText,
  });

  const hops = clears.map(
    ({ scored, strength }) => mix(0.2, 0.5, strength) * arch(progress(now, scored, CHEER_MS / 2)),
  );
  const feet = { x: right.x, y: right.y - (reducedMotion ? 0 : Math.max(0, ...hops) * unit) };
  const scale = unit / DOLL_UNITS;
  const pose = { anchorX: 0.5, anchorY: 1 };
  painter.put(championTexture(painter, champion.mood, scale), left.x, left.y + scale, pose);
  painter.put(challengerTexture(painter, challenger.mood, scale), feet.x, feet.y + scale, pose);
  drawCrown(frame, left, feet, unit, crowned);
  drawText(painter, captionOf(frame, contest, standing), right.x, feet.y - unit * (isCrowned ? 3.1 : 2.85), {
    size: Math.max(unit * 0.26, 12 * painter.size.scale),
    weight: 700,
    color: isCrowned ? theme.accentText : theme.muted,
    align: 0.5,
    maxWidth: unit * 3.1,
  });
  return crowned < Infinity && now < crowned + HANDOVER_MS + SPARKS_MS;
}
