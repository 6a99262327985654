import {
  CalendarDays,
  ChartLine,
  CircleHelp,
  Flame,
  LibraryBig,
  Microscope,
  Puzzle,
  Settings,
  Trophy,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { GAME_IDS } from '#shared/games';
import { streakOf } from '#shared/training/daily';
import iconUrl from '../../../assets/icon.svg';
import { Button, IconButton } from '../../ui/buttons';
import { Title } from '../../ui/title';
import { useToday } from '../daily/use-today';
import { ProfileButton } from '../profiles/controls';
import { useServices } from '../services';
import { GameCard } from './card';

export function HomeScreen(): VNode {
  const { modals, navigation, profiles, runCommand, training, t } = useServices();
  const now = useToday();
  const streak = streakOf(training.progress, now);
  return (
    <main class="screen home">
      <header>
        <img src={iconUrl} alt={t('home.logo')} />
        <div>
          <Title text={t('app.name')} />
          <p class="note">{t('app.tagline')}</p>
        </div>
        <nav>
          {profiles.areSeveral && (
            <ProfileButton
              profile={profiles.active}
              title={t('profiles.switch')}
              onClick={() => modals.open({ kind: 'profiles' })}
            />
          )}
          <Button icon={Trophy} label={t('scores.title')} onClick={() => navigation.visit('scores')} />
          <Button icon={Settings} label={t('settings.title')} onClick={() => navigation.visit('settings')} />
          <IconButton icon={CircleHelp} label={t('help.title')} onClick={() => navigation.visit('help')} />
        </nav>
      </header>
      <div class="cards">
        {GAME_IDS.map((id) => (
          <GameCard key={id} id={id} now={now} />
        ))}
      </div>
      <nav aria-label={t('home.more')}>
        <Button
          icon={streak > 0 ? Flame : CalendarDays}
          label={streak > 0 ? t('home.daily', { days: streak }) : t('daily.title')}
          onClick={() => navigation.visit('daily')}
        />
        <Button icon={Puzzle} label={t('puzzles.title')} onClick={() => navigation.visit('course')} />
        <Button icon={Microscope} label={t('study.title')} onClick={() => runCommand('study')} />
        <Button icon={LibraryBig} label={t('library.title')} onClick={() => navigation.visit('library')} />
        <Button icon={ChartLine} label={t('progress.title')} onClick={() => navigation.visit('progress')} />
      </nav>
    </main>
  );
}
