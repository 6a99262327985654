// The parts of the results that set a game among others.
import { Award as AwardIcon, Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeValue, type ScoreTable } from '#shared/core/scores';
import type { Match } from '#shared/play/match';
import { seatName } from '#shared/play/seat-name';
import { MedalIcon } from '../../ui/medal';
import type { Award } from '../progress/awards';
import { useServices } from '../services';
import type { Rounds } from './rounds';
import './standings.css';

const LEADERS = 3;

/** The first few of a score table. A game that is further down takes the last row. */
export function Leaders({ table, gameKey }: { table: ScoreTable; gameKey: string }): VNode {
  const { t } = useServices();
  const rows = table.entries
    .map((entry, index) => ({ ...entry, rank: index + 1, isOwn: entry.record === gameKey }))
    .filter(({ rank, isOwn }) => rank <= LEADERS || isOwn);
  return (
    <ol class="leaders" aria-label={t('scores.title')}>
      {rows.map(({ rank, isOwn, name, ...result }) => (
        <li key={rank} aria-current={isOwn}>
          <span>{rank}</span>
          <span>{name}</span>
          <b>{t(describeValue(result))}</b>
        </li>
      ))}
    </ol>
  );
}

export function Awards({ awards }: { awards: readonly Award[] }): VNode | null {
  const { t } = useServices();
  if (awards.length === 0) return null;
  return (
    <ul class="awards" id="ending-awards">
      {awards.map((award, index) => (
        <li key={index} data-award={award.kind}>
          {award.kind === 'milestone' ? (
            <AwardIcon aria-hidden />
          ) : (
            <MedalIcon
              medal={award.kind === 'medal' ? award.medal : 'bronze'}
              isHollow={award.kind === 'missed'}
            />
          )}
          {t(award.text)}
        </li>
      ))}
    </ul>
  );
}

/** A row for each player, with a mark for each round. */
export function RoundScores({ match, rounds: { wins, winners } }: { match: Match; rounds: Rounds }): VNode {
  const { t } = useServices();
  const { players = [] } = match.session.origin.meta;
  return (
    <ul class="round-scores">
      {wins.map((count, seat) => (
        <li key={seat}>
          <span>{seatName(t, players, seat)}</span>
          <span>
            {winners.map((winner, index) =>
              winner === seat ? (
                <i key={index} role="img" aria-label={t('ending.round', { number: index + 1 })}>
                  <Check aria-hidden />
                </i>
              ) : (
                <i key={index} />
              ),
            )}
          </span>
          <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}
