import { Pencil, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import {
  describeTally,
  describeValue,
  personalOutcomesOf,
  TABLE_LENGTH,
  type ScoreEntry,
  type ScoreTable,
} from '#shared/core/scores';
import { GAMES, titleOf } from '#shared/games';
import { Button, IconButton } from '../../ui/buttons';
import { Empty } from '../../ui/empty';
import { GameTabs, Page } from '../common/page';
import { Tally } from '../common/tally';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { lastPlayed } from './score-tables';

function NameCell({ game, entry }: { game: GameId; entry: ScoreEntry }): VNode {
  const { profiles, scores, settings, t } = useServices();
  const rename = async (input: HTMLInputElement): Promise<void> => {
    const name = input.value.trim();
    input.value = name || entry.name;
    if (!name || name === entry.name) return;
    // The first name that a player types is most likely their own.
    if (!settings.value.name && !profiles.areSeveral) settings.change({ name });
    await scores.rename(game, entry.record, name);
  };
  return (
    <label class="name-cell">
      <input
        type="text"
        aria-label={t('scores.name')}
        defaultValue={entry.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(event) => void rename(event.currentTarget)}
        onKeyDown={({ key, currentTarget, isComposing }) => {
          if (key === 'Escape') currentTarget.value = entry.name;
          if (key === 'Enter' && !isComposing) currentTarget.blur();
        }}
      />
      <Pencil aria-hidden />
    </label>
  );
}

function Table({ game, table }: { game: GameId; table: ScoreTable }): VNode {
  const { locale, opener, t } = useServices();
  const [outcomes, players] = [GAMES[game].outcomes(table.subject), table.players ?? []];
  return (
    <div class="panel score-table">
      {Object.keys(table.tally).length > 0 && <Tally table={table} outcomes={outcomes} />}
      {players.length > 1 && (
        <dl class="personal-tallies">
          {players.map(({ name, tally }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="note">{locale.join(describeTally(tally, personalOutcomesOf(outcomes)))}</dd>
            </div>
          ))}
        </dl>
      )}
      {table.entries.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t('scores.rank')}</th>
              <th>{t('scores.name')}</th>
              <th>{t('scores.result')}</th>
              <th>{t('scores.date')}</th>
              <th>{t('daily.replay')}</th>
            </tr>
          </thead>
          <tbody>
            {table.entries.map((entry, index) => (
              <tr key={entry.record} class={entry.record === table.latest ? 'latest' : ''}>
                <td>{index + 1}</td>
                <td>
                  <NameCell key={entry.name} game={game} entry={entry} />
                </td>
                <td>{t(describeValue(entry))}</td>
                <td>{locale.date(entry.date)}</td>
                <td>
                  <IconButton
                    icon={Play}
                    label={t('scores.replay')}
                    onClick={() => void opener.openStored(game, entry.record)}
                  />
                </td>
              </tr>
            ))}
            {Array.from({ length: TABLE_LENGTH - table.entries.length }, (_, index) => (
              <tr key={index} class="vacant" aria-hidden>
                <td>{table.entries.length + index + 1}</td>
                <td colSpan={4} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function GameScores({ game }: { game: GameId }): VNode {
  const { locale, matches, scores, t } = useServices();
  const tables = scores.of(game);
  const [key, setKey] = useState(matches.latestOf(game)?.leaderboardKey);
  const shown = (key && scores.find(game, key)) ?? lastPlayed(tables);
  if (!shown) {
    return (
      <Empty
        icon={Trophy}
        title={t('scores.emptyTitle')}
        text={t('scores.emptyText', { game: t(titleOf(game)) })}
      >
        <Button primary label={t('action.play')} onClick={() => void matches.playOrContinue(game)} />
      </Empty>
    );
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
            </button>
          ))}
      </nav>
      <Table game={game} table={shown} />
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
