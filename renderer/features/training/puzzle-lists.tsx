// The puzzles on the course's page: a chapter's, and the player's own.
import { ArrowRight, Check, FolderOpen, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { GAMES } from '#shared/games';
import { isPuzzleSolved } from '#shared/training/course-progress';
import { recordOfPuzzle, type Puzzle } from '#shared/training/puzzles';
import { Button, IconButton } from '../../ui/buttons';
import { Empty } from '../../ui/empty';
import { BoardPicture } from '../common/board-picture';
import { useServices } from '../services';

export type OpenPuzzle = (puzzles: readonly Puzzle[], puzzle: Puzzle) => void;

/** Without a puzzle, it keeps the room for one that is loading. */
export function PuzzlePicture({ game, puzzle }: { game: GameId; puzzle: Puzzle | undefined }): VNode {
  const record = useMemo(() => puzzle && recordOfPuzzle(GAMES[game], puzzle), [puzzle]);
  return <div class="puzzle-picture">{record && <BoardPicture record={record} />}</div>;
}

export function Tick(): VNode {
  return <Check class="tick" aria-hidden />;
}

interface ListProps {
  game: GameId;
  name: string;
  note?: string;
  puzzles: readonly Puzzle[];
  onOpen: OpenPuzzle;
  /** Controls for the whole list. */
  children?: ComponentChildren;
}

export function PuzzleList({ game, name, note, puzzles, onOpen, children }: ListProps): VNode {
  const { training, t } = useServices();
  const isSolved = (puzzle: Puzzle): boolean => isPuzzleSolved(puzzle, training.progress);
  const solved = puzzles.filter(isSolved).length;
  const next = puzzles.find((puzzle) => !isSolved(puzzle));
  const captionOf = ({ title, grade, goal }: Puzzle): string =>
    title ?? (grade ? t('puzzle.grade', { grade }) : t('course.turns', { game, turns: goal.turns }));
  return (
    <section class="puzzle-list" role="group" aria-label={name}>
      <header>
        <h3>{name}</h3>
        <p class="note">{solved > 0 && t('puzzles.count', { solved, count: puzzles.length })}</p>
        {next && <Button icon={ArrowRight} label={t('puzzles.next')} onClick={() => onOpen(puzzles, next)} />}
        {children}
      </header>
      {note && <p class="note">{note}</p>}
      <div class="puzzle-tiles">
        {puzzles.map((puzzle, index) => (
          <button type="button" key={index} class="course-card" onClick={() => onOpen(puzzles, puzzle)}>
            <PuzzlePicture game={game} puzzle={puzzle} />
            <span class="note">
              <b aria-hidden>{index + 1}</b>
              <span class="for-readers">
                {t('puzzles.label', { number: index + 1, isSolved: isSolved(puzzle) })},{' '}
              </span>
              <span>{captionOf(puzzle)}</span>
            </span>
            {isSolved(puzzle) && <Tick />}
          </button>
        ))}
      </div>
    </section>
  );
}

function LoadButton({ game }: { game: GameId }): VNode {
  const { puzzleShelf, t } = useServices();
  const loading = puzzleShelf.loading.value;
  return (
    <div class="load-problems">
      <Button
        label={t(loading ? 'action.cancel' : 'problems.load')}
        onClick={() => (loading ? puzzleShelf.cancel() : void puzzleShelf.load(game))}
      />
      {loading && <progress aria-label={t('problems.loading')} value={loading.done} max={loading.count} />}
    </div>
  );
}

export function OwnSets({ game, onOpen }: { game: GameId; onOpen: OpenPuzzle }): VNode {
  const { puzzleShelf, training, t } = useServices();
  const sets = training.problemSetsOf(game);
  if (sets.length === 0)
    return (
      <Empty icon={FolderOpen} title={t('problems.emptyTitle')} text={t('problems.emptyText')}>
        <LoadButton game={game} />
      </Empty>
    );
  return (
    <>
      <LoadButton game={game} />
      {sets.map((set) => (
        <PuzzleList key={set.id} game={game} name={set.name} puzzles={set.puzzles} onOpen={onOpen}>
          <IconButton
            icon={Trash2}
            label={t('problems.removeNamed', { name: set.name })}
            onClick={() => void puzzleShelf.remove(set)}
          />
        </PuzzleList>
      ))}
    </>
  );
}
