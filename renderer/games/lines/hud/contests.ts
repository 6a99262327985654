import { markingOf } from '#shared/core/summary';
import type { Match } from '#shared/play/match';
import { phrase, type Phrase } from '#shared/text/phrase';
import type { GameCommands } from '../../contract';
import type { Contest } from '../view/rivals/standing';

/** Says which record each match is played against. */
export class Contests {
  private readonly known = new WeakMap<Match, Contest>();

  constructor(private readonly commands: Pick<GameCommands, 'bestResult'>) {}

  /** A finished game keeps the record that it last faced, since the table may by then be led by that very game. */
  of(match: Match): Contest | null {
    const { policy, status, session } = match;
    if (!policy.showsAids) return null;
    const known = this.known.get(match);
    if (known && status.isOver) return known;
    const record = this.commands.bestResult(match) ?? null;
    const isRanked = policy.isRanked && !markingOf({ ...session.origin, meta: session.meta });
    const contest = known?.record === record && known.isRanked === isRanked ? known : { record, isRanked };
    this.known.set(match, contest);
    return contest;
  }
}

/** What the champion's plaque says, for a screen reader. */
export function describeRecord(contest: Contest | null): Phrase[] {
  return contest?.record ? [phrase('lines.rivals.spoken', { points: contest.record.value })] : [];
}
