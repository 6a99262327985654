import { Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { describeValue, TABLE_LENGTH, type ScoreTable } from '#shared/core/scores';
import { GAMES, titleOf } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { Button } from '../../ui/buttons';
import { StoredPicture } from '../common/board-picture';
import { GameTabs, Page } from '../common/page';
import { NothingYet, RoomForMore } from '../common/play-prompt';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { Leaderboard, Tally, type TableProps } from './leaderboard';
import { lastPlayed } from './score-tables';

/** The best result or, where there is none, how many games were played. */
function headlineOf({ entries, tally }: ScoreTable): Phrase {
  const count = Object.values(tally).reduce((sum, games) => sum + games, 0);
  return entries.length > 0 ? describeValue(entries[0]) : phrase('library.count', { count });
}

/** The best game or, in a table that only counts wins and losses, the latest. */
function Champion({ game, table }: TableProps): VNode | null {
  const { locale, opener, t } = useServices();
  const best = table.entries.at(0);
  const key = best?.record ?? table.latest;
  if (key === undefined) return null;
  return (
    <section class="panel hero">
      <StoredPicture key={key} game={game} gameKey={key} />
      <div>
        {best && <p class="eyebrow">{t('scores.best')}</p>}
        <h2>{best ? t(describeValue(best)) : t('scores.latest')}</h2>
        {best && <p class="note">{`${best.name} · ${locale.date(best.date)}`}</p>}
        <Button
          primary
          icon={Play}
          label={t('scores.replay')}
          onClick={() => void opener.openStored(game, key)}
        />
      </div>
    </section>
  );
}

function Standings({ game, table }: TableProps): VNode {
  const { t } = useServices();
  const { entries, tally } = table;
  return (
    <div class="showcase score-table">
      <Champion game={game} table={table} />
      <div>
        {Object.keys(tally).length > 0 && <Tally game={game} table={table} />}
        {entries.length > 0 && <Leaderboard game={game} table={table} />}
        {entries.length < TABLE_LENGTH && (
          <RoomForMore
            game={game}
            icon={Trophy}
            title={t('scores.openTitle', { count: entries.length })}
            text={t('scores.openText', { count: entries.length, length: TABLE_LENGTH })}
          />
        )}
      </div>
    </div>
  );
}

function GameScores({ game }: { game: GameId }): VNode {
  const { locale, matches, scores, t } = useServices();
  const tables = scores.of(game);
  const [key, setKey] = useState(matches.latestOf(game)?.leaderboardKey);
  const shown = (key && scores.find(game, key)) ?? lastPlayed(tables);
  if (!shown) {
    const text = t('scores.emptyText', { game: t(titleOf(game)) });
    return <NothingYet game={game} title={t('scores.emptyTitle')} text={text} />;
  }
  const titled = tables.map((table) => ({
    table,
    title: locale.join(GAMES[game].describeLeaderboard(table.subject)),
  }));
  return (
    <div class="with-list">
      <nav class="list" aria-label={t('scores.tables')}>
        {titled
          .sort((first, second) =>
            first.title.localeCompare(second.title, locale.language.value, { numeric: true }),
          )
          .map(({ table, title }) => (
            <button
              type="button"
              key={title}
              aria-current={table === shown}
              onClick={() => setKey(table.subject)}
            >
              {title}
              <span class="note" aria-hidden>
                {t(headlineOf(table))}
              </span>
            </button>
          ))}
      </nav>
      <Standings game={game} table={shown} />
    </div>
  );
}

export function ScoresScreen({ firstGame, back }: { firstGame: GameId | undefined; back: Route }): VNode {
  const { scores, t } = useServices();
  const [game, setGame] = useState(firstGame ?? scores.lastPlayedGame);
  return (
    <Page title={t('scores.title')} back={back}>
      <GameTabs game={game} onChange={setGame} />
      <GameScores key={game} game={game} />
    </Page>
  );
}
