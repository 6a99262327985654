import { LibraryBig, SearchX, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BIN_DAYS } from '#shared/library/filter';
import { Button } from '../../ui/buttons';
import { Empty } from '../../ui/empty';
import { VirtualList } from '../../ui/virtual-list';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { EncodingChoice } from './encoding-choice';
import { Filters, SearchBox } from './filters';
import type { LibraryFilter, LibraryPage } from './library';
import { DeletedRow, Row } from './row';

const ROW_REM = 3.7;

function Rows({ page: { listing, from, filter } }: { page: LibraryPage }): VNode {
  const { library, t } = useServices();
  return (
    <VirtualList
      class="panel games"
      label={t('library.count', { count: listing.total })}
      count={listing.total}
      rowRem={ROW_REM}
      firstRow={library.topRow.peek()}
      onScroll={(row) => (library.topRow.value = row)}
    >
      {(index) => {
        const entry = index >= from && listing.rows.at(index - from);
        const AnyRow = filter.bin ? DeletedRow : Row;
        return entry && <AnyRow key={entry.key} entry={entry} />;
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
        <Button label={t('library.clearFilters')} onClick={() => library.setFilter({ bin, everyone })} />
      </Empty>
    );
  return bin ? (
    <Empty icon={Trash2} title={t('library.binEmptyTitle')} text={t('library.binNote', { days: BIN_DAYS })}>
      <Button label={t('library.leaveBin')} onClick={() => library.setFilter({ everyone })} />
    </Empty>
  ) : (
    <Empty icon={LibraryBig} title={t('library.emptyTitle')} text={t('library.emptyText')}>
      <Button primary label={t('library.choose')} onClick={navigation.goHome} />
    </Empty>
  );
}

function Footer({ page: { listing, filter } }: { page: LibraryPage }): VNode | null {
  const { library, t } = useServices();
  if (filter.bin && listing.total > 0)
    return (
      <div class="library-head">
        <p class="note">{t('library.binNote', { days: BIN_DAYS })}</p>
        <Button label={t('library.emptyBin')} onClick={() => void library.emptyBin(listing.total)} />
      </div>
    );
  return listing.falseStarts > 0 ? (
    <button
      type="button"
      class="link"
      onClick={() => library.setFilter({ ...filter, outcome: 'falseStart' })}
    >
      {t('library.falseStarts', { count: listing.falseStarts })}
    </button>
  ) : null;
}

export function LibraryScreen({ back }: { back: Route }): VNode {
  const { library, t } = useServices();
  const { bin = false, everyone } = library.filter;
  useLayoutEffect(() => library.browse(), []);
  const [encoding, setEncoding] = useState<string>();
  const page = library.page.value;
  const listing = page?.listing;
  const toggleBin = (): void => library.setFilter({ bin: !bin, everyone });
  return (
    <Page
      title={t(bin ? 'library.bin' : 'library.title')}
      back={back}
      actions={
        bin ? (
          <Button icon={LibraryBig} label={t('library.title')} onClick={toggleBin} />
        ) : (
          <>
            <Button icon={Trash2} label={t('library.bin')} onClick={toggleBin} />
            <EncodingChoice value={encoding} onChange={setEncoding} />
            <Button
              icon={Upload}
              label={t('library.import')}
              onClick={() => void library.importFiles(encoding)}
            />
          </>
        )
      }
    >
      {!listing && <p class="note loading">{t('library.reading')}</p>}
      {page && listing && (
        <>
          {listing.all > 0 && (
            <div class="library-head searchable">
              <Filters modes={listing.modes} />
              <SearchBox />
              <p class="note" role="status">
                {t('library.count', { count: listing.total })}
              </p>
            </div>
          )}
          {listing.total > 0 ? (
            <Rows key={page.filter} page={page} />
          ) : (
            <NothingListed filter={page.filter} />
          )}
          <Footer page={page} />
        </>
      )}
    </Page>
  );
}
