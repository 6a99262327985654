import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { MODULES } from '#shared/games';
import type { LessonTasks } from '#shared/training/course';
import { useServices } from '../services';

/** The tasks of a game's lessons. There are none until they have loaded. */
export function useLessonTasks(game: GameId): LessonTasks {
  const { reportError } = useServices();
  const [tasks, setTasks] = useState<LessonTasks>({});
  useEffect(() => void MODULES[game].course?.loadTasks().then(setTasks, reportError), [game]);
  return tasks;
}
