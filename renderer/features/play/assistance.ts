import { replay, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import type { Match } from '#shared/play/match';
import { phrase } from '#shared/text/phrase';
import type { HelpKind } from '../../games/contract';
import type { Platform } from '../../platform/platform';
import type { Matches } from './matches';

/** A file that is this many moves behind a game, or ahead of it, still shows how to play on. */
const CLOSE_MOVES = 2;

interface Dependencies extends Pick<Platform, 'modals' | 'settings' | 'toasts'> {
  matches: Pick<Matches, 'listUnfinished' | 'matchOf' | 'saveNow'>;
}

function isRanked({ policy, session: { meta, origin, isOver } }: Match): boolean {
  return policy.isRanked && !isOver && !meta.assisted && !meta.seeded && !origin.start;
}

/** A file in another program's format has no id and no seed, so its moves are compared. */
function showsGame(record: GameRecord, { session }: Match): boolean {
  if (record.meta.id === session.meta.id) return true;
  const [theirs, ours] = [record.moves, session.toRecord().moves];
  const shared = Math.min(theirs.length, ours.length);
  const isSameLine = JSON.stringify(theirs.slice(0, shared)) === JSON.stringify(ours.slice(0, shared));
  return shared > 0 && isSameLine && [0, session.origin.seed].includes(record.seed);
}

/** Help, and what it costs a ranked game. */
export class Assistance {
  constructor(private readonly deps: Dependencies) {}

  /** Calls `take`, but asks first if that would cost the game its place in the score table. */
  async offer(match: Match, kind: HelpKind, take: () => void): Promise<void> {
    const { modals, settings, toasts } = this.deps;
    const changesTable = kind === 'undo' && match.policy.ranksUndo;
    const trusted = `help.${changesTable ? 'rankedUndo' : kind}`;
    if (isRanked(match) && !(changesTable && match.session.meta.undone)) {
      // A day's medal cannot be won again, so this question is never switched off.
      if (match.session.meta.daily) {
        const question = { title: `assist.${kind}`, text: phrase('assist.dailyText') } as const;
        if (!(await modals.confirm({ ...question, agree: 'assist.agree', refuse: 'replace.keep' }))) return;
      } else if (!settings.value.learned.includes(trusted)) {
        const answer = await modals.ask({
          title: `assist.${kind}`,
          text: phrase(changesTable ? 'assist.undoText' : 'assist.text'),
          agree: 'assist.agree',
          other: 'assist.always',
          refuse: 'replace.keep',
        });
        if (answer === 'refuse') return;
        if (answer === 'other') settings.learn(trusted);
      } else if (!changesTable) toasts.remark(phrase('placing.nowAssisted'));
    }
    take();
  }

  /** For a record that the player analyses. An unfinished game of theirs that it shows has then had help. */
  async noteAnalysed(record: GameRecord): Promise<void> {
    const { matches, toasts } = this.deps;
    if (record.moves.length === 0) return;
    const game = GAMES[record.game];
    const turns = game.turns(replay(game, record));
    for (const entry of await matches.listUnfinished(record.game)) {
      if (entry.marking || (entry.id !== record.meta.id && Math.abs(entry.turns - turns) > CLOSE_MOVES))
        continue;
      const match = await matches.matchOf(entry);
      if (!isRanked(match) || !showsGame(record, match)) continue;
      match.assist();
      matches.saveNow(match);
      toasts.notice(phrase('assist.analysed'));
    }
  }
}
