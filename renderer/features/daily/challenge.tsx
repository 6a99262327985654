import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import { titleOf } from '#shared/games';
import { dailyRulesOf } from '#shared/training/daily';
import { MEDALS, type Medal } from '#shared/training/medals';
import { Button } from '../../ui/buttons';
import { MedalIcon } from '../../ui/medal';
import { StillPicture } from '../../ui/stage-host';
import { BoardPicture } from '../common/board-picture';
import type { PageRoute } from '../navigation';
import { useServices } from '../services';
import { dailyState, describeResult, playDaily } from './dailies';

/** Null until it is read, and if the game has been deleted. */
function useStoredGame(game: GameId, key: string | undefined): GameRecord | null {
  const { library, main } = useServices();
  const [read, setRead] = useState<{ key: string; record: GameRecord | null }>();
  useEffect(() => {
    if (key) void main.ask('readGame', { game, key }).then((record) => setRead({ key, record }));
  }, [key, library.revision.value]);
  return read && read.key === key ? read.record : null;
}

function Opening({ game, day }: { game: GameId; day: string }): VNode {
  const { games, newGames } = useServices();
  const record = useMemo(() => newGames.daily(game, day, true), [day]);
  const picture = useMemo(() => games[game].openingPicture?.(record), [record]);
  return picture ? <StillPicture scene={picture} /> : <BoardPicture record={record} />;
}

/** `won` is undefined before the result, and null for one with no medal. */
function Goals({ game, day, won }: { game: GameId; day: string; won: Medal | null | undefined }): VNode {
  const { dailyMedals, t } = useServices();
  const target = dailyMedals.targetOf(game, day);
  const goals = target === undefined ? null : dailyRulesOf(game).goals(target);
  return (
    <ul class="goals" aria-busy={!goals}>
      {MEDALS.map((medal, rank) => (
        <li key={medal} class={medal === won ? 'won' : undefined}>
          <MedalIcon
            medal={medal}
            isHollow={won === null || (won !== undefined && rank > MEDALS.indexOf(won))}
          />
          <span class="note">{t(medal === won ? 'daily.medalWon' : 'daily.medal', { medal })}</span>
          <strong>{goals ? t(goals[medal].text) : '…'}</strong>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  game: GameId;
  day: string;
  /** The page as it is now, to return to. Its `day` is set for a past one. */
  route: PageRoute;
}

/** One game's challenge of a day: its board, what the medals ask for, and the result. */
export function Challenge({ game, day, route }: Props): VNode {
  const services = useServices();
  const { opener, t } = services;
  const { result, unfinished, isUsed } = dailyState(services, game, day);
  const played = useStoredGame(game, result?.record ?? unfinished?.key);
  const isOpen = !isUsed || unfinished !== undefined;
  const title = t(titleOf(game));
  const task = isOpen ? dailyRulesOf(game).task : 'daily.givenUp';
  return (
    <section class="panel challenge" aria-label={title}>
      {played?.moves.length ? <BoardPicture record={played} /> : <Opening game={game} day={day} />}
      <h3>{title}</h3>
      <div class="challenge-actions">
        {result && played && (
          <Button
            label={t('daily.replay')}
            onClick={() => opener.show(played, { gameKey: result.record, back: route })}
          />
        )}
        <Button
          primary={isOpen}
          autofocus={isOpen && route.game === game}
          {...(isOpen && { icon: Play })}
          label={t(unfinished ? 'action.continue' : isOpen ? 'action.play' : 'daily.again')}
          onClick={() => void playDaily(services, game, route.day, { ...route, game: undefined })}
        />
      </div>
      <p class={result ? 'result' : 'note'}>{t(result ? describeResult(result) : task)}</p>
      <Goals game={game} day={day} won={result && (result.grade?.medal ?? null)} />
    </section>
  );
}
