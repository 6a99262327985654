import type { VNode } from 'preact';
import { DailyScreen } from '../features/daily/screen';
import { AboutScreen } from '../features/help/about';
import { HelpScreen } from '../features/help/screen';
import { HomeScreen } from '../features/home/screen';
import { LibraryScreen } from '../features/library/screen';
import { PlayScreen } from '../features/play/screen';
import { ScoresScreen } from '../features/progress/scores';
import { ProgressScreen } from '../features/progress/screen';
import { ReplayScreen } from '../features/review/screen';
import { StudyScreen } from '../features/review/study-screen';
import { useServices } from '../features/services';
import { SettingsScreen } from '../features/settings/screen';
import { CoachScreen } from '../features/training/coach-screen';
import { CourseScreen } from '../features/training/course-screen';
import { DrillsScreen } from '../features/training/drills';
import { ExercisesScreen } from '../features/training/exercises';
import { OpenersPage } from '../features/training/openers';

/** The screen of the current route. */
export function CurrentScreen(): VNode {
  const { here } = useServices().navigation;
  switch (here.screen) {
    case 'home':
      return <HomeScreen />;
    case 'play':
      return <PlayScreen match={here.match} back={here.back} />;
    case 'replay':
      return <ReplayScreen key={here.record} {...here} />;
    case 'study':
      return <StudyScreen key={here.record} {...here} />;
    case 'scores':
      return <ScoresScreen firstGame={here.game} back={here.back} />;
    case 'library':
      return <LibraryScreen back={here.back} />;
    case 'progress':
      return <ProgressScreen {...here} />;
    case 'daily':
      return <DailyScreen {...here} />;
    case 'course':
      return <CourseScreen key={here} {...here} />;
    case 'drills':
      return <DrillsScreen {...here} />;
    case 'openers':
      return <OpenersPage back={here.back} />;
    case 'coach':
      return <CoachScreen {...here} />;
    case 'exercises':
      return <ExercisesScreen key={here} {...here} />;
    case 'help':
    case 'keys':
      return <HelpScreen key={here} first={here.screen === 'keys' ? 'keys' : here.game} back={here.back} />;
    case 'about':
      return <AboutScreen back={here.back} />;
    case 'settings':
      return <SettingsScreen {...here} />;
  }
}
