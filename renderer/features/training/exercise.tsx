// The parts of a lesson's, a puzzle's or a drill's screen.
import { ArrowRight, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import type { Match } from '#shared/play/match';
import type { Explanation } from '#shared/review/review';
import type { View } from '../../games/contract';
import { Button } from '../../ui/buttons';
import { StageHost } from '../../ui/stage-host';
import type { Route } from '../navigation';
import { Demonstration, type LineName } from '../review/demonstration';
import { DemonstrationBar } from '../review/demonstration-bar';
import { useServices } from '../services';
import { exerciseRecord, type Outcome } from './exercise-match';

export function Attempt({ match }: { match: Match }): VNode {
  const { games } = useServices();
  const { Play } = games[match.game.id];
  return <Play key={match} match={match} />;
}

/** Shows a record's last position, and takes no input. */
export function Still({ record, events }: Outcome): VNode {
  const { games } = useServices();
  const view = useMemo(() => {
    const created = games[record.game].createView(record);
    // A view animates from the state that it last showed.
    created.set({ state: replay(GAMES[record.game], { ...record, moves: record.moves.slice(0, -1) }) });
    created.set({ state: replay(GAMES[record.game], record), events, hidesFigures: true });
    return created;
  }, [record]);
  return (
    <>
      <StageHost scene={view} />
      <footer class="hints" />
    </>
  );
}

/** Plays out some of a mistake's lines, starting at once. `from` is the first step to show. */
export function PlayedOut({
  game,
  explanation,
  lines,
  from = 0,
}: {
  game: GameId;
  explanation: Explanation;
  lines: LineName[];
  from?: number;
}): VNode {
  const { games, t } = useServices();
  const shown = useMemo(() => {
    const [ui, you, opponent] = [games[game], { name: t('player.you') }, { name: t('player.opponent') }];
    const createView = (record: GameRecord): View => ui.createView(exerciseRecord(ui, record, you, opponent));
    const demonstration = new Demonstration(explanation, createView, lines);
    demonstration.play(lines[0], from);
    return demonstration;
  }, [explanation]);
  return (
    <>
      <StageHost scene={shown} />
      <DemonstrationBar shown={shown} />
    </>
  );
}

/** An exercise's place in a series. */
export interface SeriesProps {
  subtitle: string;
  back: Route;
  isLast: boolean;
  onNext: () => void;
}

export function NextButton({ isLast, onNext }: SeriesProps): VNode {
  const { t } = useServices();
  return (
    <Button
      primary
      autofocus
      icon={ArrowRight}
      label={t(isLast ? 'exercise.done' : 'exercise.next')}
      onClick={onNext}
    />
  );
}

/** After a try it is the way on. During one, it is offered once there is a turn to take back. */
export function RetryButton({
  isOver,
  hasMoved,
  onClick,
}: {
  isOver: boolean;
  hasMoved: boolean;
  onClick: () => void;
}): VNode | null {
  const { t } = useServices();
  if (!isOver && !hasMoved) return null;
  return (
    <Button
      key={isOver}
      primary={isOver}
      autofocus={isOver}
      icon={RotateCcw}
      label={t(isOver ? 'exercise.again' : 'course.restart')}
      onClick={onClick}
    />
  );
}
