import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { computerOf, type Meta } from '#shared/core/meta';
import { GAMES } from '#shared/games';
import { IconButton } from '../../ui/buttons';
import { StageHost } from '../../ui/stage-host';
import { useListener } from '../../ui/use-listener';
import { useShownRecord } from '../../ui/use-shown-record';
import type { ReplayRoute } from '../navigation';
import { useServices } from '../services';
import { DemonstrationBar } from './demonstration-bar';
import { PacePanel } from './pace-panel';
import { Playback } from './playback';
import { ReplayBar } from './replay-bar';
import { ReviewBrowser } from './review-browser';
import { ReviewJob } from './review-job';
import { ReviewPanel, ReviewProgress } from './review-panel';
import { Transport } from './transport';

/** The named player's seat, or else the first that a person had. */
function firstSeatOf(meta: Meta, player: string | undefined): number {
  const named = player === undefined ? -1 : (meta.players ?? []).findIndex(({ name }) => name === player);
  if (named >= 0) return named;
  return computerOf(meta)?.seat === 0 && meta.players?.length === 2 ? 1 : 0;
}

export function ReplayScreen(route: ReplayRoute): VNode {
  const { record, gameKey, wantsReview, wantsPace = false, player, time } = route;
  const services = useServices();
  const { games, modals, t } = services;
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
  const view = {
    wantsReview: browser !== null,
    wantsPace: showsPace,
    player: record.meta.players?.at(seat.value)?.name,
  };
  // A game from a file has got its key since it was opened, and finds its review by it.
  const here = (): ReplayRoute => ({ ...route, ...view, gameKey: job.key.value, time: playback.time.value });
  return (
    <main class="screen play replay">
      <ReplayBar
        route={route}
        job={job}
        view={view}
        here={here}
        onShowPace={pace && !showsPace ? () => setShowsPace(true) : undefined}
      />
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
