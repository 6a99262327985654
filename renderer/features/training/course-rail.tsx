// The left side of the course's page: where to go on, and the list of chapters.
import { Award, FolderOpen, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import type { LessonName, LessonTasks } from '#shared/training/course';
import { chapterProgress, chaptersOf, courseProgress, nextPuzzleOf } from '#shared/training/course-progress';
import { PUZZLE_SETS } from '#shared/training/puzzle-sets';
import { Button } from '../../ui/buttons';
import { useServices } from '../services';
import { PuzzlePicture, Tick, type OpenPuzzle } from './puzzle-lists';

interface NextProps {
  game: GameId;
  tasks: LessonTasks;
  onLesson: (name: LessonName) => void;
  onPuzzle: OpenPuzzle;
}

/** The next lesson or, after the last, the next puzzle. */
export function UpNext({ game, tasks, onLesson, onPuzzle }: NextProps): VNode {
  const { training, t } = useServices();
  const { next: lesson, done, count } = courseProgress(game, training.progress);
  const next = nextPuzzleOf(game, chaptersOf(game), training.progress);
  const title = lesson?.title ?? next?.theme.name;
  const open = (): void => {
    if (lesson) onLesson(lesson.name);
    else if (next) onPuzzle(next.theme.puzzles, next.puzzle);
  };
  return (
    <section class="panel up-next">
      {title ? (
        <PuzzlePicture game={game} puzzle={lesson ? tasks[lesson.name]?.[0].puzzle : next?.puzzle} />
      ) : (
        <Award aria-hidden />
      )}
      <div>
        <p class="note">{t('course.lessonsDone', { done, count })}</p>
        <h2>{t(title ?? 'course.allDone')}</h2>
      </div>
      {title && (
        <Button primary icon={Play} label={t('course.continue', { isNew: done === 0 })} onClick={open} />
      )}
    </section>
  );
}

interface ListProps {
  game: GameId;
  current: number | 'own';
  onChoose: (chapter: number | 'own') => void;
}

export function ChapterList({ game, current, onChoose }: ListProps): VNode {
  const { training, t } = useServices();
  return (
    <nav class="chapters" aria-label={t('course.chapters')}>
      {chaptersOf(game).map((chapter, index) => {
        const counts = chapterProgress(game, chapter, training.progress);
        const { done, lessons, solved, puzzles } = counts;
        return (
          <button
            type="button"
            key={chapter.title}
            aria-current={index === current}
            onClick={() => onChoose(index)}
          >
            <span class="chapter-mark" aria-hidden>
              {done === lessons ? <Tick /> : index + 1}
            </span>
            <b>{t(chapter.title)}</b>
            <span class="note">{t('course.counts', { ...counts })}</span>
            {/* The lessons fill half of the bar, however many puzzles follow them. */}
            {done + solved > 0 && <progress aria-hidden max={2} value={done / lessons + solved / puzzles} />}
          </button>
        );
      })}
      {PUZZLE_SETS[game].takesFiles && (
        <button type="button" aria-current={current === 'own'} onClick={() => onChoose('own')}>
          <span class="chapter-mark" aria-hidden>
            <FolderOpen />
          </span>
          <b>{t('problems.own')}</b>
          <span class="note">{t('course.ownNote')}</span>
        </button>
      )}
    </nav>
  );
}
