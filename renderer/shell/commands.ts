import type { Command } from '#shared/commands';
import { isTyping } from '../input/shortcuts';
import { nextRecord, offerMatch, playOrContinue } from './matches';
import { modal } from './modal';
import { currentMatch, goHome, visit } from './navigation';
import { learn } from './preferences';

/** Does what a menu item, its shortcut or its button asks. */
export function runCommand(command: Command): void {
  const match = currentMatch();
  switch (command) {
    case 'newGame':
      if (match) void offerMatch(nextRecord(match), 'again');
      else goHome();
      break;
    case 'undo':
    case 'redo':
      if (modal.value || isTyping(document.activeElement)) break;
      match?.[command]();
      learn(command);
      break;
    case 'home':
      goHome();
      break;
    case 'scores':
    case 'settings':
      visit(command, match?.ui.game.id);
      break;
    default:
      playOrContinue(command);
  }
}
