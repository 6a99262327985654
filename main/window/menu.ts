import { app, Menu, webContents, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS } from '#shared/commands';
import { GAME_IDS } from '#shared/games';
import type { MessageKey } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';
import type { Platform } from '../platform';

export interface MenuActions {
  command(command: string): void;
  /** An open menu captures the keyboard without a blur event. */
  opened(): void;
  openLog(): void;
  openDataFolder(): void;
}

const SEPARATOR: Item = { type: 'separator' };

export function installMenu({ hasAppMenu }: Platform, t: Translate, actions: MenuActions): void {
  const role = (name: Item['role'], label: MessageKey): Item => ({ role: name, label: t(label) });
  const command = (name: string): Item => ({
    id: name,
    label: t(COMMANDS[name].label),
    accelerator: COMMANDS[name].shortcut && `CmdOrCtrl+${COMMANDS[name].shortcut}`,
    click() {
      // On macOS, text fields get undo and redo only through the menu.
      if (name === 'undo' || name === 'redo') webContents.getFocusedWebContents()?.[name]();
      actions.command(name);
    },
  });
  const about = command('about');
  const settings = command('settings');
  const quit = { ...role('quit', 'menu.quit'), accelerator: 'CmdOrCtrl+Q' };

  const appMenu: Item = {
    label: app.name,
    submenu: [
      about,
      SEPARATOR,
      settings,
      SEPARATOR,
      role('services', 'menu.services'),
      SEPARATOR,
      role('hide', 'menu.hide'),
      role('hideOthers', 'menu.hideOthers'),
      role('unhide', 'menu.showAll'),
      SEPARATOR,
      quit,
    ],
  };
  const windowMenu: Item = {
    ...role('window', 'menu.window'),
    submenu: [
      role('minimize', 'menu.minimize'),
      role('zoom', 'menu.zoom'),
      SEPARATOR,
      role('front', 'menu.front'),
    ],
  };
  const menus: Item[] = [
    {
      label: t('menu.game'),
      submenu: [
        command('newGame'),
        command('open'),
        command('saveAs'),
        { label: t('menu.data'), submenu: [command('backUp'), command('restore'), command('exportScores')] },
        SEPARATOR,
        command('hint'),
        command('watch'),
        command('review'),
        SEPARATOR,
        ...GAME_IDS.map((game) => command(game)),
        SEPARATOR,
        ...(hasAppMenu ? [role('close', 'menu.close')] : [settings, quit]),
      ],
    },
    {
      label: t('menu.edit'),
      submenu: [
        command('undo'),
        command('redo'),
        SEPARATOR,
        role('cut', 'menu.cut'),
        role('copy', 'menu.copy'),
        role('paste', 'menu.paste'),
        role('selectAll', 'menu.selectAll'),
      ],
    },
    {
      label: t('menu.view'),
      submenu: [
        command('home'),
        command('library'),
        command('scores'),
        command('progress'),
        SEPARATOR,
        command('daily'),
        command('course'),
        command('drills'),
        command('openers'),
        command('study'),
        SEPARATOR,
        command('mute'),
        role('togglefullscreen', 'menu.fullScreen'),
      ],
    },
    ...(hasAppMenu ? [windowMenu] : []),
    {
      ...role('help', 'menu.help'),
      submenu: [
        command('help'),
        command('keys'),
        SEPARATOR,
        { id: 'log', label: t('menu.log'), click: () => actions.openLog() },
        { id: 'dataFolder', label: t('menu.dataFolder'), click: () => actions.openDataFolder() },
        ...(hasAppMenu ? [] : [SEPARATOR, about]),
      ],
    },
  ];
  const bar = Menu.buildFromTemplate(hasAppMenu ? [appMenu, ...menus] : menus);
  for (const { submenu } of bar.items) submenu?.on('menu-will-show', () => actions.opened());
  Menu.setApplicationMenu(bar);
}
