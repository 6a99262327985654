import { SearchX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CollectionAnswer, ExploredMove, ListedGame, Tally } from '#shared/core/explorer';
import { Button } from '../../../ui/buttons';
import { Empty } from '../../../ui/empty';
import { useHost } from '../../common/host';
import type { Explorer } from './explorer';
import { MoveButton } from './move-button';

/** A part of a bar that is narrower than this has no room for its number. */
const MIN_NUMBERED_SHARE = 0.24;
const SCORES = { black: '1–0', draw: '½–½', white: '0–1' };

/** Games with no known result are left out. */
function ResultBar({ tally }: { tally: Tally }): VNode {
  const { t } = useHost();
  const decided = tally.black + tally.draw + tally.white;
  return (
    <span class="result-bar" aria-hidden>
      {(['black', 'draw', 'white'] as const).map((side) => {
        const share = tally[side] / decided;
        return (
          share > 0 && (
            <span key={side} class={side} style={{ width: `${100 * share}%` }}>
              {share >= MIN_NUMBERED_SHARE && t('explorer.share', { share })}
            </span>
          )
        );
      })}
    </span>
  );
}

function GameRow({ game, onOpen }: { game: ListedGame; onOpen: () => void }): VNode {
  const { locale, t } = useHost();
  const { black, white, event, date, winner } = game;
  const players = `${black || t('explorer.unnamed', { color: 'black' })} – ${white || t('explorer.unnamed', { color: 'white' })}`;
  // A day without a time would move with the time zone.
  const day = /^\d{4}-\d\d-\d\d/.test(date) ? locale.date(date.length > 10 ? date : `${date}T12:00`) : date;
  const occasion = [day, event].filter(Boolean).join(' · ');
  const result = t('explorer.winner', { winner: winner ?? 'none' });
  const title = [players, result, occasion].filter(Boolean).join(', ');
  return (
    <button type="button" class="row" title={title} onClick={onOpen}>
      <span class="text">{players}</span>
      <b aria-hidden>{winner && SCORES[winner]}</b>
      <span class="for-readers">{result}</span>
      {occasion && <small class="note text">{occasion}</small>}
    </button>
  );
}

interface Props {
  explorer: Explorer;
  answer: CollectionAnswer;
  onPlay: (move: ExploredMove) => void;
}

export function CollectionLists({ explorer, answer, onPlay }: Props): VNode {
  const { commands, t } = useHost();
  const { total, moves, games } = answer;
  const [moveList, gameList] = [useRef<HTMLUListElement>(null), useRef<HTMLUListElement>(null)];
  useLayoutEffect(() => {
    for (const list of [moveList, gameList]) list.current?.scrollTo(0, 0);
  }, [moves]);
  if (total.games === 0) {
    const isNarrowed = Object.values(commands.sources().search.value).some(Boolean);
    const text = t(isNarrowed ? 'explorer.widenSearch' : 'explorer.stepBack');
    return <Empty icon={SearchX} title={t('explorer.noGames')} text={text} />;
  }
  return (
    <>
      {moves.length > 0 && (
        <ul class="rows played-moves" aria-label={t('explorer.moves')} ref={moveList}>
          {moves.map(({ move, twins, ...tally }, index) => (
            <li key={index}>
              <MoveButton
                move={move}
                twins={twins}
                details={`${t('explorer.share', { share: tally.games / total.games })}, ${t('explorer.tally', tally)}`}
                onPlay={onPlay}
              >
                <span>{t('explorer.count', { count: tally.games })}</span>
                <ResultBar tally={tally} />
              </MoveButton>
            </li>
          ))}
        </ul>
      )}
      <p class="total" title={t('explorer.tally', { ...total })}>
        <b aria-hidden>{t('explorer.games', { count: total.games })}</b>
        <span class="for-readers" aria-live="polite">
          {t('explorer.tally', { ...total })}
        </span>
        <ResultBar tally={total} />
      </p>
      <ul class="rows found-games" aria-label={t('explorer.gameList')} ref={gameList}>
        {games.map((game) => (
          <li key={game.number}>
            <GameRow game={game} onOpen={() => void explorer.openGame(game)} />
          </li>
        ))}
        {games.length < total.games && (
          <li key="more">
            <Button label={t('explorer.more')} onClick={() => void explorer.listMoreGames()} />
          </li>
        )}
      </ul>
    </>
  );
}
