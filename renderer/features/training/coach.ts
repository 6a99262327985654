import type { GameId } from '#shared/core/game';
import { computerOf } from '#shared/core/meta';
import { GAMES, MODULES } from '#shared/games';
import type { Match } from '#shared/play/match';
import type { Finding } from '#shared/review/assemble';
import { ignoreAbort } from '../../platform/abort';
import type { Platform } from '../../platform/platform';
import type { Navigation } from '../navigation';
import { onOwnTurns } from '../play/own-turns';

interface Dependencies extends Pick<Platform, 'settings'> {
  engines: Pick<Platform['engines'], 'judgeAttempt'>;
  navigation: Pick<Navigation, 'match' | 'go'>;
}

export function canBeCoached(game: GameId): boolean {
  return MODULES[game].review !== undefined && !GAMES[game].realTime;
}

/** If the player has asked for it, stops the match at a blunder. It counts as help only from then on. */
export function coach(match: Match, { settings, engines, navigation }: Dependencies): void {
  let judging = new AbortController();
  /** The last blunder, and where it was. Missing its idea again on a later turn stops nothing. */
  let last: Finding | undefined;
  const isNew = ({ idea, position }: Finding): boolean =>
    idea === undefined || idea !== last?.idea || position <= last.position;

  async function judge(given: number, stop: AbortSignal): Promise<void> {
    const fault = await engines.judgeAttempt({ record: match.session.toRecord(), given }, stop);
    if (fault?.severity !== 'blunder' || !fault.isDrill || !isNew(fault) || navigation.match !== match)
      return;
    last = fault;
    match.assist();
    navigation.go({ screen: 'coach', match, fault });
  }

  match.subscribe(({ type }) => {
    if (type !== 'change') return;
    judging.abort();
    match.setHeld(false);
  });
  onOwnTurns(match, (given) => {
    if (!settings.value.coached.includes(match.game.id) || match.session.isOver) return;
    const { signal: stop } = (judging = new AbortController());
    // The computer's reply waits, and a person's does not.
    match.setHeld(computerOf(match.session.meta) !== null);
    void judge(given, stop)
      .catch(ignoreAbort)
      .finally(() => stop.aborted || match.setHeld(false));
  });
}
