import { freeCells } from '#shared/lines/rules/board';
import type { LinesTypes } from '#shared/lines/rules/position';
import { progress } from '../../../platform/stage/motion';
import type { Soundtrack } from '../../common/soundtrack';
import { soundOf } from './effects';
import { LINES_MUSIC } from './music';
import { BUBBLE, CLINK, GLASS, LANDING, SHARDS } from './voices';

/** The music is at rest with this many free cells, and at its most tense with that many. */
const [ROOMY, CRAMPED] = [50, 10];

export const LINES_SOUNDTRACK: Soundtrack<LinesTypes> = {
  voices: [CLINK, LANDING, BUBBLE, GLASS, SHARDS],
  soundOf,
  piece: LINES_MUSIC,
  tensionOf: ({ board }) => progress(freeCells(board).length, ROOMY, CRAMPED - ROOMY),
};
