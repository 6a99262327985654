import './course.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { GAME_IDS, titleOf } from '#shared/games';
import type { LessonName, LessonTasks } from '#shared/training/course';
import {
  chaptersOf,
  courseProgress,
  currentChapter,
  isLessonDone,
  lessonsOf,
  themesOf,
} from '#shared/training/course-progress';
import { Segments } from '../../ui/fields';
import { Page } from '../common/page';
import type { PageRoute } from '../navigation';
import { useServices } from '../services';
import { ChapterList, UpNext } from './course-rail';
import { lessonRoute, puzzleRoute } from './course-routes';
import { OpenersButton } from './openers';
import { OwnSets, PuzzleList, PuzzlePicture, Tick, type OpenPuzzle } from './puzzle-lists';
import { useLessonTasks } from './use-lesson-tasks';

interface ChapterProps {
  game: GameId;
  index: number;
  tasks: LessonTasks;
  onLesson: (name: LessonName) => void;
  onPuzzle: OpenPuzzle;
}

function ChapterPage({ game, index, tasks, onLesson, onPuzzle }: ChapterProps): VNode {
  const { training, t } = useServices();
  const chapter = chaptersOf(game)[index];
  const { next } = courseProgress(game, training.progress);
  return (
    <>
      <h2>
        <span class="note">{t('course.chapter', { number: index + 1 })}</span> {t(chapter.title)}
      </h2>
      <div class="lesson-cards">
        {chapter.lessons.map((name) => {
          const [number, title] = [lessonsOf(game).indexOf(name) + 1, t(`lesson.${name}.title`)];
          const isDone = isLessonDone(name, training.progress);
          return (
            <button
              type="button"
              key={name}
              class="course-card"
              aria-current={name === next?.name && 'step'}
              onClick={() => onLesson(name)}
            >
              <PuzzlePicture game={game} puzzle={tasks[name]?.[0].puzzle} />
              <span>
                <span class="note">{t('course.lesson', { number })}</span> <b>{title}</b>{' '}
                {isDone && <span class="for-readers">{t('course.isFinished')} </span>}
                <span class="note summary">{t(`lesson.${name}.learned`)}</span>
              </span>
              {isDone && <Tick />}
            </button>
          );
        })}
      </div>
      {themesOf(game, chapter).map(({ id, name, note, puzzles }) => (
        <PuzzleList
          key={id}
          game={game}
          name={t('course.puzzlesOf', { theme: t(name) })}
          note={t(note)}
          puzzles={puzzles}
          onOpen={onPuzzle}
        />
      ))}
    </>
  );
}

/** A game's lessons and puzzles, a chapter at a time. */
export function CourseScreen(route: PageRoute): VNode {
  const { navigation, puzzleShelf, courseTab, training, t } = useServices();
  const choices = GAME_IDS.filter((id) => chaptersOf(id).length > 0);
  const tab = useSignal(choices.find((id) => id === route.game) ?? courseTab.peek());
  const game = tab.value;
  const tasks = useLessonTasks(game);
  const chosen = puzzleShelf.chosen.value;
  const chapter = chosen?.game === game ? chosen.chapter : currentChapter(game, training.progress);
  const back = { ...route, game };
  const onLesson = (name: LessonName): void => {
    // Lessons lead on into other chapters, and the page follows.
    puzzleShelf.chosen.value = null;
    navigation.go(lessonRoute(game, name, back));
  };
  const onPuzzle: OpenPuzzle = (puzzles, puzzle) => navigation.go(puzzleRoute(game, puzzles, puzzle, back));
  const shared = { game, tasks, onLesson, onPuzzle };
  return (
    <Page title={t('puzzles.title')} back={route.back} actions={<OpenersButton game={game} />}>
      <Segments
        label={t('scores.game')}
        value={game}
        choices={choices}
        describe={(id) => t(titleOf(id))}
        onChange={(id) => (tab.value = courseTab.value = id)}
      />
      <div class="course">
        <div class="course-rail">
          <UpNext key={game} {...shared} />
          <ChapterList
            game={game}
            current={chapter}
            onChoose={(next) => (puzzleShelf.chosen.value = { game, chapter: next })}
          />
        </div>
        <div class="course-chapter" key={`${game} ${chapter}`}>
          {chapter === 'own' ? (
            <OwnSets game={game} onOpen={onPuzzle} />
          ) : (
            <ChapterPage {...shared} index={chapter} />
          )}
        </div>
      </div>
    </Page>
  );
}
