import { expect, test, vi } from 'vitest';
import { GAMES } from '../games';
import { recordOf } from '../testing/records';
import { replay } from './record';
import { replayInSlices } from './replay-in-slices';

const moves = Array.from({ length: 2500 }, (_, index) => [index, index % 2 ? '-hard' : '+hard']);
const record = recordOf({ game: 'blocks', rules: { mode: 'zen' }, moves });

test('a long game is replayed with pauses, to the same end', async () => {
  const pause = vi.fn(() => Promise.resolve());
  expect(await replayInSlices(GAMES.blocks, record, pause)).toEqual(replay(GAMES.blocks, record));
  expect(pause).toHaveBeenCalledTimes(2);
});

test('a pause that rejects ends the replay', async () => {
  const pause = vi.fn(() => Promise.reject(new Error('not wanted')));
  await expect(replayInSlices(GAMES.blocks, record, pause)).rejects.toThrow('not wanted');
  expect(pause).toHaveBeenCalledTimes(1);
});
