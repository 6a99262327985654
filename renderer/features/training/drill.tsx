import { Lightbulb, Play, RotateCcw, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { readRecord } from '#shared/core/record';
import { MAX_LEVEL } from '#shared/core/thinking';
import { GAMES } from '#shared/games';
import type { Translate } from '#shared/text/translator';
import type { Drill } from '#shared/training/progress';
import { Button } from '../../ui/buttons';
import { Empty } from '../../ui/empty';
import { kindOf } from '../review/kinds';
import { useServices } from '../services';
import { Countdown } from './countdown';
import { DrillFlow, type DrillStep } from './drill-flow';
import { Attempt, NextButton, PlayedOut, Still, type SeriesProps } from './exercise';
import { ExerciseFrame } from './exercise-frame';
import { exerciseRecord } from './exercise-match';

function taskOf(t: Translate, step: DrillStep, isNudged: boolean, drill: Drill): string {
  const { game, kind, goal, challenge, line } = drill;
  const task = challenge ? t(challenge.task) : t('drill.task', { game });
  switch (step.kind) {
    case 'waiting':
      return task;
    case 'asking':
      if (step.turnsTaken > 0) return t('drill.goOn', { goal: goal?.kind ?? '' });
      if (!isNudged) return task;
      // The nudge of a drill of keys is the keys.
      return t((challenge?.presses === undefined ? undefined : line.at(0)?.note) ?? kindOf(game, kind).nudge);
    case 'refuted':
      // The fault's own sentence may name the answer.
      return t('drill.wrong', { kind: t(kindOf(game, step.fault.kind).name) });
    case 'revealed':
      return t('drill.answer');
    default:
      return step.why ? t(step.why) : t(`drill.${step.kind}`);
  }
}

/** What the drill teaches, once that no longer gives the answer away. */
function detailsOf(t: Translate, { kind: step }: DrillStep, { game, kind, why }: Drill): string[] {
  if (step !== 'solved' && step !== 'revealed') return [];
  return [t('drill.inYourGame', { why }), t(kindOf(game, kind).advice)];
}

function Board({ step, drill }: { step: DrillStep; drill: Drill }): VNode {
  const { t } = useServices();
  if (step.kind === 'waiting')
    return <Empty icon={Timer} title={t('drill.readyTitle')} text={t('drill.readyText')} />;
  if (step.kind === 'asking') return <Attempt match={step.match} />;
  if (step.kind === 'refuted')
    return <PlayedOut game={drill.game} explanation={step.fault} lines={['played']} from={1} />;
  if (step.kind === 'revealed') return <PlayedOut game={drill.game} explanation={drill} lines={['better']} />;
  return <Still {...step} />;
}

export function OneDrill({ drill, ...series }: SeriesProps & { drill: Drill }): VNode {
  const { engines, games, sound, training, t } = useServices();
  const flow = useMemo(() => {
    const opponent = drill.goal ? { level: MAX_LEVEL } : { name: t('player.opponent') };
    const record = exerciseRecord(
      games[drill.game],
      readRecord(drill.before, GAMES),
      { name: t('player.you') },
      opponent,
    );
    return new DrillFlow(record, drill, {
      engines,
      sound,
      onFirstAnswer: (result) => training.noteTry(drill.id, result),
    });
  }, [drill]);
  useEffect(() => () => flow.close(), [flow]);
  const [step, isNudged] = [flow.step.value, flow.isNudged.value];
  const isJudging = step.kind === 'judging';
  const isFailed = step.kind === 'refuted' || step.kind === 'missed';
  const actions =
    step.kind === 'solved' || step.kind === 'revealed' ? (
      <NextButton {...series} />
    ) : step.kind === 'waiting' ? (
      <Button
        key="start"
        primary
        autofocus
        icon={Play}
        label={t('drill.start')}
        onClick={() => flow.tryAgain()}
      />
    ) : (
      <>
        {isNudged && <Button label={t('drill.show')} disabled={isJudging} onClick={() => flow.reveal()} />}
        {(!isNudged || flow.isUnderWay) && (
          <Button
            icon={Lightbulb}
            label={t(flow.isUnderWay ? 'action.hint' : 'drill.nudge')}
            disabled={isJudging}
            onClick={() => flow.nudge()}
          />
        )}
        {isFailed && (
          <Button
            primary
            autofocus
            icon={RotateCcw}
            label={t('exercise.again')}
            onClick={() => flow.tryAgain()}
          />
        )}
      </>
    );
  return (
    <ExerciseFrame
      {...series}
      title={t('drill.title')}
      heading={t('drill.heading')}
      intro={t('drill.intro')}
      task={taskOf(t, step, isNudged, drill)}
      details={detailsOf(t, step, drill)}
      tone={step.kind === 'solved' ? 'good' : isFailed ? 'danger' : undefined}
      progress={
        step.kind === 'asking' &&
        drill.challenge?.ms !== undefined && <Countdown key={step.match} ms={drill.challenge.ms} />
      }
      actions={actions}
    >
      <Board step={step} drill={drill} />
    </ExerciseFrame>
  );
}
