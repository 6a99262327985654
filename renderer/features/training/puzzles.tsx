import './puzzles.css';
import { ArrowRight, Check, FolderOpen, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { titleOf } from '#shared/games';
import { PUZZLE_GAMES, PUZZLE_SETS } from '#shared/training/puzzle-sets';
import type { Puzzle } from '#shared/training/puzzles';
import { Button, IconButton } from '../../ui/buttons';
import { Empty } from '../../ui/empty';
import { Segments } from '../../ui/fields';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices, type Services } from '../services';
import { OpenersButton } from './openers';

function open({ navigation }: Services, game: GameId, puzzles: readonly Puzzle[], index: number): void {
  const exercises = puzzles.map((puzzle) => ({ game, puzzle }));
  navigation.go({ screen: 'exercises', exercises, index, back: navigation.here });
}

interface ListProps {
  game: GameId;
  puzzles: readonly Puzzle[];
  groupOf: (puzzle: Puzzle) => string;
  note?: string | undefined;
  /** Controls for the whole list. */
  children?: ComponentChildren;
}

function PuzzleList({ game, puzzles, groupOf, note, children }: ListProps): VNode {
  const services = useServices();
  const { training, t } = services;
  const isSolved = ({ id }: Puzzle): boolean => training.progress.solvedPuzzles.includes(id);
  const groups = puzzles.map(groupOf);
  return (
    <section class="panel puzzle-groups">
      {note && <p>{note}</p>}
      <header>
        <p class="note" role="status">
          {t('puzzles.count', { solved: puzzles.filter(isSolved).length, count: puzzles.length })}
        </p>
        {children}
      </header>
      {[...new Set(groups)].map((group) => (
        <div key={group} role="group" aria-label={group}>
          <h2>{group}</h2>
          <div>
            {puzzles.map((puzzle, index) =>
              groups[index] === group ? (
                <button
                  type="button"
                  key={index}
                  class={isSolved(puzzle) ? 'button primary' : 'button'}
                  title={puzzle.title}
                  aria-label={t('puzzles.label', { number: index + 1, isSolved: isSolved(puzzle) })}
                  onClick={() => open(services, game, puzzles, index)}
                >
                  {isSolved(puzzle) ? <Check aria-hidden /> : index + 1}
                </button>
              ) : null,
            )}
          </div>
        </div>
      ))}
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

function OwnSets({ game }: { game: GameId }): VNode {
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
        <div key={set.id} class="own-puzzles">
          <PuzzleList game={game} puzzles={set.puzzles} groupOf={() => set.name}>
            <IconButton
              icon={Trash2}
              label={t('problems.removeNamed', { name: set.name })}
              onClick={() => void puzzleShelf.remove(set)}
            />
          </PuzzleList>
        </div>
      ))}
    </>
  );
}

export function PuzzlesScreen({ back }: { back: Route }): VNode {
  const services = useServices();
  const { puzzleShelf, puzzleTab, training, t } = services;
  const game = puzzleTab.value;
  const { puzzles, themes } = PUZZLE_SETS[game];
  const tab = themes ? puzzleShelf.tab.value : 0;
  const theme = tab === 'own' ? undefined : themes?.[tab];
  const lists =
    tab === 'own' ? training.problemSetsOf(game).map((set) => set.puzzles) : [theme?.puzzles ?? puzzles];
  const isOpen = ({ id }: Puzzle): boolean => !training.progress.solvedPuzzles.includes(id);
  const unfinished = lists.find((list) => list.some(isOpen));
  const groupOf = ({ goal, grade }: Puzzle): string =>
    grade ? t('puzzle.grade', { grade }) : t('puzzle.group', { lines: 0, ...goal });
  return (
    <Page
      title={t('puzzles.title')}
      back={back}
      actions={
        <>
          <OpenersButton game={game} />
          {unfinished && (
            <Button
              primary
              icon={ArrowRight}
              label={t('puzzles.next')}
              onClick={() => open(services, game, unfinished, unfinished.findIndex(isOpen))}
            />
          )}
        </>
      }
    >
      <div class="puzzle-tabs">
        <Segments
          label={t('scores.game')}
          value={game}
          choices={PUZZLE_GAMES}
          describe={(id) => t(titleOf(id))}
          onChange={(id) => (puzzleTab.value = id)}
        />
        {themes && (
          <Segments
            label={t('puzzles.set')}
            value={tab}
            choices={[...themes.keys(), 'own' as const]}
            describe={(choice) => t(choice === 'own' ? 'problems.own' : themes[choice].name)}
            onChange={(choice) => (puzzleShelf.tab.value = choice)}
          />
        )}
      </div>
      {tab === 'own' ? (
        <OwnSets game={game} />
      ) : (
        <PuzzleList game={game} puzzles={lists[0]} groupOf={groupOf} note={theme && t(theme.note)} />
      )}
    </Page>
  );
}
