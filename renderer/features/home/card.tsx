import { Play, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId, LeaderboardKey } from '#shared/core/game';
import { GAMES, titleOf } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import type { GameOptions } from '../../games/contract';
import { StillPicture } from '../../ui/stage-host';
import { useServices } from '../services';
import { describeBest, describeChoice } from './standing';
import { Suggestions } from './suggestions';

export function GameCard({ id, now }: { id: GameId; now: Date }): VNode {
  const { covers, games, library, locale, matches, modals, navigation, newGames, profiles, scores, t } =
    useServices();
  const unfinished = matches.unfinished.value.filter(({ game }) => game === id);
  const last = unfinished.at(0);
  const keyOf = (options: GameOptions): LeaderboardKey => {
    const { rules, players } = games[id].setUp(options);
    return GAMES[id].leaderboardKey(rules, { players });
  };
  const key = last?.subject ?? keyOf(newGames.lastOptions(id));
  const best = describeBest(id, scores.find(id, key), profiles.areSeveral ? profiles.active.name : undefined);
  const cover = covers.sceneOf(id);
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
        {cover ? <StillPicture scene={cover} isEager /> : <div class="photograph" />}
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
