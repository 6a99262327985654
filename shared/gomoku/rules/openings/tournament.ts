// Renju's tournament openings. Each is a list of steps, which `steps.ts` plays.
import { stepOpening, type Step } from './steps';

const SWAP: Step = { kind: 'swap' };
const ANYWHERE: Step = { kind: 'stone' };
const THREE_STONES: Step[] = [1, 3, 5].map((square) => ({ kind: 'stone', square, isOpeners: true }));
const FIFTH_MOVES: Step[] = [{ kind: 'offer' }, { kind: 'pick' }];

function within(square: number): Step {
  return { kind: 'stone', square };
}

export const rif = stepOpening({
  steps: [...THREE_STONES, SWAP, ANYWHERE, ...FIFTH_MOVES],
  count: 2,
  title: 'gomoku.rif',
  help: { text: 'gomoku.rifNote', example: 'e5 e6 g7 keep f6 offer:d6 offer:f4' },
});

export const yamaguchi = stepOpening({
  steps: [...THREE_STONES, { kind: 'declare' }, SWAP, ANYWHERE, ...FIFTH_MOVES],
  title: 'gomoku.yamaguchi',
  help: { text: 'gomoku.yamaguchiNote', example: 'e5 f6 g5 declare:3 keep f5 offer:f4 offer:f7 offer:e4' },
});

export const soosyrv8 = stepOpening({
  steps: [...THREE_STONES, SWAP, ANYWHERE, { kind: 'declare', most: 8 }, SWAP, ...FIFTH_MOVES],
  title: 'gomoku.soosyrv8',
  help: {
    text: 'gomoku.soosyrv8Note',
    example: 'e5 e6 e3 keep f5 declare:4 keep offer:d7 offer:g4 offer:d4 offer:f4',
  },
});

export const taraguchi10 = stepOpening({
  steps: [
    ...[1, 3, 5].flatMap((square) => [within(square), SWAP]),
    within(7),
    { kind: 'swap', instead: FIFTH_MOVES },
    within(9),
    SWAP,
  ],
  count: 10,
  title: 'gomoku.taraguchi10',
  help: { text: 'gomoku.taraguchi10Note', example: 'e5 keep f6 keep' },
});
