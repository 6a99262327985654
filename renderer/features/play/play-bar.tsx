import {
  CircleHelp,
  Eye,
  Lightbulb,
  Redo2,
  RotateCcw,
  ScanSearch,
  Settings,
  SlidersHorizontal,
  Trophy,
  Undo2,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { COMMANDS, type Command } from '#shared/commands';
import { MODULES, titleOf } from '#shared/games';
import type { Match } from '#shared/play/match';
import { phrase } from '#shared/text/phrase';
import { Application } from '../../ui/application';
import { Button } from '../../ui/buttons';
import { MoreMenu, type MenuItem } from '../../ui/menu';
import { TopBar } from '../../ui/top-bar';
import { useMatchStatus } from '../../ui/use-match';
import { NextGoal } from '../daily/next-goal';
import type { Route } from '../navigation';
import { useServices } from '../services';

export function PlayBar({ match, back }: { match: Match; back: Route | undefined }): VNode {
  const { locale, modals, navigation, runCommand, t } = useServices();
  const { game, policy } = match;
  const hasEngine = MODULES[game.id].engine !== undefined;
  const { isOver, isAssisted, isUndone, isWatching, canUndo, canRedo, stored } = useMatchStatus(match);
  const title = t(titleOf(game.id));
  const { daily, seeded } = match.session.meta;
  // An undo that only changes a game's table still costs a medal.
  const hasHelp = isAssisted || (daily !== undefined && isUndone);
  const mark = seeded ? 'seeded' : hasHelp && 'assisted';
  const subtitle = locale.join([
    ...(daily ? [phrase('daily.title')] : game.describeLeaderboard(match.leaderboardKey)),
    ...(mark && policy.isRanked ? [phrase('library.mark', { mark })] : []),
  ]);
  const control = (command: Command, icon: LucideIcon, disabled = false): MenuItem => ({
    label: t(COMMANDS[command].label),
    icon,
    disabled,
    onClick: () => runCommand(command),
  });
  const item: typeof control = (command, ...rest) => ({ ...control(command, ...rest), command });
  return (
    <Application>
      <TopBar
        title={title}
        back={navigation.backLink(back)}
        subtitle={
          <>
            <span>{subtitle}</span>
            {daily && !isOver && !hasHelp && <NextGoal match={match} day={daily} />}
          </>
        }
      >
        {hasEngine && (
          <Button
            quiet
            {...(isOver ? control('review', ScanSearch, !stored) : control('hint', Lightbulb, isWatching))}
          />
        )}
        {policy.canUndo && <Button quiet {...control('undo', Undo2, !canUndo)} />}
        <Button quiet {...control('newGame', RotateCcw)} />
        <MoreMenu
          items={[
            {
              label: t('options.title', { game: title }),
              icon: SlidersHorizontal,
              onClick: () => modals.open({ kind: 'options', game: game.id }),
            },
            ...(policy.canUndo ? [item('redo', Redo2, !canRedo)] : []),
            ...(hasEngine ? [item('watch', Eye, isOver || isWatching)] : []),
            item('help', CircleHelp),
            item('scores', Trophy),
            item('settings', Settings),
          ]}
        />
      </TopBar>
    </Application>
  );
}
