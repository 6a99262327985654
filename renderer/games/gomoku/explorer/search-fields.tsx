import type { VNode } from 'preact';
import { MAX_SEARCH_LENGTH, type Search } from '#shared/core/explorer';
import { Select } from '../../../ui/fields';
import { useHost } from '../../common/host';

interface Props {
  search: Search;
  ruleSets: readonly string[];
  onChange: (change: Search) => void;
}

export function SearchFields({ search, ruleSets, onChange }: Props): VNode {
  const { t } = useHost();
  const field = (name: 'player' | 'event'): VNode => (
    <input
      type="text"
      aria-label={t(`explorer.${name}`)}
      placeholder={t(`explorer.${name}`)}
      maxLength={MAX_SEARCH_LENGTH}
      value={search[name] ?? ''}
      onInput={({ currentTarget }) => onChange({ [name]: currentTarget.value })}
    />
  );
  return (
    <div class="search" role="search">
      {field('player')}
      <Select
        label={t('explorer.color')}
        value={search.color}
        choices={[undefined, 'black', 'white'] as const}
        describe={(color) => t('explorer.asColor', { color: color ?? 'any' })}
        disabled={!search.player}
        onChange={(color) => onChange({ color })}
      />
      {field('event')}
      <Select
        label={t('explorer.rules')}
        value={search.rules}
        choices={[undefined, ...ruleSets]}
        describe={(name) => (name ? t('gomoku.rules', { name }) : t('explorer.anyRules'))}
        disabled={ruleSets.length < 2}
        onChange={(rules) => onChange({ rules })}
      />
    </div>
  );
}
