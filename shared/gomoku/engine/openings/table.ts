import type { OpeningName } from '../../rules/openings/table';
import { freeStrategy } from './free';
import type { OpeningStrategy } from './strategy';
import { swap2Strategy } from './swap2';
import { tournamentStrategy } from './tournament';

/** Apart from the table of rules, so that replaying a game does not load the engine. */
export const OPENING_STRATEGIES: Record<OpeningName, OpeningStrategy> = {
  free: freeStrategy,
  swap2: swap2Strategy,
  rif: tournamentStrategy,
  yamaguchi: tournamentStrategy,
  soosyrv8: tournamentStrategy,
  taraguchi10: tournamentStrategy,
};
