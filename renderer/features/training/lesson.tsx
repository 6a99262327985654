import { ArrowRight, Eye, Lightbulb, Puzzle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { GAMES, titleOf } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { lessonId, type Chapter, type LessonName, type LessonTask } from '#shared/training/course';
import { chaptersOf, courseProgress, isLessonDone, nextPuzzleOf } from '#shared/training/course-progress';
import { recordOfPuzzle, type PuzzleTasks } from '#shared/training/puzzles';
import { Button } from '../../ui/buttons';
import { useServices } from '../services';
import { puzzleRoute } from './course-routes';
import { RetryButton, type SeriesProps } from './exercise';
import { ExerciseFrame } from './exercise-frame';
import { exerciseRecord } from './exercise-match';
import { LessonFlow } from './lesson-flow';
import { PuzzleBoard } from './puzzle';
import { useLessonTasks } from './use-lesson-tasks';

const SOUND_OF = { failed: 'refuse', solved: 'rise', finished: 'medal' } as const;

interface Props extends SeriesProps {
  game: GameId;
  lesson: LessonName;
}

/** The task or the verdict, and then what explains it. */
function wordsOf(lesson: LessonName, { step, task, index, isFinished, isNudged }: LessonFlow): Phrase[] {
  const tip = phrase(`lesson.${lesson}.tip`, { number: index + 1 });
  switch (step.kind) {
    case 'asking':
      return [phrase(`lesson.${lesson}.task`, { number: index + 1 }), ...(isNudged.value ? [tip] : [])];
    case 'failed':
      return [step.why, tip];
    case 'revealed':
      return [phrase('course.revealed'), tip];
    case 'solved':
      return [phrase(isFinished ? 'course.lessonDone' : 'course.right'), task.praise(step.attempt)];
  }
}

function Steps({ flow: { tasks, index, step } }: { flow: LessonFlow }): VNode {
  const { t } = useServices();
  const done = index + (step.kind === 'solved' ? 1 : 0);
  return (
    <p class="lesson-steps note">
      {t('course.step', { number: index + 1, count: tasks.length })}
      {tasks.map((_, place) => (
        <i key={place} class={place < done ? 'done' : ''} />
      ))}
    </p>
  );
}

/** The player's own keys, or the gamepad's buttons, for the controls that a task introduces. */
function Controls({ game, controls = [] }: { game: GameId; controls: Phrase[] | undefined }): VNode {
  const { gamepads, games, t } = useServices();
  const rows = games[game].keys?.rows(gamepads.isInUse ? 'gamepad' : 'keyboard') ?? [];
  return (
    <p class="lesson-keys note">
      {controls.map((control) => (
        <span key={t(control)}>
          <kbd>{rows.find(({ text }) => text === t(control))?.keys.at(0) ?? '–'}</kbd>
          {t(control)}
        </span>
      ))}
    </p>
  );
}

function TaskActions({ flow }: { flow: LessonFlow }): VNode {
  const { t } = useServices();
  const { step, hasMoved } = flow;
  if (step.kind === 'solved')
    return (
      <Button
        key="next"
        primary
        autofocus
        icon={ArrowRight}
        label={t('exercise.next')}
        onClick={() => flow.next()}
      />
    );
  const isOver = step.kind !== 'asking';
  const retry = (
    <RetryButton key={step.kind} isOver={isOver} hasMoved={hasMoved} onClick={() => flow.tryAgain()} />
  );
  return (
    <>
      {isOver && retry}
      {step.kind !== 'revealed' &&
        (flow.isNudged.value ? (
          <Button key="show" icon={Eye} label={t('drill.show')} onClick={() => flow.reveal()} />
        ) : (
          <Button key="nudge" icon={Lightbulb} label={t('drill.nudge')} onClick={() => flow.nudge()} />
        ))}
      {!isOver && retry}
    </>
  );
}

/** At the end of a chapter, its puzzles are offered too. */
function EndActions({
  game,
  chapter,
  isLast,
  onNext,
  back,
}: Props & { chapter: Chapter | undefined }): VNode {
  const { navigation, training, t } = useServices();
  const next = chapter && nextPuzzleOf(game, [chapter], training.progress);
  return (
    <>
      <Button
        primary
        autofocus
        icon={ArrowRight}
        label={t(isLast ? 'exercise.done' : 'course.nextLesson')}
        onClick={onNext}
      />
      {next && (
        <Button
          icon={Puzzle}
          label={t('course.toPuzzles')}
          onClick={() => navigation.go(puzzleRoute(game, next.theme.puzzles, next.puzzle, back))}
        />
      )}
    </>
  );
}

function LoadedLesson({ tasks, ...props }: Props & { tasks: LessonTask[] }): VNode {
  const { engines, games, sound, training, t } = useServices();
  const { game, lesson, subtitle, back } = props;
  const flow = useMemo(() => {
    const [you, opponent] = [{ name: t('player.you') }, { name: t('player.opponent') }];
    return new LessonFlow(tasks, {
      recordOf: (puzzle) => exerciseRecord(games[game], recordOfPuzzle(GAMES[game], puzzle), you, opponent),
      run: engines.of<PuzzleTasks>(game),
      onResult(result) {
        if (result === 'finished') training.noteSolvedPuzzle(lessonId(lesson));
        sound.play(SOUND_OF[result]);
      },
    });
  }, [tasks]);
  useEffect(() => () => flow.stop(), [flow]);
  const { step, task, isFinished } = flow;
  const [headline, ...details] = wordsOf(lesson, flow).map((words) => t(words));
  const chapter = chaptersOf(game).find(({ lessons }) => lessons.includes(lesson));
  const isChapterDone = isFinished && chapter?.lessons.every((name) => isLessonDone(name, training.progress));
  const finishedChapter = isChapterDone ? chapter : undefined;
  const award =
    finishedChapter &&
    (courseProgress(game, training.progress).next
      ? t('course.chapterDone', { chapter: t(finishedChapter.title) })
      : t('course.courseDone', { game: titleOf(game) }));
  return (
    <ExerciseFrame
      title={t('course.lessonTitle')}
      subtitle={subtitle}
      back={back}
      chapter={chapter && t(chapter.title)}
      heading={t(`lesson.${lesson}.title`)}
      intro={isFinished ? undefined : t(`lesson.${lesson}.text`)}
      progress={tasks.length > 1 && <Steps flow={flow} />}
      task={headline}
      details={isFinished ? [...details, t(`lesson.${lesson}.learned`)] : details}
      tone={step.kind === 'solved' ? 'good' : step.kind === 'failed' ? 'danger' : undefined}
      award={award}
      aids={step.kind === 'asking' && <Controls game={game} controls={task.controls} />}
      actions={isFinished ? <EndActions {...props} chapter={finishedChapter} /> : <TaskActions flow={flow} />}
    >
      <PuzzleBoard game={game} puzzle={task.puzzle} step={step} />
    </ExerciseFrame>
  );
}

export function OneLesson(props: Props): VNode {
  const tasks = useLessonTasks(props.game)[props.lesson];
  return tasks ? <LoadedLesson {...props} tasks={tasks} /> : <main class="screen" />;
}
