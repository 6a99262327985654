import {
  ArrowDownToLine,
  Bot,
  ChevronDown,
  Crown,
  Flag,
  Grid3x3,
  Handshake,
  Timer,
  Trophy,
  X,
  type LucideIcon,
} from 'lucide-preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EXIT_LABELS } from '#shared/play/exits';
import type { Match } from '#shared/play/match';
import { Application } from '../../ui/application';
import { Button, IconButton } from '../../ui/buttons';
import { TallyCounts } from '../common/tally-counts';
import { useServices } from '../services';
import type { Ending } from './ending';
import type { Answer, ShownEnding } from './game-over';
import { ScoreCount } from './score-count';
import { Awards, Leaders, RoundScores } from './standings';

const EMBLEMS: Record<Ending['kind'], LucideIcon> = {
  won: Crown,
  lost: Bot,
  draw: Handshake,
  finished: Flag,
  timeUp: Timer,
  boardFull: Grid3x3,
  over: ArrowDownToLine,
};
const SPARKS = 14;
const SPOKEN_PARTS = 'ending-title ending-verdict ending-awards ending-suggestion';

function Emblem({ kind, isRecord }: { kind: Ending['kind']; isRecord: boolean }): VNode {
  const Icon = isRecord ? Trophy : EMBLEMS[kind];
  return (
    <div class="emblem" aria-hidden>
      {isRecord &&
        Array.from({ length: SPARKS }, (_, index) => <i key={index} style={{ '--turn': index / SPARKS }} />)}
      <Icon />
    </div>
  );
}

/** They are an expert's, and stay folded until the player asks for them. */
function Figures({ match }: { match: Match }): VNode | null {
  const { games, settings, t } = useServices();
  const figures = games[match.game.id].figures?.(match) ?? [];
  if (figures.length === 0) return null;
  return (
    <details
      open={settings.value.showsResultFigures}
      onToggle={({ currentTarget: { open } }) => {
        if (open !== settings.value.showsResultFigures) settings.change({ showsResultFigures: open });
      }}
    >
      <summary>
        {t('ending.figures')}
        <ChevronDown aria-hidden />
      </summary>
      <table>
        <tbody>
          {figures.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {values.map((value, seat) => (
                <td key={seat}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** The focus goes back when the panel does, so that the next game begins with it on the board. */
function useFocusOnPrimary(isReady: boolean): RefObject<HTMLDivElement | null> {
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isReady) return undefined;
    const before = document.activeElement;
    buttons.current?.querySelector<HTMLElement>('.primary')?.focus();
    return () => {
      if (before instanceof HTMLElement && document.activeElement?.matches('body, .results *'))
        before.focus();
    };
  }, [isReady]);
  return buttons;
}

/** The panel beside the board. A screen reader hears it once, as the description of the button that takes the focus. */
export function Results({
  match,
  gameKey,
  shown: { ending, phase, usesDialog },
}: {
  match: Match;
  gameKey: string;
  shown: ShownEnding;
}): VNode {
  const { gameOver, scores, t } = useServices();
  const { game, leaderboardKey, winsToCarry } = match;
  const { kind, score, gap, placing, rounds, suggestion, exit } = ending;
  const table = scores.find(game.id, leaderboardKey);
  const recordTitle = phase === 'counting' ? null : ending.recordTitle;
  const footer = useFocusOnPrimary(phase === 'ready');
  const choose = (answer: Answer) => (): void => gameOver.answer(answer, match, ending);
  const hasButtons = !usesDialog || phase === 'ready';
  return (
    <section
      class={`panel results ${recordTitle ? 'record' : ''}`}
      data-kind={kind}
      data-phase={phase}
      aria-label={t('ending.results')}
    >
      <div class="results-body">
        <header>
          <Emblem kind={kind} isRecord={recordTitle !== null} />
          <h2 id="ending-title">{t(recordTitle ?? ending.title)}</h2>
          <p class="note">{t(ending.detail)}</p>
        </header>
        {score && (
          <ScoreCount
            score={score}
            best={ending.best}
            isRecord={recordTitle !== null}
            isCounting={phase === 'counting'}
          />
        )}
        {rounds && <RoundScores match={match} rounds={rounds} />}
        <div class="verdict-lines" id="ending-verdict">
          {gap && <p class={score || recordTitle ? 'gap' : 'note'}>{t(gap)}</p>}
          {placing && <p class="note">{t(placing)}</p>}
          {table && ending.isTallied && (
            <TallyCounts tally={table.tally} outcomes={game.outcomes(leaderboardKey)} />
          )}
        </div>
        <Awards awards={gameOver.awards.value} />
        {table && score && table.entries.length > 1 && <Leaders table={table} gameKey={gameKey} />}
        {suggestion && (
          <div class="next-level">
            <p id="ending-suggestion">{t(suggestion.reason)}</p>
            {hasButtons && (
              <Button label={t('ending.tryLevel', { level: suggestion.level })} onClick={choose('level')} />
            )}
          </div>
        )}
        <Figures match={match} />
      </div>
      {hasButtons && (
        <div class="results-buttons" ref={footer}>
          <Application>
            <Button
              primary
              label={t(winsToCarry ? 'action.nextRound' : 'action.playAgain')}
              aria-describedby={usesDialog ? undefined : SPOKEN_PARTS}
              onClick={choose('again')}
            />
            <Button label={t('review.title')} onClick={choose('review')} />
            <Button label={t(EXIT_LABELS[exit])} onClick={choose(exit)} />
            <IconButton icon={X} label={t('action.close')} onClick={() => gameOver.withdraw()} />
          </Application>
        </div>
      )}
    </section>
  );
}
