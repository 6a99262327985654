import type { BlocksState, BlocksTypes } from '#shared/blocks/rules/well';
import type { Match } from '#shared/play/match';
import { mix, progress } from '../../../platform/stage/motion';
import { playSoundtrack } from '../../common/soundtrack';
import { stopAll } from '../../common/turns';
import type { GameHost } from '../../contract';
import { dangerOf } from '../view/frame';
import { heightOf, isComputer, soundOf, WARNING } from './effects';
import { BLOCKS_MUSIC } from './music';
import { CRUMBLE, GRIND, NUDGE, THUD, TIP } from './voices';

export const VOICES = [NUDGE, TIP, THUD, CRUMBLE, GRIND];
/** At this level, speed alone makes half of the full tension. */
const FAST_LEVEL = 15;
/** The stack must sink this far out of danger before it is warned of again. */
const SAFE_ROWS = 2;

/** The highest of the wells that people play. */
function highestStack(state: BlocksState): number {
  return Math.max(...state.wells.filter(({ seat }) => !isComputer(state, seat)).map(heightOf));
}

export function tensionOf(state: BlocksState): number {
  const speed = 0.5 * progress(state.wells[0].level, 0, FAST_LEVEL);
  // From a quarter full to nearly full.
  return mix(speed, 1, progress(highestStack(state) / state.spec.visibleRows, 0.25, 0.6));
}

function warnOfDanger({ sound }: Pick<GameHost, 'sound'>, match: Match<BlocksTypes>): () => void {
  const isInDanger = (margin: number): boolean =>
    dangerOf(highestStack(match.state) + margin, match.state.spec.visibleRows) > 0;
  let isWarned = isInDanger(0);
  return match.watch((_, isJump) => {
    const wasWarned = isWarned;
    isWarned = isInDanger(wasWarned ? SAFE_ROWS : 0);
    if (isWarned && !wasWarned && !isJump && !match.state.ending) sound.play(WARNING);
  });
}

export function playBlocksSound(
  host: Pick<GameHost, 'sound' | 'music'>,
  match: Match<BlocksTypes>,
): () => void {
  return stopAll(
    playSoundtrack(host, match, { voices: VOICES, soundOf, piece: BLOCKS_MUSIC, tensionOf }),
    warnOfDanger(host, match),
  );
}
