import { Play, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameId, LeaderboardKey } from '#shared/core/game';
import type { Entry } from '#shared/core/summary';
import { GAMES, titleOf } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import type { GameOptions } from '../../games/contract';
import { ignoreAbort } from '../../platform/abort';
import type { Scene } from '../../platform/stage/sprite-painter';
import { StillPicture } from '../../ui/stage-host';
import { useServices } from '../services';
import { boardInMemory, readBoard } from './own-board';
import { describeBest, describeChoice } from './standing';
import { Suggestions } from './suggestions';

/** The player's unfinished board, or else the game's own picture. The start does not wait while a board is read. */
function Picture({ game, unfinished }: { game: GameId; unfinished: Entry | undefined }): VNode {
  const services = useServices();
  const inMemory = useMemo(
    () => unfinished && boardInMemory(services, game, unfinished.id),
    [unfinished?.key],
  );
  const [read, setRead] = useState<Scene | null>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    setRead(undefined);
    if (unfinished && inMemory === undefined)
      readBoard(services, unfinished, controller.signal).then(setRead, ignoreAbort);
    return () => controller.abort();
  }, [unfinished?.key, unfinished?.turns]);
  const own = unfinished ? (inMemory === undefined ? read : inMemory) : null;
  const scene = useMemo(() => (own === null ? services.games[game].picture() : own), [own]);
  return scene ? <StillPicture scene={scene} isEager /> : <div class="photograph" />;
}

export function GameCard({ id, now }: { id: GameId; now: Date }): VNode {
  const { games, library, locale, matches, modals, navigation, newGames, profiles, scores, t } =
    useServices();
  const unfinished = matches.unfinished.value.filter(({ game }) => game === id);
  const last = unfinished.at(0);
  const keyOf = (options: GameOptions): LeaderboardKey => {
    const { rules, players } = games[id].setUp(options);
    return GAMES[id].leaderboardKey(rules, { players });
  };
  const key = last?.subject ?? keyOf(newGames.lastOptions(id));
  const best = describeBest(id, scores.find(id, key), profiles.areSeveral ? profiles.active.name : undefined);
  const title = t(titleOf(id));
  const action = t(last ? 'action.continue' : 'action.play');
  const play = (): void => void matches.playOrContinue(id);
  const showUnfinished = (): void => {
    library.setFilter({ game: id });
    navigation.visit('library');
  };
  return (
    <section class="card" aria-label={title}>
      {/* A larger target for the pointer. Keys and screen readers have the button below. */}
      <div class="cover" onClick={play}>
        <Picture game={id} unfinished={last} />
      </div>
      <div class="card-text">
        <h2>{title}</h2>
        {best.length > 0 && <p class="best">{locale.join(best)}</p>}
        <p class="note">
          {locale.join(last?.daily ? [phrase('daily.title')] : describeChoice(id, key, keyOf({})))}
          {unfinished.length > 1 && (
            <button type="button" class="link" onClick={showUnfinished}>
              {t('home.unfinished', { count: unfinished.length - 1 })}
            </button>
          )}
        </p>
      </div>
      <div class="card-actions">
        <button type="button" class="button primary" aria-label={`${action} ${title}`} onClick={play}>
          <Play aria-hidden />
          {action}
        </button>
        <button
          type="button"
          class="button"
          aria-label={t('home.modesOf', { game: title })}
          onClick={() => modals.open({ kind: 'options', game: id })}
        >
          <SlidersHorizontal aria-hidden />
          {t('home.modes')}
        </button>
      </div>
      <Suggestions game={id} now={now} />
    </section>
  );
}
