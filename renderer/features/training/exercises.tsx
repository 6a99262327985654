import type { VNode } from 'preact';
import { titleOf } from '#shared/games';
import type { ExercisesRoute } from '../navigation';
import { useServices } from '../services';
import { OneDrill } from './drill';
import { OneLesson } from './lesson';
import { OnePuzzle } from './puzzle';

/** A series of drills, puzzles or lessons, one after another. */
export function ExercisesScreen(route: ExercisesRoute): VNode {
  const { navigation, t } = useServices();
  const { exercises, index = 0, back } = route;
  const exercise = exercises[index];
  const { game } = 'drill' in exercise ? exercise.drill : exercise;
  const isLast = index === exercises.length - 1;
  const series = {
    subtitle: `${t(titleOf(game))} · ${t('exercise.place', { number: index + 1, count: exercises.length })}`,
    back,
    isLast,
    onNext: () => navigation.go(isLast ? back : { ...route, index: index + 1 }),
  };
  if ('drill' in exercise) return <OneDrill drill={exercise.drill} {...series} />;
  return 'lesson' in exercise ? (
    <OneLesson {...exercise} {...series} />
  ) : (
    <OnePuzzle {...exercise} {...series} />
  );
}
