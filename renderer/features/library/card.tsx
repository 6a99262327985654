import { ArchiveRestore, Download, Info, Play, ScanSearch, Star, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { markAssumed } from '#shared/core/game-info';
import type { Entry } from '#shared/core/summary';
import { GAMES, titleOf } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import { Button, IconButton, onFirstClick } from '../../ui/buttons';
import { MoreMenu, type MenuItem } from '../../ui/menu';
import { StoredPicture } from '../common/board-picture';
import { useServices } from '../services';
import { dayText, namesOwnRules } from './info-text';

function Description({ entry }: { entry: Entry }): VNode {
  const { library, locale, profiles, t } = useServices();
  const { game, marking, review, deletedAt } = entry;
  const marks = [entry.daily && 'daily', marking !== 'study' && marking, entry.isUnsaved && 'unsaved'];
  // A removed profile's name is still on its finished games.
  const owner = profiles.all.find(({ id }) => id === entry.profile)?.name ?? entry.name;
  const names = entry.names ?? (library.filter.everyone && owner ? [owner] : []);
  const rules = markAssumed(GAMES[game].describeLeaderboard(entry.subject), entry.rulesAssumed);
  const details = locale.join([
    titleOf(game),
    ...(namesOwnRules(game, entry.event) ? rules : []),
    ...marks.flatMap((mark) => (mark ? phrase('library.mark', { mark }) : [])),
    ...(entry.isIncomplete ? [phrase('library.incomplete')] : []),
  ]);
  const unfinished = entry.canContinue && phrase('library.inProgress', { turns: entry.turns });
  const title =
    marking === 'study'
      ? [phrase('study.title'), ...(entry.isOver ? [entry.text] : [])]
      : [unfinished || entry.text];
  const occasion = [names.join(' – '), entry.event];
  // A game with named players is known by them, and a long result must not push them out of sight.
  const [heading, ...rest] = [...(entry.names ? occasion : []), locale.join(title)].filter(Boolean);
  const date = entry.day ? dayText(locale, entry.day) : locale.date(entry.date, true);
  const when = deletedAt === undefined ? date : t('library.deletedOn', { date: locale.date(deletedAt) });
  return (
    <>
      <StoredPicture game={game} gameKey={entry.key} />
      <span class="words">
        <strong>{heading}</strong> {rest.length > 0 && <span>{rest.join(' · ')}</span>}{' '}
        <span class="note">{details}</span>{' '}
        <span class="note">{[...(entry.names ? [] : occasion), when].filter(Boolean).join(' · ')}</span>
      </span>
      {review && <span class="for-readers">{t('library.accuracy', { value: review.accuracy / 100 })}</span>}
    </>
  );
}

export function DeletedCard({ entry }: { entry: Entry }): VNode {
  const { library, t } = useServices();
  return (
    <div class="game-card">
      <div class="opener">
        <Description entry={entry} />
      </div>
      <div class="tools">
        <Button
          icon={ArchiveRestore}
          label={t('library.putBack')}
          onClick={onFirstClick(() => library.putBack(entry))}
        />
      </div>
    </div>
  );
}

export function Card({ entry }: { entry: Entry }): VNode {
  const { library, matches, opener, profiles, t } = useServices();
  const { game, key, starred = false, canContinue, review } = entry;
  const isOthers = canContinue && entry.profile !== profiles.active.id;
  const open = (): void => void (canContinue ? matches.continue(entry) : opener.openStored(game, key));
  const info = { icon: Info, label: t('info.title'), onClick: () => void opener.editStoredInfo(game, key) };
  const more: MenuItem[] = [
    ...(GAMES[game].info && !canContinue ? [info] : []),
    {
      icon: Download,
      label: t('library.export'),
      onClick: () => void library.read(game, key).then((record) => library.saveAs(record)),
    },
    { icon: Trash2, label: t('library.delete'), onClick: () => void library.delete(entry) },
  ];
  return (
    <div class="game-card">
      <button type="button" class="opener" disabled={isOthers} onClick={onFirstClick(open)}>
        <Description entry={entry} />
      </button>
      <div class="tools">
        {canContinue ? (
          <Button primary icon={Play} label={t('action.continue')} disabled={isOthers} onClick={open} />
        ) : (
          <>
            <Button
              icon={ScanSearch}
              label={review ? t('library.reviewed', { value: review.accuracy / 100 }) : t('review.title')}
              disabled={entry.turns === 0}
              onClick={onFirstClick(() => opener.openStored(game, key, true))}
            />
            <IconButton
              icon={Star}
              label={t('library.star')}
              aria-pressed={starred}
              onClick={() => void library.toggleStar(entry)}
            />
          </>
        )}
        <MoreMenu isCompact items={more} />
      </div>
    </div>
  );
}
