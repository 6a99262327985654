import { Star, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { OUTCOMES } from '#shared/core/summary';
import { GAME_IDS, titleOf } from '#shared/games';
import { MAX_SEARCH_LENGTH, modeKey } from '#shared/library/filter';
import type { Phrase } from '#shared/text/phrase';
import { Button } from '../../ui/buttons';
import { Select } from '../../ui/fields';
import { useServices } from '../services';
import type { LibraryFilter } from './library';

const SPANS = [undefined, 1, 7, 30, 365];

function startOfSpan(days: number): string {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - days + 1).toISOString();
}

export function SearchBox(): VNode {
  const { library, t } = useServices();
  return (
    <input
      type="search"
      aria-label={t('library.search')}
      placeholder={t('library.search')}
      maxLength={MAX_SEARCH_LENGTH}
      value={library.filter.text ?? ''}
      onInput={({ currentTarget }) => library.setFilter({ ...library.filter, text: currentTarget.value })}
    />
  );
}

export function Filters({ modes }: { modes: readonly Phrase[] }): VNode {
  const { library, profiles, t } = useServices();
  const { game, mode, outcome, days, starred, everyone } = library.filter;
  const change = (changed: LibraryFilter): void => library.setFilter({ ...library.filter, ...changed });
  const names = new Map(modes.map((phrase) => [modeKey(phrase), t(phrase)]));
  return (
    <>
      <Select
        label={t('scores.game')}
        value={game}
        choices={[undefined, ...GAME_IDS]}
        describe={(id) => t(id ? titleOf(id) : 'library.anyGame')}
        onChange={(id) => change({ game: id, mode: undefined })}
      />
      {game && (
        <Select
          label={t('options.mode')}
          value={mode}
          choices={[undefined, ...[...names.keys()].sort()]}
          describe={(key) => names.get(key ?? '') ?? t('library.anyMode')}
          onChange={(key) => change({ mode: key })}
        />
      )}
      <Select
        label={t('scores.result')}
        value={outcome}
        choices={[undefined, ...OUTCOMES]}
        describe={(other) => t('library.outcome', { outcome: other ?? '' })}
        onChange={(other) => change({ outcome: other })}
      />
      <Select
        label={t('scores.date')}
        value={days}
        choices={SPANS}
        describe={(span) => t('library.span', { days: span ?? 0 })}
        onChange={(span) => change({ days: span, since: span === undefined ? undefined : startOfSpan(span) })}
      />
      <Button
        icon={Star}
        label={t('library.starredOnly')}
        aria-pressed={starred === true}
        onClick={() => change({ starred: !starred })}
      />
      {(profiles.areSeveral || everyone === true || library.page.value?.listing.hasOthers) && (
        <Button
          icon={Users}
          label={t('library.everyone')}
          aria-pressed={everyone === true}
          onClick={() => change({ everyone: !everyone })}
        />
      )}
    </>
  );
}
