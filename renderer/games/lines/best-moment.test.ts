import { expect, test } from 'vitest';
import { replayInSlices } from '#shared/core/replay-in-slices';
import { lines } from '#shared/lines/rules/game';
import { recordOf } from '#shared/testing/records';
import { longestLine } from './best-moment';

test('the best moment is the move that makes the longest line', async () => {
  const board = ['1111....1', '222.22..2', '3333....3', ...Array(5).fill('.........'), '4........'];
  const record = recordOf({ game: 'lines', start: { board }, moves: ['i9-e9', 'i8-d8', 'i7-e7'] });
  const { best } = await replayInSlices(lines, record, () => Promise.resolve(), longestLine.weigh);
  expect([best.before.turns, longestLine.weigh(best.events)]).toEqual([1, 6]);
});
