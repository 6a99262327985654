import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { titleOf } from '#shared/games';
import type { Match } from '#shared/play/match';
import type { Mistake } from '#shared/review/review';
import { Button } from '../../ui/buttons';
import { useServices } from '../services';
import { PlayedOut } from './exercise';
import { ExerciseFrame } from './exercise-frame';

export function CoachScreen({ match, fault }: { match: Match; fault: Mistake }): VNode {
  const { navigation, t } = useServices();
  const back = { screen: 'play', match } as const;
  const takeBack = (): void => {
    match.rewind(fault.position);
    navigation.go(back);
  };
  return (
    <ExerciseFrame
      title={t('coach.title')}
      subtitle={t(titleOf(match.game.id))}
      back={back}
      task={t(fault.why)}
      tone="danger"
      actions={
        <>
          <Button label={t('coach.playOn')} onClick={() => navigation.go(back)} />
          <Button primary autofocus icon={Undo2} label={t('coach.takeBack')} onClick={takeBack} />
        </>
      }
    >
      <PlayedOut game={match.game.id} explanation={fault} lines={['played', 'better']} from={1} />
    </ExerciseFrame>
  );
}
