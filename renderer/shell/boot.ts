import { effect } from '@preact/signals';
import { explain } from '#shared/core/problem';
import type { Announcement } from '#shared/ipc';
import { FONTS, METRICS } from '#shared/themes';
import { playMusicWhenWanted } from '../audio/music';
import { followVolumes } from '../audio/output';
import { MARK_COLORS } from '../games/contract';
import { listenToPads, watchGamepads } from '../input/gamepads';
import { followKeyboardLayout } from '../input/key-labels';
import { navigateByPad } from '../input/pad-navigation';
import { watchActivity } from '../input/rest';
import { commandOf, isTyping } from '../input/shortcuts';
import { stage } from '../stage/stage';
import { ask } from './bridge';
import { openPasted } from './clipboard';
import { runCommand } from './commands';
import { guidesAreOff } from './help/guide';
import { launch, restoreMatch } from './matches';
import { currentMatch } from './navigation';
import { acceptDrops } from './opening';
import { language, languageForThisRun, look, settings, systemLanguage, themeName } from './preferences';
import { scoreTables } from './score-tables';
import { showNotice } from './toasts';
import { progress } from './training/progress';

function applyTokens(): void {
  const root = document.documentElement;
  const cssName = (token: string): string =>
    `--${token.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  for (const [token, color] of Object.entries<string>({ ...look.value.theme, ...MARK_COLORS }))
    root.style.setProperty(cssName(token), color);
  for (const [token, pixels] of Object.entries(METRICS))
    root.style.setProperty(cssName(token), `${pixels}px`);
  root.style.fontFamily = FONTS;
  root.style.colorScheme = themeName.value === 'ink' ? 'dark' : 'light';
  root.classList.toggle('reduced-motion', look.value.reducedMotion);
  root.lang = language.value;
}

function hear(announcement: Announcement): void {
  if (announcement.type === 'command') runCommand(announcement.command);
  else if (announcement.type === 'launch') launch(announcement.launch);
  else if (announcement.type === 'notice') showNotice(announcement.notice);
  else dispatchEvent(new Event('suspend'));
}

/** A shortcut that is handled here never reaches the native menu, so none runs twice. */
function takeShortcut(event: KeyboardEvent): void {
  const command = commandOf(event);
  if (!command || (isTyping(event.target) && (command === 'undo' || command === 'redo'))) return;
  event.preventDefault();
  runCommand(command);
}

export async function boot(): Promise<void> {
  addEventListener('unhandledrejection', ({ reason }) => showNotice(explain(reason)));
  addEventListener('error', ({ error }) => {
    if (error) showNotice(explain(error));
  });
  const [stored] = await Promise.all([
    ask('boot', undefined),
    stage.start(),
    document.fonts.load(`1em ${FONTS}`),
  ]);
  settings.value = stored.settings;
  systemLanguage.value = stored.systemLanguage;
  languageForThisRun.value = stored.launch.language;
  scoreTables.value = stored.scores;
  progress.value = stored.progress;
  stored.unfinished.forEach(restoreMatch);
  stored.notices.forEach(showNotice);

  effect(applyTokens);
  effect(
    () => void ask('describeWindow', { language: language.value, game: currentMatch()?.ui.game.id ?? null }),
  );
  followVolumes();
  playMusicWhenWanted();
  followKeyboardLayout();
  watchActivity();
  acceptDrops();
  watchGamepads();
  listenToPads(navigateByPad);
  addEventListener('paste', ({ target, clipboardData }) => {
    if (!isTyping(target)) openPasted(clipboardData?.getData('text') ?? '');
  });
  addEventListener('keydown', takeShortcut);
  addEventListener('beforeunload', () => currentMatch()?.saveNow());
  window.linework.listen(hear);
  if (stored.launch.game) guidesAreOff.value = true;
  launch(stored.launch);
}
