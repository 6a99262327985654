import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OWN_GAMES } from '#shared/core/explorer';
import { gomokuIndexer } from '#shared/gomoku/explorer/indexer';
import { indexFile } from '#shared/gomoku/testing/explorer';
import { rifText } from '#shared/gomoku/testing/renju-files';
import { recordOf } from '#shared/testing/records';
import { Sources } from '../../../features/explorer/sources';
import { Navigation } from '../../../features/navigation';
import { fakePlatform } from '../../../testing/platform';
import { Study } from '../study/study';
import { Explorer } from './explorer';

const GAMES = [...Array(60).fill({ moves: 'h8 h9' }), ...Array(20).fill({ moves: 'h8 i9', black: 3 })];
const feedback = { sound: { play: vi.fn() }, toasts: { remark: vi.fn() } };
const settle = () => vi.advanceTimersByTimeAsync(0);

async function setUp(replies = {}, game = {}) {
  const { index, kept } = indexFile('rif', Buffer.from(rifText(GAMES)));
  const platform = fakePlatform({
    listReferences: () => ({ references: [{ id: 'slow' }, { id: 'quick' }], chosen: OWN_GAMES }),
    explore: ({ query }) => gomokuIndexer.search(index, query),
    openFoundGame: ({ number, position }) => gomokuIndexer.open(kept[number], position),
    ...replies,
  });
  const [navigation, library] = [new Navigation(platform), { revision: signal(0) }];
  const sources = new Sources({ ...platform, navigation, library });
  const record = recordOf({ game: 'gomoku', ...game });
  navigation.go({ screen: 'study', record, position: 0 });
  const study = new Study({ store: vi.fn(), newId: () => 'id' }, record, record.moves.length, undefined);
  const explorer = new Explorer(sources, study);
  onTestFinished(explorer.follow());
  await settle();
  return { explorer, study, sources, navigation, library, answer: () => explorer.result.value?.answer };
}

test('it follows the board and the search, and offers no move of a position that has gone', async () => {
  const { explorer, answer } = await setUp();
  expect(explorer.play(feedback, { move: 'h8', twins: [] })).toBe(true);
  expect([explorer.play(feedback, { move: 'h8', twins: [] }), explorer.labels]).toEqual([false, []]);
  await settle();
  expect(explorer.labels.map(({ text }) => text)).toEqual(['75', '25']);
  explorer.changeSearch({ player: 'игрок' });
  await settle();
  expect(answer().moves).toMatchObject([{ move: 'i9', games: 20 }]);
});

test('a lengthened list outlasts a save, and Back from one of its games returns to the explorer', async () => {
  const { explorer, answer, library, navigation } = await setUp();
  await explorer.listMoreGames();
  library.revision.value++;
  await settle();
  expect(answer().games).toHaveLength(80);
  await explorer.openGame(answer().games[79]);
  expect(navigation.here).toMatchObject({
    record: { moves: ['h8', 'i9'] },
    back: { screen: 'study', explores: true },
  });
});

test('a slow opening does not replace a later one, and a cancelled one says so', async () => {
  const openSource = (id: string) =>
    new Promise((resolve) => (id === 'slow' ? setTimeout(resolve, 1000, null) : resolve({ count: 1 })));
  const { sources, answer } = await setUp({ openSource });
  void sources.open('slow');
  await settle();
  expect([sources.current.value.state, answer()]).toEqual(['opening', undefined]);
  await sources.open('quick');
  await vi.advanceTimersByTimeAsync(1000);
  expect(sources.current.value).toMatchObject({ id: 'quick', state: 'open' });
  void sources.open('slow');
  await vi.advanceTimersByTimeAsync(1000);
  expect(sources.current.value).toMatchObject({ state: 'failed', problem: { key: 'explorer.cancelled' } });
});

test('in a tournament opening a move is picked if it or a twin was offered, and is otherwise refused', async () => {
  const moves = ['h8', 'h9', 'h10', 'keep', 'h7', 'offer:g9', 'offer:g8'];
  const { explorer, study } = await setUp({}, { rules: { name: 'renju', opening: 'rif' }, moves });
  expect(explorer.play(feedback, { move: 'i7', twins: ['g7'] })).toBe(false);
  expect(explorer.play(feedback, { move: 'i9', twins: ['g9'] })).toBe(true);
  expect(study.node.move).toBe('pick:g9');
});
