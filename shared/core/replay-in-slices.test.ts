import { expect, test, vi } from 'vitest';
import { GAMES } from '../games';
import { recordOf } from '../testing/records';
import { replay } from './record';
import { replayInSlices } from './replay-in-slices';

const moves = Array.from({ length: 2500 }, (_, index) => [index, index % 2 ? '-hard' : '+hard']);
const record = recordOf({ game: 'blocks', rules: { mode: 'zen' }, moves });

test('a long game is replayed with pauses, to the same end', async () => {
  const pause = vi.fn(() => Promise.resolve());
  expect(await replayInSlices(GAMES.blocks, record, pause)).toEqual({
    end: replay(GAMES.blocks, record),
    best: null,
  });
  expect(pause).toHaveBeenCalledTimes(2);
});

test('a pause that rejects ends the replay', async () => {
  const pause = vi.fn(() => Promise.reject(new Error('not wanted')));
  await expect(replayInSlices(GAMES.blocks, record, pause)).rejects.toThrow('not wanted');
  expect(pause).toHaveBeenCalledTimes(1);
});

test.each([0, 100, 1234])(
  'the state before the first of the weightiest moves is found at move %i',
  async (index) => {
    let played = 0;
    const weigh = () => (played++ >= index ? 2 : 1);
    const { best } = await replayInSlices(GAMES.blocks, record, () => Promise.resolve(), weigh);
    expect(best.before).toEqual(replay(GAMES.blocks, { ...record, moves: record.moves.slice(0, index) }));
    expect(best.events).toContainEqual(expect.objectContaining({ type: 'lock' }));
  },
);
