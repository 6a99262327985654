import { Pencil, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_IDS, type GameId } from '#shared/core/game';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import { describeValue, TABLE_LENGTH, type ScoreEntry, type ScoreTable } from '#shared/core/scores';
import { GAMES } from '#shared/games';
import { useListener } from '../../input/use-listener';
import { ask } from '../bridge';
import { Button } from '../controls/buttons';
import { Segments } from '../controls/fields';
import { joinPhrases, TopBar } from '../controls/top-bar';
import { matches, playOrContinue } from '../matches';
import { go, type Route } from '../navigation';
import { changeSettings, language, settings, t } from '../preferences';
import { scoreTables, tableOf, takeTables } from '../score-tables';

function describeDate(date: string): string {
  return Number.isNaN(Date.parse(date))
    ? date
    : new Date(date).toLocaleDateString(language.value, { dateStyle: 'medium' });
}

function NameCell({ game, entry }: { game: GameId; entry: ScoreEntry }): VNode {
  const rename = async (input: HTMLInputElement): Promise<void> => {
    const name = input.value.trim();
    input.value = name || entry.name;
    if (!name || name === entry.name) return;
    // The first name that a player types is most likely their own.
    if (!settings.value.name) changeSettings({ name });
    takeTables(game, await ask('renameScore', { game, record: entry.record, name }));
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
  return (
    <div class="panel score-table">
      {Object.keys(table.tally).length > 0 && (
        <dl class="tally">
          {GAMES[game].outcomes(table.subject).map((outcome) => (
            <div key={outcome}>
              <dt>{t('scores.outcome', { outcome })}</dt>
              <dd>{table.tally[outcome] ?? 0}</dd>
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
            </tr>
          </thead>
          <tbody>
            {table.entries.map((entry, index) => (
              <tr key={entry.record} class={entry.record === table.latest ? 'latest' : ''}>
                <td>{index + 1}</td>
                <td>
                  <NameCell game={game} entry={entry} />
                </td>
                <td>{t(describeValue(entry))}</td>
                <td>{describeDate(entry.date)}</td>
              </tr>
            ))}
            {Array.from({ length: TABLE_LENGTH - table.entries.length }, (_, index) => (
              <tr key={index} class="vacant" aria-hidden>
                <td>{table.entries.length + index + 1}</td>
                <td colSpan={3} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function lastPlayed(tables: readonly ScoreTable[]): ScoreTable | undefined {
  return tables.toSorted((first, second) => (first.latest ?? '').localeCompare(second.latest ?? '')).at(-1);
}

function GameScores({ game }: { game: GameId }): VNode {
  const tables = scoreTables.value[game] ?? [];
  const [subject, setSubject] = useState(matches.value[game]?.subject);
  const shown = (subject && tableOf(game, subject)) ?? lastPlayed(tables);
  if (!shown) {
    return (
      <div class="panel empty">
        <Trophy aria-hidden />
        <h2>{t('scores.emptyTitle')}</h2>
        <p class="note">{t('scores.emptyText', { game: t(`${game}.title`) })}</p>
        <Button primary label={t('action.play')} onClick={() => playOrContinue(game)} />
      </div>
    );
  }
  const titled = tables.map((table) => ({
    table,
    title: joinPhrases(GAMES[game].describeSubject(table.subject)),
  }));
  return (
    <div class="with-list">
      <nav class="list" aria-label={t('scores.tables')}>
        {titled
          .sort((first, second) => first.title.localeCompare(second.title, language.value, { numeric: true }))
          .map(({ table, title }) => (
            <button
              type="button"
              key={title}
              aria-current={table === shown}
              onClick={() => setSubject(table.subject)}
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
  const newest = lastPlayed(Object.values(scoreTables.value).flat());
  const [game, setGame] = useState(
    firstGame ?? GAME_IDS.find((id) => newest && scoreTables.value[id]?.includes(newest)) ?? GAME_IDS[0],
  );
  useListener('keydown', ({ key, target }) => {
    if (key === 'Escape' && !(target instanceof HTMLInputElement && target.type === 'text')) go(back);
  });
  return (
    <main class="screen">
      <TopBar title={t('scores.title')} back={back} />
      <div class="page">
        <Segments
          label={t('scores.game')}
          value={game}
          choices={GAME_IDS}
          describe={(id) => t(`${id}.title`)}
          onChange={setGame}
        />
        <GameScores key={game} game={game} />
      </div>
    </main>
  );
}
