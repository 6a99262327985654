import './openers.css';
import { ClipboardPaste, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readOpener } from '#shared/blocks/openers/from-fumen';
import { explain, Problem } from '#shared/core/problem';
import { phrase } from '#shared/text/phrase';
import type { OpenerBook } from '#shared/training/openers';
import { isTyping } from '../../../platform/input/typing';
import { newToken } from '../../../platform/random';
import { Button, IconButton } from '../../../ui/buttons';
import { StillPicture } from '../../../ui/stage-host';
import { TopBar, type BackLink } from '../../../ui/top-bar';
import { useListener } from '../../../ui/use-listener';
import { useHost } from '../../common/host';
import type { GameHost } from '../../contract';
import { pictureOf } from './scenes';
import { listingsOf, type Listing, type Shelf } from './shelf';
import { TrainerScreen } from './trainer-screen';
import { recentSuccessOf } from './words';

interface Props {
  book: OpenerBook;
  back: BackLink;
  shelf: Shelf;
}

/** Keeps a pasted fumen and returns its id, or says why it is no opener. */
function keepPasted({ t, toasts }: GameHost, book: OpenerBook, text: string): string | undefined {
  const [fumen, { keptOpeners }] = [text.trim(), book.progress];
  try {
    const { unusedPages } = readOpener(fumen, 'midAir');
    if (unusedPages.length > 0)
      toasts.notice(
        phrase('blocks.opener.unusedPages', { count: unusedPages.length, first: unusedPages[0] }),
      );
  } catch (error) {
    toasts.remark(
      fumen ? phrase('clipboard.unreadable', { cause: explain(error) }) : phrase('clipboard.empty'),
    );
    return undefined;
  }
  const known = keptOpeners.find((other) => other.fumen === fumen);
  if (known) return known.id;
  const id = newToken();
  book.keepOpener({ id, fumen, name: t('blocks.opener.newName', { number: keptOpeners.length + 1 }) });
  return id;
}

function OpenerCard({
  listing,
  shelf,
  book,
  hasFocus,
  onOpen,
}: Omit<Props, 'back'> & { listing: Listing; hasFocus: boolean; onOpen: () => void }): VNode {
  const { toasts, t } = useHost();
  const { id, name, kept } = listing;
  const share = shelf.shareOf(listing);
  // Making every opener at once would hold the screen back, so each is drawn when its bags have been counted.
  const opener = share === undefined ? undefined : shelf.openerOf(listing);
  const picture = useMemo(
    () => (!opener || opener instanceof Problem ? null : pictureOf(opener.stages[0].diagrams[0])),
    [opener],
  );
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (hasFocus) button.current?.focus();
  }, []);
  const tries = book.progress.openerTries.get(id);
  return (
    <li class="panel">
      <button type="button" ref={button} onClick={onOpen}>
        {picture ? <StillPicture scene={picture} /> : <div class="photograph" />}
        <strong>{name}</strong>
        <span class="note">{share !== undefined && t('blocks.opener.share', { share })}</span>
        <span class="note">
          {tries
            ? t('blocks.opener.cardSuccess', { success: recentSuccessOf(t, tries) })
            : t('blocks.opener.untried')}
        </span>
      </button>
      {kept && (
        <IconButton
          icon={X}
          label={t('blocks.opener.remove', { name })}
          onClick={() => {
            book.removeOpener(id);
            toasts.offerUndo(phrase('blocks.opener.removed'), () => book.keepOpener(kept));
          }}
        />
      )}
    </li>
  );
}

function OpenerList({
  listings,
  lastId,
  onOpen,
  onPaste,
  back,
  ...shared
}: Props & {
  listings: Listing[];
  lastId: string;
  onOpen: (listing: Listing) => void;
  onPaste: () => void;
}): VNode {
  const { t } = useHost();
  useEffect(() => shared.shelf.countShares(listings), [listings.map(({ id }) => id).join()]);
  return (
    <main class="screen">
      <TopBar title={t('openers.title')} back={back}>
        <Button quiet icon={ClipboardPaste} label={t('practice.paste')} onClick={onPaste} />
      </TopBar>
      <div class="page">
        <p class="note">{t('blocks.opener.intro')}</p>
        <ul class="drill-cards opener-cards" aria-label={t('openers.title')}>
          {listings.map((listing) => (
            <OpenerCard
              key={listing.id}
              listing={listing}
              hasFocus={listing.id === lastId}
              onOpen={() => onOpen(listing)}
              {...shared}
            />
          ))}
        </ul>
      </div>
    </main>
  );
}

/** The list of openers, or the trainer of one. */
export function OpenersScreen(props: Props): VNode {
  const { book, shelf, back } = props;
  const host = useHost();
  const { clipboard, modals, toasts, t } = host;
  const [{ id, isOpen }, setChosen] = useState({ id: '', isOpen: false });
  const listings = listingsOf(t, book.progress.keptOpeners);
  const listing = isOpen ? listings.find((other) => other.id === id) : undefined;
  const toList = { label: t('openers.title'), onClick: () => setChosen({ id, isOpen: false }) };
  const open = (chosen: Listing): void => {
    const opener = shelf.openerOf(chosen);
    if (opener instanceof Problem) toasts.remark(opener.phrase);
    else setChosen({ id: chosen.id, isOpen: true });
  };
  const paste = (text: string): void => {
    const pasted = keepPasted(host, book, text);
    if (pasted) setChosen({ id: pasted, isOpen: true });
  };
  useListener('keydown', ({ key, target, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented && !modals.isOpen && !isTyping(target))
      (listing ? toList : back).onClick();
  });
  useLayoutEffect(() => {
    // The window would open the fumen as a game.
    const takePaste = (event: ClipboardEvent): void => {
      if (isTyping(event.target)) return;
      event.stopPropagation();
      paste(event.clipboardData?.getData('text') ?? '');
    };
    document.addEventListener('paste', takePaste);
    return () => document.removeEventListener('paste', takePaste);
  }, []);
  const opener = listing && shelf.openerOf(listing);
  return listing && opener && !(opener instanceof Problem) ? (
    <TrainerScreen key={id} {...props} listing={listing} opener={opener} back={toList} />
  ) : (
    <OpenerList
      {...props}
      listings={listings}
      lastId={id}
      onOpen={open}
      onPaste={() => void clipboard.read().then(paste)}
    />
  );
}
