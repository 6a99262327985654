import { app, Menu, webContents, type MenuItemConstructorOptions as Item } from 'electron';
import { SHORTCUTS, type Command } from '#shared/commands';
import { GAME_IDS } from '#shared/core/game';
import type { MessageKey } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';

export interface MenuActions {
  command(command: Command): void;
  openFile(): void;
  /** An open menu takes the keys, though the window keeps the focus. */
  opened(): void;
}

const SEPARATOR: Item = { type: 'separator' };

export function installMenu(t: Translate, actions: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const role = (name: Item['role'], label: MessageKey): Item => ({ role: name, label: t(label) });
  const command = (name: Command, label: MessageKey): Item => ({
    id: name,
    label: t(label),
    accelerator: `CmdOrCtrl+${SHORTCUTS[name]}`,
    click() {
      // These two also serve a text field, which has no other way to them on macOS.
      if (name === 'undo' || name === 'redo') webContents.getFocusedWebContents()?.[name]();
      actions.command(name);
    },
  });
  const about = role('about', 'menu.about');
  const settings = command('settings', 'settings.title');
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
  const menus: Item[] = [
    {
      label: t('menu.game'),
      submenu: [
        command('newGame', 'action.newGame'),
        { id: 'open', label: t('menu.open'), accelerator: 'CmdOrCtrl+O', click: () => actions.openFile() },
        command('saveAs', 'menu.saveAs'),
        SEPARATOR,
        command('hint', 'action.hint'),
        command('watch', 'action.watch'),
        command('review', 'review.title'),
        SEPARATOR,
        ...GAME_IDS.map((game) => command(game, `${game}.title`)),
        SEPARATOR,
        ...(isMac ? [role('close', 'menu.close')] : [settings, quit]),
      ],
    },
    {
      label: t('menu.edit'),
      submenu: [
        command('undo', 'action.undo'),
        command('redo', 'action.redo'),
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
        command('home', 'action.home'),
        command('library', 'library.title'),
        command('scores', 'scores.title'),
        command('statistics', 'statistics.title'),
        SEPARATOR,
        command('daily', 'daily.title'),
        command('puzzles', 'puzzles.title'),
        command('drills', 'drills.title'),
        command('study', 'study.title'),
        SEPARATOR,
        role('togglefullscreen', 'menu.fullScreen'),
      ],
    },
    isMac ? role('windowMenu', 'menu.window') : { label: t('menu.help'), submenu: [about] },
  ];
  const bar = Menu.buildFromTemplate(isMac ? [appMenu, ...menus] : menus);
  for (const { submenu } of bar.items) submenu?.on('menu-will-show', () => actions.opened());
  Menu.setApplicationMenu(bar);
}
