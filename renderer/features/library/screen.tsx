import { Archive, Languages, LibraryBig, SearchX, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BIN_DAYS } from '#shared/library/filter';
import { Button } from '../../ui/buttons';
import { Beads, Empty } from '../../ui/empty';
import { MoreMenu } from '../../ui/menu';
import { VirtualList } from '../../ui/virtual-list';
import { BoardFan } from '../common/board-fan';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { Card, DeletedCard } from './card';
import { EncodingDialog } from './encoding-choice';
import { Filters, SearchBox } from './filters';
import type { LibraryFilter, LibraryPage } from './library';

const CARD_REM = { width: 25, height: 10.6 };
/** Up to this many games leave much of the page free. */
const FEW_GAMES = 6;

function Cards({ page: { listing, from, filter } }: { page: LibraryPage }): VNode {
  const { library, t } = useServices();
  return (
    <VirtualList
      class={`games ${listing.total <= FEW_GAMES ? 'few' : ''}`}
      label={t('library.count', { count: listing.total })}
      count={listing.total}
      rowRem={CARD_REM.height}
      columnRem={CARD_REM.width}
      firstRow={library.topRow.peek()}
      onScroll={(row) => (library.topRow.value = row)}
    >
      {(index) => {
        const entry = index >= from && listing.rows.at(index - from);
        const AnyCard = filter.bin ? DeletedCard : Card;
        return entry && <AnyCard key={entry.key} entry={entry} />;
      }}
    </VirtualList>
  );
}

function NothingListed({ filter }: { filter: LibraryFilter }): VNode {
  const { library, navigation, t } = useServices();
  const { bin, everyone } = filter;
  if (Object.entries(filter).some(([name, value]) => value && name !== 'bin' && name !== 'everyone'))
    return (
      <Empty icon={SearchX} title={t('library.noMatchTitle')} text={t('library.noMatchText')}>
        <Button
          primary
          label={t('library.clearFilters')}
          onClick={() => library.setFilter({ bin, everyone })}
        />
      </Empty>
    );
  return bin ? (
    <Empty icon={Trash2} title={t('library.binEmptyTitle')} text={t('library.binNote', { days: BIN_DAYS })}>
      <Button primary label={t('library.leaveBin')} onClick={() => library.setFilter({ everyone })} />
    </Empty>
  ) : (
    <Empty art={<BoardFan />} title={t('library.emptyTitle')} text={t('library.emptyText')}>
      <Button primary label={t('library.choose')} onClick={navigation.goHome} />
    </Empty>
  );
}

function Footer({ page: { listing, filter } }: { page: LibraryPage }): VNode | null {
  const { library, navigation, t } = useServices();
  const isShort = listing.total > 0 && listing.total <= FEW_GAMES;
  if (filter.bin && listing.total > 0)
    return (
      <div class={`room-for-more ${isShort ? '' : 'slim'}`}>
        <div>
          <Beads icon={Trash2} />
          <p class="note">{t('library.binNote', { days: BIN_DAYS })}</p>
          <Button label={t('library.emptyBin')} onClick={() => void library.emptyBin(listing.total)} />
        </div>
      </div>
    );
  return (
    <>
      {isShort && (
        <div class="room-for-more">
          <div>
            <BoardFan />
            <p class="note">{t('library.emptyText')}</p>
            <Button label={t('library.choose')} onClick={navigation.goHome} />
          </div>
        </div>
      )}
      {listing.falseStarts > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => library.setFilter({ ...filter, outcome: 'falseStart' })}
        >
          {t('library.falseStarts', { count: listing.falseStarts })}
        </button>
      )}
    </>
  );
}

function Actions({ onShowBin }: { onShowBin: () => void }): VNode {
  const { library, modals, runCommand, t } = useServices();
  const importAs = (encoding?: string): void => void library.importFiles(encoding);
  const render = (): VNode => <EncodingDialog action={t('encoding.chooseFiles')} onChosen={importAs} />;
  return (
    <>
      <Button quiet icon={Upload} label={t('library.import')} onClick={() => importAs()} />
      <Button quiet icon={Trash2} label={t('library.bin')} onClick={onShowBin} />
      <MoreMenu
        items={[
          { icon: Archive, label: t('data.backUp'), onClick: () => runCommand('backUp') },
          {
            icon: Languages,
            label: t('encoding.import'),
            onClick: () => modals.open({ kind: 'own', render }),
          },
        ]}
      />
    </>
  );
}

export function LibraryScreen({ back }: { back: Route }): VNode {
  const { library, t } = useServices();
  const { bin = false, everyone } = library.filter;
  useLayoutEffect(() => library.browse(), []);
  const page = library.page.value;
  const listing = page?.listing;
  const toggleBin = (): void => library.setFilter({ bin: !bin, everyone });
  return (
    <Page
      title={t(bin ? 'library.bin' : 'library.title')}
      back={back}
      actions={
        bin ? (
          <Button quiet icon={LibraryBig} label={t('library.title')} onClick={toggleBin} />
        ) : (
          <Actions onShowBin={toggleBin} />
        )
      }
    >
      {!listing && <p class="note loading">{t('library.reading')}</p>}
      {page && listing && (
        <>
          {listing.all > 0 && (
            <div class="filters">
              <SearchBox />
              <Filters modes={listing.modes} />
              <p class="note" role="status">
                {t('library.count', { count: listing.total })}
              </p>
            </div>
          )}
          {listing.total > 0 ? (
            <Cards key={page.filter} page={page} />
          ) : (
            <NothingListed filter={page.filter} />
          )}
          <Footer page={page} />
        </>
      )}
    </Page>
  );
}
