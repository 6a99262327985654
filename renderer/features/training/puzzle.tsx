import { useSignal } from '@preact/signals';
import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { replay } from '#shared/core/record';
import { MAX_LEVEL } from '#shared/core/thinking';
import { GAMES } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { chaptersOf, isPuzzleSolved, themesOf } from '#shared/training/course-progress';
import { PUZZLE_SETS } from '#shared/training/puzzle-sets';
import { recordOfPuzzle, solutionsOf, type Puzzle, type PuzzleTasks } from '#shared/training/puzzles';
import { Button } from '../../ui/buttons';
import { StageHost } from '../../ui/stage-host';
import { Playback } from '../review/playback';
import { Transport } from '../review/transport';
import { useServices } from '../services';
import { Attempt, NextButton, PlayedOut, RetryButton, Still, type SeriesProps } from './exercise';
import { ExerciseFrame } from './exercise-frame';
import { exerciseRecord } from './exercise-match';
import { PuzzleFlow, type PuzzleStep } from './puzzle-flow';

function Solution({ game, puzzle }: { game: GameId; puzzle: Puzzle }): VNode {
  const { games, navigation, t } = useServices();
  const seat = useSignal(0);
  const playback = useMemo(() => {
    const [ui, start] = [games[game], recordOfPuzzle(GAMES[game], puzzle)];
    const { meta } = exerciseRecord(ui, start, { name: t('player.you') }, { name: t('player.opponent') });
    const record = { ...recordOfPuzzle(GAMES[game], puzzle, puzzle.solution), meta };
    const view = ui.createView(record);
    view.set({ hidesFigures: true });
    const created = new Playback(GAMES[game], record, view);
    created.highlight({ position: puzzle.moves.length }, []);
    created.togglePlaying();
    return created;
  }, [puzzle]);
  return (
    <>
      <StageHost scene={playback} />
      <Transport playback={playback} mistakes={[]} seat={seat} back={() => navigation.here} />
    </>
  );
}

/** The board of a puzzle or of a lesson's task, at each step of a try. */
export function PuzzleBoard({
  game,
  puzzle,
  step,
}: {
  game: GameId;
  puzzle: Puzzle;
  step: PuzzleStep;
}): VNode {
  if (step.kind === 'asking') return <Attempt match={step.match} />;
  if (step.kind === 'revealed') return <Solution game={game} puzzle={puzzle} />;
  if (step.kind === 'failed' && step.refutation)
    return <PlayedOut game={game} lines={['played']} {...step.refutation} />;
  return <Still record={step.record} events={step.events} />;
}

/** The rules and the task, and then how the try ended. */
function headline(game: GameId, puzzle: Puzzle, step: PuzzleStep): Phrase {
  const { goal } = puzzle;
  if (step.kind === 'failed') return step.why;
  if (step.kind === 'asking') {
    const rules = PUZZLE_SETS[game].describeRules(replay(GAMES[game], recordOfPuzzle(GAMES[game], puzzle)));
    return phrase('puzzle.rulesAndTask', {
      rules,
      task: phrase('puzzle.task', { kind: goal.kind, turns: goal.turns, lines: goal.lines ?? 0 }),
    });
  }
  if (goal.kind !== 'defence') return phrase(`puzzle.${step.kind}`);
  const defences = solutionsOf(puzzle).flat();
  return phrase('puzzle.defences', {
    isSolved: step.kind === 'solved',
    count: defences.length,
    moves: defences.join(', '),
  });
}

export function OnePuzzle({
  game,
  puzzle,
  ...series
}: SeriesProps & { game: GameId; puzzle: Puzzle }): VNode {
  const { engines, games, training, sound, t } = useServices();
  const flow = useMemo(() => {
    const start = recordOfPuzzle(GAMES[game], puzzle);
    const record = exerciseRecord(games[game], start, { name: t('player.you') }, { level: MAX_LEVEL });
    return new PuzzleFlow(record, puzzle, {
      run: engines.of<PuzzleTasks>(game),
      onResult(isSolved) {
        if (isSolved) training.noteSolvedPuzzle(puzzle.id);
        sound.play(isSolved ? 'rise' : 'refuse');
      },
    });
  }, [puzzle]);
  useEffect(() => () => flow.stop(), [flow]);
  const step = flow.step.value;
  const isFailed = step.kind === 'failed';
  const theme = chaptersOf(game)
    .flatMap((chapter) => themesOf(game, chapter))
    .find(({ puzzles }) => puzzles.includes(puzzle));
  const isSetDone =
    step.kind === 'solved' && theme?.puzzles.every((one) => isPuzzleSolved(one, training.progress));
  const retry = (): void => flow.tryAgain();
  const actions =
    step.kind === 'solved' ? (
      <NextButton {...series} />
    ) : (
      <>
        {isFailed && <RetryButton isOver hasMoved onClick={retry} />}
        {step.kind === 'revealed' ? (
          <NextButton {...series} />
        ) : (
          <Button icon={Eye} label={t('puzzle.show')} onClick={() => flow.reveal()} />
        )}
        {!isFailed && (
          <RetryButton
            isOver={false}
            hasMoved={flow.hasMoved.value || step.kind === 'revealed'}
            onClick={retry}
          />
        )}
        {isFailed && !series.isLast && <Button label={t('exercise.skip')} onClick={series.onNext} />}
      </>
    );
  return (
    <ExerciseFrame
      title={t('puzzle.title')}
      {...series}
      heading={puzzle.title ?? (theme && t(theme.name))}
      intro={puzzle.text ?? (theme && t(theme.note))}
      task={t(headline(game, puzzle, step))}
      details={step.kind === 'solved' ? [t('puzzle.why', { kind: puzzle.goal.kind })] : []}
      tone={step.kind === 'solved' ? 'good' : isFailed ? 'danger' : undefined}
      award={isSetDone ? t('course.setDone') : undefined}
      actions={actions}
    >
      <PuzzleBoard game={game} puzzle={puzzle} step={step} />
    </ExerciseFrame>
  );
}
