import {
  CalendarCheck,
  Crown,
  Flag,
  Gem,
  Shapes,
  Sparkles,
  Star,
  Swords,
  Timer,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import type { Emblem } from '#shared/library/milestone-rules';
import { shareOf, type MilestoneProgress } from '#shared/library/milestones';
import { formatDuration } from '#shared/text/duration';
import { phrase, type Phrase } from '#shared/text/phrase';
import { useServices } from '../services';
import './milestones.css';

const EMBLEMS: Record<Emblem, LucideIcon> = {
  spark: Sparkles,
  star: Star,
  crown: Crown,
  gem: Gem,
  flag: Flag,
  timer: Timer,
  duel: Swords,
  calendar: CalendarCheck,
  shapes: Shapes,
};

function describeNearness({ value, goal, isTime }: MilestoneProgress): Phrase {
  if (!value) return phrase('milestone.open');
  return isTime
    ? phrase('home.best', { result: formatDuration(value) })
    : phrase('milestone.near', { value, goal });
}

function Tile({ milestone }: { milestone: MilestoneProgress }): VNode {
  const { locale, opener, t } = useServices();
  const { earned, emblem, title } = milestone;
  const Icon = EMBLEMS[emblem];
  const content = (
    <>
      <span class="emblem" style={{ '--share': shareOf(milestone) }}>
        <Icon aria-hidden />
      </span>
      <strong>{t(title)}</strong>
      <span class="note">
        {earned ? t('milestone.earned', { date: locale.date(earned.date) }) : t(describeNearness(milestone))}
      </span>
    </>
  );
  return (
    <li>
      {earned ? (
        <button
          type="button"
          class="milestone"
          onClick={() => void opener.openStored(earned.game, earned.key)}
        >
          {content}
        </button>
      ) : (
        <div class="milestone">{content}</div>
      )}
    </li>
  );
}

/** A game's milestones and the general ones. An earned one opens the game that earned it. */
export function Milestones({ game }: { game: GameId }): VNode | null {
  const { library, main, t } = useServices();
  const [all, setAll] = useState<MilestoneProgress[]>([]);
  useEffect(() => void main.ask('milestones', undefined).then(setAll), [library.revision.value]);
  const shown = all.filter((milestone) => (milestone.game ?? game) === game);
  if (shown.length === 0) return null;
  const count = shown.filter(({ earned }) => earned).length;
  return (
    <section class="panel milestones" aria-label={t('milestone.title')}>
      <header>
        <h2>{t('milestone.title')}</h2>
        {count > 0 && <p class="note">{t('milestone.near', { value: count, goal: shown.length })}</p>}
      </header>
      <ul>
        {shown.map((milestone) => (
          <Tile key={milestone.id} milestone={milestone} />
        ))}
      </ul>
    </section>
  );
}
