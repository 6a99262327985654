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
} from 'lucide-preact';
import type { VNode } from 'preact';
import { MODULES, titleOf } from '#shared/games';
import type { Match } from '#shared/play/match';
import { phrase } from '#shared/text/phrase';
import { Button, IconButton } from '../../ui/buttons';
import { TopBar } from '../../ui/top-bar';
import { useMatchStatus } from '../../ui/use-match';
import type { Route } from '../navigation';
import { useServices } from '../services';

export function PlayBar({ match, back }: { match: Match; back: Route | undefined }): VNode {
  const { locale, modals, navigation, runCommand, t } = useServices();
  const { game, policy } = match;
  const hasEngine = MODULES[game.id].engine !== undefined;
  const { isOver, isAssisted, isWatching, canUndo, canRedo, stored } = useMatchStatus(match);
  const title = t(titleOf(game.id));
  const mark = match.session.meta.seeded ? 'seeded' : isAssisted && 'assisted';
  return (
    <TopBar
      title={title}
      back={navigation.backLink(back)}
      subtitle={locale.join([
        ...(match.session.meta.daily ? [phrase('daily.title')] : []),
        ...game.describeLeaderboard(match.leaderboardKey),
        ...(mark && policy.isRanked ? [phrase('library.mark', { mark })] : []),
      ])}
    >
      {!hasEngine ? null : isOver ? (
        <IconButton
          icon={ScanSearch}
          label={t('review.title')}
          disabled={!stored}
          onClick={() => runCommand('review')}
        />
      ) : (
        <>
          <IconButton
            icon={Lightbulb}
            label={t('action.hint')}
            disabled={isWatching}
            onClick={() => runCommand('hint')}
          />
          <IconButton
            icon={Eye}
            label={t('action.watch')}
            aria-pressed={isWatching}
            onClick={() => runCommand('watch')}
          />
        </>
      )}
      {policy.canUndo && (
        <>
          <IconButton
            icon={Undo2}
            label={t('action.undo')}
            disabled={!canUndo}
            onClick={() => runCommand('undo')}
          />
          <IconButton
            icon={Redo2}
            label={t('action.redo')}
            disabled={!canRedo}
            onClick={() => runCommand('redo')}
          />
        </>
      )}
      <IconButton icon={CircleHelp} label={t('help.title')} onClick={() => runCommand('help')} />
      <IconButton icon={Trophy} label={t('scores.title')} onClick={() => runCommand('scores')} />
      <IconButton
        icon={SlidersHorizontal}
        label={t('options.title', { game: title })}
        onClick={() => modals.open({ kind: 'options', game: game.id })}
      />
      <IconButton icon={Settings} label={t('settings.title')} onClick={() => runCommand('settings')} />
      <Button
        icon={RotateCcw}
        primary={isOver}
        label={t('action.newGame')}
        onClick={() => runCommand('newGame')}
      />
    </TopBar>
  );
}
