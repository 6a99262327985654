import { CalendarCheck, CalendarDays, ChevronRight, GraduationCap, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { MODULES } from '#shared/games';
import { courseProgress, lessonsOf } from '#shared/training/course-progress';
import { dayOf } from '#shared/training/daily';
import { MedalIcon } from '../../ui/medal';
import { dailyState } from '../daily/dailies';
import { kindOf } from '../review/kinds';
import { useServices } from '../services';
import { lessonRoute } from '../training/course-routes';
import { duePractice } from './standing';

interface Props {
  game: GameId;
  now: Date;
}

interface RowProps {
  icon: VNode;
  title: string;
  note: string;
  onClick: () => void;
}

function Row({ icon, title, note, onClick }: RowProps): VNode {
  return (
    <button type="button" class="card-row" onClick={onClick}>
      {icon}
      <strong>{title}</strong> <span class="note">{note}</span>
      <ChevronRight aria-hidden />
    </button>
  );
}

function DailyRow({ game, now }: Props): VNode {
  const services = useServices();
  const { navigation, t } = services;
  const { result, unfinished, isUsed } = dailyState(services, game, dayOf(now));
  const medal = result?.grade?.medal;
  const state = unfinished ? 'begun' : isUsed ? 'done' : 'open';
  const Icon = state === 'done' ? CalendarCheck : CalendarDays;
  return (
    <Row
      icon={medal ? <MedalIcon medal={medal} /> : <Icon aria-hidden />}
      title={t('home.today')}
      note={medal ? t('daily.medalWon', { medal }) : t('home.todayState', { state })}
      onClick={() => navigation.visit('daily', game)}
    />
  );
}

/** It starts the next lesson. After the last, it leads to the course's puzzles. */
function LessonRow({ game }: Pick<Props, 'game'>): VNode | null {
  const { navigation, training, t } = useServices();
  const { next, count } = courseProgress(game, training.progress);
  if (count === 0) return null;
  return (
    <Row
      icon={<GraduationCap aria-hidden />}
      title={
        next
          ? t('home.lesson', { number: lessonsOf(game).indexOf(next.name) + 1, count })
          : t('home.lessonsDone')
      }
      note={t(next?.title ?? 'home.toPuzzles')}
      onClick={() =>
        next ? navigation.go(lessonRoute(game, next.name, navigation.here)) : navigation.visit('course', game)
      }
    />
  );
}

/** It appears once a review has found something to practise. */
function MistakesRow({ game, now }: Props): VNode | null {
  const { navigation, training, t } = useServices();
  const drills = training.progress.drills.filter((drill) => drill.game === game);
  if (drills.length === 0) return null;
  const due = duePractice(drills, now);
  return (
    <Row
      icon={<Target aria-hidden />}
      title={t('home.mistakes', { count: due?.count ?? 0 })}
      note={t(due?.kind ? kindOf(game, due.kind).name : due ? 'home.fromGames' : 'home.practised')}
      onClick={() => navigation.visit('drills', game)}
    />
  );
}

/** What else to do in a game today. */
export function Suggestions({ game, now }: Props): VNode {
  return (
    <div class="card-rows">
      {MODULES[game].daily && <DailyRow game={game} now={now} />}
      <LessonRow game={game} />
      <MistakesRow game={game} now={now} />
    </div>
  );
}
