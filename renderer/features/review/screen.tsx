import { useSignal } from '@preact/signals';
import { Download, Gauge, Info, LibraryBig, Microscope, ScanSearch, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { markAssumed } from '#shared/core/game-info';
import { computerOf, occasionOf, type Meta } from '#shared/core/meta';
import { replay } from '#shared/core/record';
import { GAMES, titleOf } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import { Button, IconButton } from '../../ui/buttons';
import { StageHost } from '../../ui/stage-host';
import { TopBar } from '../../ui/top-bar';
import { useListener } from '../../ui/use-listener';
import { useShownRecord } from '../../ui/use-shown-record';
import { FileChoices } from '../library/file-choices';
import { statedInfo } from '../library/info-text';
import type { ReplayRoute } from '../navigation';
import { useServices } from '../services';
import { DemonstrationBar } from './demonstration-bar';
import { PacePanel } from './pace-panel';
import { Playback } from './playback';
import { ReviewBrowser } from './review-browser';
import { ReviewJob } from './review-job';
import { ReviewPanel, ReviewProgress } from './review-panel';
import { Transport } from './transport';

/** Where a game from elsewhere was played and, since a lone board has no name over it, by whom. */
function originOf(meta: Meta): string[] {
  const { event } = occasionOf(meta);
  const name = meta.players?.length === 1 ? meta.players[0].name : undefined;
  return event ? [event, ...(name ? [name] : [])] : [];
}

/** The named player's seat, or else the first that a person had. */
function firstSeatOf(meta: Meta, player: string | undefined): number {
  const named = player === undefined ? -1 : (meta.players ?? []).findIndex(({ name }) => name === player);
  if (named >= 0) return named;
  return computerOf(meta)?.seat === 0 && meta.players?.length === 2 ? 1 : 0;
}

export function ReplayScreen(route: ReplayRoute): VNode {
  const { record, gameKey, source, wantsReview, wantsPace = false, player, time, back } = route;
  const services = useServices();
  const { games, locale, modals, navigation, opener, toasts, runCommand, t } = services;
  const [game, ui] = [GAMES[record.game], games[record.game]];
  const playback = useMemo(
    () =>
      new Playback(game, record, ui.createReplayView?.(record) ?? ui.createView(record), {
        play: (state, events) => services.sound.play(ui.soundOf?.(state, events, record.meta) ?? []),
        cutShort: () => services.sound.cutShort(),
      }),
    [record],
  );
  const seat = useSignal(firstSeatOf(record.meta, player));
  const pace = ui.pace?.isTimed(record.rules) ? ui.pace : undefined;
  const [showsPace, setShowsPace] = useState(wantsPace);
  const job = useMemo(() => new ReviewJob(services, record, gameKey), [record]);
  const [review, key] = [job.review.value, job.key.value];
  const browser = useMemo(
    () =>
      review && !showsPace
        ? new ReviewBrowser(review, playback, seat, (shown) => ui.createView(shown))
        : null,
    [review, showsPace],
  );
  const demonstration = browser?.demonstration;
  const mistakes = useMemo(() => browser?.mistakes ?? [], [browser, seat.value]);
  useLayoutEffect(() => {
    if (time === undefined) browser?.open(seat.value);
  }, [browser]);
  useLayoutEffect(() => {
    if (time !== undefined) playback.seek(time);
  }, [playback]);
  useEffect(() => {
    if (wantsReview) void job.start();
    return () => job.cancel();
  }, [job]);
  useShownRecord({
    record: () => record,
    position: () => playback.session.position,
    step: (direction) => (demonstration ?? playback).step(direction),
    review() {
      setShowsPace(false);
      void job.start();
    },
  });
  useListener('keydown', ({ key: pressed }) => {
    if (pressed === 'Escape' && !modals.isOpen) browser?.closeDemonstration();
  });
  const addToLibrary = async (): Promise<void> => {
    await job.addToLibrary();
    toasts.remark(phrase('library.kept'));
  };
  const opening = useMemo(() => game.describeOpening?.(replay(game, record)) ?? [], [record]);
  const rules = game.describeLeaderboard(game.leaderboardKey(record.rules, record.meta));
  const table = locale.join([...markAssumed(rules, record.meta.rulesAssumed), ...opening]);
  const { result, day } = useMemo(() => statedInfo(locale, record), [record, locale.language.value]);
  const view = {
    wantsReview: browser !== null,
    wantsPace: showsPace,
    player: record.meta.players?.at(seat.value)?.name,
  };
  // A game from a file has got its key since it was opened, and finds its review by it.
  const here = (): ReplayRoute => ({ ...route, ...view, gameKey: job.key.value, time: playback.time.value });
  return (
    <main class="screen play">
      <TopBar
        title={t('replay.title', { game: t(titleOf(record.game)) })}
        subtitle={[result, table, ...originOf(record.meta), day].filter(Boolean).join(' · ')}
        back={navigation.backLink(back)}
      >
        {source && <FileChoices source={source} record={record} view={view} />}
        {!key && (
          <IconButton icon={LibraryBig} label={t('library.keep')} onClick={() => void addToLibrary()} />
        )}
        {game.info && (
          <IconButton icon={Info} label={t('info.title')} onClick={() => void opener.editShownInfo(here())} />
        )}
        {ui.Study && (
          <IconButton icon={Microscope} label={t('study.open')} onClick={() => runCommand('study')} />
        )}
        <IconButton icon={Download} label={t('menu.saveAs')} onClick={() => runCommand('saveAs')} />
        {pace && !showsPace && (
          <Button icon={Gauge} label={t('pace.title')} onClick={() => setShowsPace(true)} />
        )}
        {(!review || showsPace) && (
          <Button
            primary={!showsPace}
            icon={ScanSearch}
            label={t('review.title')}
            disabled={(job.progress.value !== null && !showsPace) || record.moves.length === 0}
            onClick={() => runCommand('review')}
          />
        )}
      </TopBar>
      <div class="beside">
        <StageHost scene={browser?.scene ?? playback} />
        {pace && showsPace ? (
          <PacePanel pace={pace} record={record} playback={playback} seat={seat} job={job} back={here} />
        ) : browser && key ? (
          <ReviewPanel
            record={record}
            gameKey={key}
            browser={browser}
            back={() => ({ ...here(), time: undefined })}
          />
        ) : (
          <ReviewProgress job={job} />
        )}
      </div>
      {demonstration ? (
        <DemonstrationBar shown={demonstration}>
          <IconButton icon={X} label={t('review.backToGame')} onClick={() => browser.closeDemonstration()} />
        </DemonstrationBar>
      ) : (
        <Transport playback={playback} mistakes={mistakes} seat={seat} back={here} />
      )}
    </main>
  );
}
