// What each menu item, shortcut and button of `shared/commands.ts` does.
import type { Command } from '#shared/commands';
import { GAME_IDS } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import { isPage, type PageName } from '../features/navigation';
import type { Services } from '../features/services';
import { backUp, exportScores, restore } from '../features/settings/data-commands';
import { isTyping } from '../platform/input/typing';

/** Opens the analysis board on the game in view, or else empty. */
function openStudy({ games, navigation, shownRecord, opener, newGames, assistance }: Services): void {
  const { here, match } = navigation;
  const shown = shownRecord.value;
  const record = shown?.record();
  if (here.screen === 'study') return;
  if (record && games[record.game].Study) {
    const position = shown?.position?.() ?? record.moves.length;
    const open = (): void => navigation.go({ screen: 'study', record, position, back: here });
    if (!match || record.moves.length === 0) open();
    else
      void assistance.offer(match, 'study', () => {
        match.assist();
        open();
      });
    return;
  }
  const game = GAME_IDS.find((id) => games[id].Study);
  if (game) opener.showEmptyStudy(newGames.create(game));
}

function step(
  { navigation: { match }, modals, sound, shownRecord, assistance }: Services,
  command: 'undo' | 'redo',
): void {
  if (modals.isOpen || isTyping(document.activeElement)) return;
  if (command === 'redo') match?.redo();
  else if (match?.status.canUndo)
    void assistance.offer(match, 'undo', () => {
      sound.play('undo');
      match.undo();
    });
  shownRecord.value?.step?.(command === 'undo' ? -1 : 1);
}

function help({ navigation: { match }, modals, assistance }: Services, kind: 'hint' | 'watch'): void {
  if (match && !modals.isOpen)
    void assistance.offer(match, kind, () => (kind === 'hint' ? match.askForHint() : match.toggleWatching()));
}

const HANDLERS: Record<Exclude<Command, PageName>, (services: Services) => unknown> = {
  home: ({ navigation }) => navigation.goHome(),
  newGame: ({ navigation, matches }) =>
    navigation.match ? matches.restart(navigation.match) : navigation.goHome(),
  undo: (services) => step(services, 'undo'),
  redo: (services) => step(services, 'redo'),
  hint: (services) => help(services, 'hint'),
  watch: (services) => help(services, 'watch'),
  study: openStudy,
  review: ({ shownRecord: { value: shown }, toasts }) =>
    shown?.review ? shown.review() : toasts.remark(phrase('review.nothing')),
  open: ({ main }) => main.ask('chooseGame', undefined),
  saveAs: ({ shownRecord: { value: shown }, library, toasts }) =>
    shown ? library.saveAs(shown.record()) : toasts.remark(phrase('file.nothingToSave')),
  mute({ settings, toasts }) {
    settings.change({ sound: !settings.value.sound });
    toasts.remark(phrase(settings.value.sound ? 'sound.unmuted' : 'sound.muted'));
  },
  backUp,
  restore,
  exportScores,
};

/** Takes a `Command`, or a game's id. */
export async function runCommand(services: Services, command: string): Promise<void> {
  const { navigation, matches } = services;
  if (isPage(command)) navigation.visit(command, navigation.match?.game.id);
  else if (GAME_IDS.includes(command)) await matches.playOrContinue(command);
  else void HANDLERS[command as keyof typeof HANDLERS](services);
}
