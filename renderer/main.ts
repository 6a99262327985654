import '@fontsource-variable/manrope';
import '@fontsource-variable/noto-sans-sc';
import './styles/base.css';
import './styles/buttons.css';
import './styles/fields.css';
import './styles/dialogs.css';
import './styles/toasts.css';
import './styles/virtual-list.css';
import './styles/screens.css';
import './styles/empty.css';
import './styles/charts.css';
import './styles/scores.css';
import './styles/top-bar.css';
import './styles/home.css';
import './styles/play.css';
import './styles/results.css';
import './styles/review.css';
import './styles/progress.css';
import './styles/library.css';
import './styles/daily.css';
import './styles/exercises.css';
import './styles/profiles.css';
import './styles/help.css';
import type { Bridge } from '#shared/ipc';
import { start } from './app/start';

declare global {
  interface Window {
    linework: Bridge;
  }
}

await start(window.linework);
