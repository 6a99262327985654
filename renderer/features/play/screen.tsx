import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Match } from '#shared/play/match';
import type { StoredResult } from '#shared/play/match-events';
import { useListener } from '../../ui/use-listener';
import { useMatchStatus } from '../../ui/use-match';
import { useShownRecord } from '../../ui/use-shown-record';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { PlayBar } from './play-bar';
import { Results } from './results';

function GameOver({ match, stored }: { match: Match; stored: StoredResult }): VNode | null {
  const { gameOver } = useServices();
  useLayoutEffect(() => {
    gameOver.present(match, stored);
    return () => gameOver.withdraw();
  }, [match]);
  const shown = gameOver.shown.value;
  return shown && <Results match={match} gameKey={stored.key} shown={shown} />;
}

export function PlayScreen({ match, back }: { match: Match; back: Route | undefined }): VNode {
  const { games, matches, navigation, runCommand } = useServices();
  const { game, policy } = match;
  const { Play, pace } = games[game.id];
  const { stored } = useMatchStatus(match);
  useEffect(() => () => matches.saveNow(match), [match]);
  useListener('keydown', ({ key }) => {
    if (key === 'Escape' && match.status.isWatching) runCommand('watch');
  });
  const review = (): void =>
    navigation.go({
      screen: 'replay',
      record: match.session.toRecord(),
      gameKey: stored?.key,
      wantsReview: true,
      wantsPace: pace?.isRace(match.session.origin.rules),
      back: navigation.here,
    });
  useShownRecord({ record: () => match.session.toRecord(), ...(stored && { review }) });
  return (
    <main class="screen play">
      <PlayBar match={match} back={back} />
      <Play match={match} />
      {stored && policy.isRanked && <GameOver match={match} stored={stored} />}
    </main>
  );
}
