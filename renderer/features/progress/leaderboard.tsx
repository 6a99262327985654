import { Pencil, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import {
  describeTally,
  describeValue,
  personalOutcomesOf,
  type ScoreEntry,
  type ScoreTable,
} from '#shared/core/scores';
import { GAMES } from '#shared/games';
import { IconButton } from '../../ui/buttons';
import { MedalIcon } from '../../ui/medal';
import { StoredPicture } from '../common/board-picture';
import { TallyCounts } from '../common/tally-counts';
import { useServices } from '../services';

const PODIUM = ['gold', 'silver', 'bronze'] as const;

export interface TableProps {
  game: GameId;
  table: ScoreTable;
}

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

export function Tally({ game, table: { subject, tally, players = [] } }: TableProps): VNode {
  const { locale } = useServices();
  const outcomes = GAMES[game].outcomes(subject);
  return (
    <div class="panel">
      <TallyCounts tally={tally} outcomes={outcomes} />
      <div class="tally-bar" aria-hidden>
        {outcomes.map(
          (outcome) =>
            tally[outcome] > 0 && <i key={outcome} class={outcome} style={{ flexGrow: tally[outcome] }} />,
        )}
      </div>
      {players.length > 1 && (
        <dl class="personal-tallies">
          {players.map((player) => (
            <div key={player.name}>
              <dt>{player.name}</dt>
              <dd class="note">{locale.join(describeTally(player.tally, personalOutcomesOf(outcomes)))}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

export function Leaderboard({ game, table }: TableProps): VNode {
  const { locale, opener, t } = useServices();
  return (
    <div class="panel leaderboard">
      <table>
        <thead>
          <tr>
            {(['scores.rank', 'scores.board', 'scores.name', 'scores.result', 'scores.replay'] as const).map(
              (column) => (
                <th key={column}>
                  <span class="for-readers">{t(column)}</span>
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {table.entries.map((entry, index) => (
            <tr key={entry.record} class={entry.record === table.latest ? 'latest' : ''}>
              <td class="rank">
                {index + 1}
                {index < PODIUM.length && <MedalIcon medal={PODIUM[index]} />}
              </td>
              <td class="board">
                <StoredPicture game={game} gameKey={entry.record} />
              </td>
              <td class="who">
                <NameCell key={entry.name} game={game} entry={entry} />
                <span class="note">{locale.date(entry.date)}</span>
              </td>
              <td class="result">{t(describeValue(entry))}</td>
              <td>
                <IconButton
                  icon={Play}
                  label={t('scores.replay')}
                  onClick={() => void opener.openStored(game, entry.record)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
