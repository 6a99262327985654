import { ArchiveRestore, Download, Info, Play, ScanSearch, Star, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { markAssumed } from '#shared/core/game-info';
import type { Entry } from '#shared/core/summary';
import { GAMES, titleOf } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import { Button, IconButton, onFirstClick } from '../../ui/buttons';
import { useServices } from '../services';
import { dayText } from './info-text';

function Description({ entry }: { entry: Entry }): VNode {
  const { library, locale, profiles, t } = useServices();
  const { game, marking, review, deletedAt } = entry;
  const marks = [entry.daily && 'daily', marking !== 'study' && marking, entry.isUnsaved && 'unsaved'];
  // A removed profile's name is still on its finished games.
  const owner = profiles.all.find(({ id }) => id === entry.profile)?.name ?? entry.name;
  const names = entry.names ?? (library.filter.everyone && owner ? [owner] : []);
  const details = locale.join([
    titleOf(game),
    ...markAssumed(GAMES[game].describeLeaderboard(entry.subject), entry.rulesAssumed),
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
  const [heading, ...rest] = (
    entry.names ? [...occasion, locale.join(title)] : [locale.join(title), ...occasion]
  ).filter(Boolean);
  return (
    <>
      <span class="line">
        <span>
          <strong>{heading}</strong>
          {rest.map((part) => ` · ${part}`)}
        </span>
        <span>
          {deletedAt === undefined
            ? review && t('library.accuracy', { value: review.accuracy / 100 })
            : t('library.deletedOn', { date: locale.date(deletedAt) })}
        </span>
      </span>
      <span class="line">
        <span class="note">{details}</span>
        <span class="note">{entry.day ? dayText(locale, entry.day) : locale.date(entry.date, true)}</span>
      </span>
    </>
  );
}

export function DeletedRow({ entry }: { entry: Entry }): VNode {
  const { library, t } = useServices();
  return (
    <>
      <div class="opener">
        <Description entry={entry} />
      </div>
      <Button
        icon={ArchiveRestore}
        label={t('library.putBack')}
        onClick={onFirstClick(() => library.putBack(entry))}
      />
    </>
  );
}

export function Row({ entry }: { entry: Entry }): VNode {
  const { library, matches, opener, profiles, t } = useServices();
  const { game, key, starred = false, canContinue } = entry;
  const isOthers = canContinue && entry.profile !== profiles.active.id;
  const open = (): void => void (canContinue ? matches.continue(entry) : opener.openStored(game, key));
  return (
    <>
      {canContinue ? (
        <IconButton icon={Play} label={t('action.continue')} disabled={isOthers} onClick={open} />
      ) : (
        <IconButton
          icon={Star}
          label={t('library.star')}
          aria-pressed={starred}
          onClick={() => void library.toggleStar(entry)}
        />
      )}
      <button type="button" class="opener" disabled={isOthers} onClick={open}>
        <Description entry={entry} />
      </button>
      {GAMES[game].info && !canContinue ? (
        <IconButton
          icon={Info}
          label={t('info.title')}
          onClick={() => void opener.editStoredInfo(game, key)}
        />
      ) : (
        <span class="icon-gap" />
      )}
      <IconButton
        icon={ScanSearch}
        label={t('review.title')}
        disabled={entry.turns === 0 || canContinue}
        onClick={() => void opener.openStored(game, key, true)}
      />
      <IconButton
        icon={Download}
        label={t('library.export')}
        onClick={() => void library.read(game, key).then((record) => library.saveAs(record))}
      />
      <IconButton
        icon={Trash2}
        label={t('library.delete')}
        onClick={onFirstClick(() => library.delete(entry))}
      />
    </>
  );
}
