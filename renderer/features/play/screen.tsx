import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Placing } from '#shared/core/scores';
import type { Match } from '#shared/play/match';
import { useListener } from '../../ui/use-listener';
import { useMatchStatus } from '../../ui/use-match';
import { useShownRecord } from '../../ui/use-shown-record';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { PersonalBest } from './personal-best';
import { PlayBar } from './play-bar';
import { Results } from './results';

function GameOver({ match, placing }: { match: Match; placing: Placing }): VNode {
  const { gameOver } = useServices();
  useEffect(() => gameOver.present(match), [match]);
  return (
    <>
      {gameOver.showsNewBest.value && <PersonalBest />}
      {gameOver.showsPanel.value && (
        <Results match={match} placing={placing} onClose={() => gameOver.closePanel()} />
      )}
    </>
  );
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
      {stored && policy.isRanked && <GameOver match={match} placing={stored.placing} />}
    </main>
  );
}
