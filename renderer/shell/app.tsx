import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { GAME_UIS } from '../games/registry';
import { Announcer } from './announcer';
import { Button, IconButton } from './controls/buttons';
import { dataEdition } from './data';
import { AboutScreen } from './help/about';
import { HelpScreen } from './help/screen';
import { LibraryScreen } from './library/screen';
import { StatisticsScreen } from './library/statistics';
import { route } from './navigation';
import { t } from './preferences';
import { ReplayScreen } from './replay/screen';
import { Dialogs } from './screens/dialogs';
import { HomeScreen } from './screens/home';
import { PlayScreen } from './screens/play';
import { ScoresScreen } from './screens/scores';
import { SettingsScreen } from './screens/settings';
import { dismiss, toasts } from './toasts';
import { DailyScreen } from './training/daily';
import { DrillScreen } from './training/drill';
import { DrillsScreen } from './training/drills';
import { PuzzleScreen, PuzzlesScreen } from './training/puzzles';

function Screen(): VNode {
  const here = route.value;
  switch (here.screen) {
    case 'home':
      return <HomeScreen />;
    case 'play':
      return <PlayScreen match={here.match} />;
    case 'replay':
      return <ReplayScreen key={here.record} {...here} />;
    case 'study': {
      const { Study } = GAME_UIS[here.record.game];
      return Study ? <Study key={here.record} {...here} /> : <HomeScreen />;
    }
    case 'scores':
      return <ScoresScreen firstGame={here.game} back={here.back} />;
    case 'library':
      return <LibraryScreen key={dataEdition.value} back={here.back} />;
    case 'statistics':
      return <StatisticsScreen key={dataEdition.value} {...here} />;
    case 'daily':
      return <DailyScreen back={here.back} />;
    case 'puzzles':
      return <PuzzlesScreen back={here.back} />;
    case 'puzzle':
      return <PuzzleScreen key={here} {...here} />;
    case 'drills':
      return <DrillsScreen back={here.back} />;
    case 'drill':
      return <DrillScreen key={here} {...here} />;
    case 'help':
    case 'keys':
      return <HelpScreen key={here} first={here.screen === 'keys' ? 'keys' : here.game} back={here.back} />;
    case 'about':
      return <AboutScreen back={here.back} />;
    case 'settings':
      return <SettingsScreen {...here} />;
  }
}

function Toasts(): VNode {
  return (
    <div class="toasts" role="alert">
      {toasts.value.map((toast) => (
        <div key={toast} class={`toast ${toast.kind}`}>
          <p>{t(toast.text)}</p>
          {toast.undo && (
            <Button
              label={t('action.undo')}
              onClick={() => {
                dismiss(toast);
                toast.undo?.();
              }}
            />
          )}
          {toast.kind === 'notice' && (
            <IconButton icon={X} label={t('action.dismiss')} onClick={() => dismiss(toast)} />
          )}
        </div>
      ))}
    </div>
  );
}

export function App(): VNode {
  return (
    <>
      <Screen />
      <Dialogs />
      <Toasts />
      <Announcer />
    </>
  );
}
