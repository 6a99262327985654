import './explorer.css';
import { effect } from '@preact/signals';
import { BookOpen, FilePlus2, Library, Search as SearchIcon, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { OWN_GAMES, type ExploredMove, type OpenReference } from '#shared/core/explorer';
import { gomoku } from '#shared/gomoku/rules/game';
import { phrase } from '#shared/text/phrase';
import { Button, IconButton } from '../../../ui/buttons';
import { Empty } from '../../../ui/empty';
import { Select } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { lastStoneSound } from '../sound/effects';
import { CollectionLists } from './collection-lists';
import { Explorer, type ExploredStudy, type PointLabel } from './explorer';
import { LibraryMoves } from './library-moves';
import { SearchFields } from './search-fields';

function Remarks({ contents: { warning, skipped, problems } }: { contents: OpenReference }): VNode {
  const { modals, t } = useHost();
  const title = phrase('explorer.skipped', { count: skipped });
  return (
    <>
      {warning && <p class="note">{t(warning)}</p>}
      {skipped > 0 && (
        <button
          type="button"
          class="note skipped"
          onClick={() => modals.open({ kind: 'list', title, lines: problems })}
        >
          {t(title)}
        </button>
      )}
    </>
  );
}

function Answers({ explorer, study }: { explorer: Explorer; study: ExploredStudy }): VNode | null {
  const { commands, sound, t, toasts } = useHost();
  const sources = commands.sources();
  const source = sources.current.value;
  const answer = explorer.result.value?.answer;
  const play = (move: ExploredMove): void => {
    if (explorer.play({ sound, toasts }, move)) sound.play(lastStoneSound(study.shown.value.state));
  };
  if (source?.state === 'failed')
    return (
      <Empty icon={TriangleAlert} title={t('explorer.notOpen')} text={t(source.problem)}>
        <Button label={t('explorer.retry')} onClick={() => void sources.open()} />
      </Empty>
    );
  if (!answer) return <p class="note">{t('explorer.opening')}</p>;
  if (answer.kind === 'library') return <LibraryMoves answer={answer} onPlay={play} />;
  // Only a source with no game at all has no rule set.
  if (answer.ruleSets.length === 0)
    return (
      <Empty icon={BookOpen} title={t('explorer.emptyTitle')} text={t('explorer.emptyText')}>
        <Button icon={FilePlus2} label={t('explorer.add')} onClick={() => void sources.add()} />
      </Empty>
    );
  return <CollectionLists explorer={explorer} answer={answer} onPlay={play} />;
}

interface Props {
  study: ExploredStudy;
  /** Called with what the board should show on its points. */
  onLabels: (labels: PointLabel[]) => void;
}

/** The analysis board's tab that looks its position up in the player's games or in a reference. */
export function ExplorerPanel({ study, onLabels }: Props): VNode {
  const { commands, modals, t } = useHost();
  const sources = commands.sources();
  const explorer = useMemo(() => new Explorer(sources, study), [study]);
  useLayoutEffect(() => explorer.follow(), [explorer]);
  useLayoutEffect(() => effect(() => onLabels(explorer.labels)), [explorer]);
  const [isSearching, setSearching] = useState(() => Object.values(sources.search.value).some(Boolean));
  const source = sources.current.value;
  const answer = explorer.result.value?.answer;
  const canSearch = answer?.kind === 'collection' && answer.ruleSets.length > 0;
  const references = sources.references.value.filter(({ game }) => game === gomoku.id);
  const toggleSearch = (): void => {
    if (isSearching) sources.search.value = {};
    setSearching(!isSearching);
  };
  return (
    <section class="explorer" aria-label={t('explorer.title')}>
      <div class="source">
        <Select
          label={t('explorer.source')}
          value={source?.id ?? OWN_GAMES}
          choices={[OWN_GAMES, ...references.map(({ id }) => id)]}
          describe={(id) => references.find((other) => other.id === id)?.name ?? t('explorer.ownGames')}
          onChange={(id) => void sources.open(id)}
        />
        <IconButton
          icon={SearchIcon}
          label={t('explorer.search')}
          aria-pressed={isSearching && canSearch}
          disabled={!canSearch}
          onClick={toggleSearch}
        />
        <IconButton
          icon={Library}
          label={t('explorer.references')}
          onClick={() => modals.open({ kind: 'references' })}
        />
      </div>
      {isSearching && canSearch && (
        <SearchFields
          search={sources.search.value}
          ruleSets={answer.ruleSets}
          onChange={(change) => explorer.changeSearch(change)}
        />
      )}
      {source?.state === 'open' && source.contents && <Remarks contents={source.contents} />}
      <Answers explorer={explorer} study={study} />
      {canSearch && references.length === 0 && (
        <Button icon={FilePlus2} label={t('explorer.add')} onClick={() => void sources.add()} />
      )}
    </section>
  );
}
