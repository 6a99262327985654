// The native message boxes.
import { type BrowserWindow, dialog } from 'electron';
import type { Reply, Request } from '#shared/ipc';
import { EXIT_LABELS } from '#shared/play/exits';
import type { Phrase } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';

export async function showGameOver(
  window: BrowserWindow,
  t: Translate,
  { level, exit, ...texts }: Request<'showGameOver'>,
): Promise<Reply<'showGameOver'>> {
  // A suggested level takes the place of the way out, so there are never more than four buttons.
  const buttons = [
    ['again', t('action.playAgain')],
    level ? (['level', t('ending.tryLevel', { level })] as const) : ([exit, t(EXIT_LABELS[exit])] as const),
    ['review', t('review.title')],
    ['board', t('ending.seeBoard')],
  ] as const;
  const { response, checkboxChecked } = await dialog.showMessageBox(window, {
    ...texts,
    buttons: buttons.map(([, label]) => label),
    defaultId: 0,
    cancelId: buttons.length - 1,
    checkboxLabel: t('ending.inWindow'),
    noLink: true,
  });
  return { answer: buttons.at(response)?.[0] ?? 'board', resultsInWindow: checkboxChecked };
}

/** Asks what to do about changes that could not be written. */
export async function askBeforeQuitting(
  window: BrowserWindow,
  t: Translate,
  unsaved: { games: number; cause: Phrase },
): Promise<'saveElsewhere' | 'quit' | 'stay'> {
  const answers = ['saveElsewhere', 'quit', 'stay'] as const;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('unsaved.title', unsaved),
    detail: t('unsaved.text', unsaved),
    buttons: [t('unsaved.elsewhere'), t('unsaved.quit'), t('action.cancel')],
    defaultId: 0,
    cancelId: 2,
    noLink: true,
  });
  return answers.at(response) ?? 'stay';
}

/** Resolves to whether the player wants to retry. */
export async function askAfterCrashes(window: BrowserWindow, t: Translate): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: t('crash.title'),
    detail: t('crash.text'),
    buttons: [t('crash.retry'), t('menu.quit')],
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}
