import { signal, type Signal } from '@preact/signals';
import { explain, Problem } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import type { Bridge } from '#shared/ipc';
import type { Translate } from '#shared/text/translator';
import { Announcer } from './announcer';
import { createAppearance, type Appearance } from './appearance';
import { Music } from './audio/music';
import { AudioOutput } from './audio/output';
import { SoundEffects } from './audio/sounds';
import { MainProcess } from './bridge';
import { Clipboard } from './clipboard';
import { Engines, startEngineWorker } from './engine/engines';
import { OutsideEngines } from './engine/outside-engines';
import { Exporter } from './exporter';
import { watchFocus } from './focus';
import { Guides } from './guides';
import { Gamepads } from './input/gamepads';
import { InputIdle } from './input/input-idle';
import { Keyboard } from './input/keyboard';
import { navigateByPad } from './input/pad-navigation';
import { Locale } from './locale';
import { Modals } from './modals';
import { SettingsStore } from './settings';
import { ArtVersion } from './stage/art-version';
import { Stage } from './stage/stage';
import { Toasts } from './toasts';

/** What a screen that shows a record offers to the menu's commands. */
export interface ShownRecord {
  record(): GameRecord;
  /** How many of its moves are on the board, if not all. */
  position?(): number;
  /** Serves undo and redo. */
  step?(direction: 1 | -1): void;
  review?(): void;
}

/** The services that know no game and no screen. */
export interface Platform {
  main: MainProcess;
  settings: SettingsStore;
  locale: Locale;
  t: Translate;
  appearance: Appearance;
  stage: Stage;
  sound: SoundEffects;
  music: Music;
  keyboard: Keyboard;
  gamepads: Gamepads;
  inputIdle: InputIdle;
  engines: Engines;
  outsideEngines: OutsideEngines;
  toasts: Toasts;
  modals: Modals;
  announcer: Announcer;
  clipboard: Clipboard;
  exporter: Exporter;
  guides: Guides;
  shownRecord: Signal<ShownRecord | null>;
  /** Shows an error to the player, and logs it if it is a bug. */
  reportError: (error: unknown) => void;
}

/** Builds the services, and starts those that listen to the window. */
export function createPlatform(bridge: Bridge): Platform {
  const main = new MainProcess(bridge);
  const settings = new SettingsStore(main);
  const locale = new Locale(settings);
  const art = new ArtVersion();
  const toasts = new Toasts();
  const modals = new Modals();
  const hasFocus = watchFocus();
  const audio = new AudioOutput(settings, hasFocus);
  const keyboard = new Keyboard(locale.t, navigator.userAgent.includes('Macintosh'));
  const inputIdle = new InputIdle(keyboard.isMac);
  const gamepads = new Gamepads(hasFocus, toasts, inputIdle);
  keyboard.followLayout();
  navigateByPad(gamepads, modals);
  return {
    main,
    settings,
    locale,
    t: locale.t,
    appearance: createAppearance(settings, locale, art),
    stage: new Stage(art),
    sound: new SoundEffects(audio),
    music: new Music(audio),
    keyboard,
    gamepads,
    inputIdle,
    engines: new Engines(startEngineWorker, (error) => main.logError(error), navigator.hardwareConcurrency),
    outsideEngines: new OutsideEngines(main),
    toasts,
    modals,
    announcer: new Announcer(),
    clipboard: new Clipboard(main, toasts),
    exporter: new Exporter(main),
    guides: new Guides(settings),
    shownRecord: signal(null),
    reportError(error) {
      if (!(error instanceof Problem)) main.logError(error);
      toasts.notice(explain(error));
    },
  };
}
