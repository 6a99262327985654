// `npm run soak` runs this for longer, through MODEL_RUNS and MODEL_STEPS.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'vitest';
import { scratchFolder } from './testing/folders';
import { Household } from './testing/household';

const WEIGHTS = {
  move: 3,
  finish: 4,
  delete: 2,
  undo: 2,
  star: 1,
  solve: 1,
  import: 1,
  backUp: 1,
  restore: 2,
  sync: 4,
  fillDisk: 1,
  freeDisk: 2,
  restart: 1,
};

const step = fc.tuple(
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action))),
  fc.nat(1),
  fc.nat(63),
);

const stepsOf = (text: string) =>
  text.split(', ').map((words) => {
    const [action, side, choice] = words.split(' ');
    return [action, Number(side), Number(choice)];
  });

/** Rare sequences, which the quick run would not draw. */
const EXAMPLES = [
  // Both computers go on with one game, and one of them has a full disk.
  'move 1 0, fillDisk 0 0, sync 0 0, move 1 0, move 0 5, sync 0 0, freeDisk 0 0',
  // One computer deletes a game and puts it back, while the other plays it.
  'move 1 0, sync 0 0, delete 0 0, undo 0 0, sync 0 0, move 1 0',
  // Both delete a game, one restores it, and the sync deletes it again.
  'move 1 0, finish 1 6, sync 0 0, backUp 0 0, delete 0 0, delete 1 0, restore 0 0, sync 0 0',
].map((text) => [stepsOf(text)]);

test(
  'whatever happens on two computers, no announced game is lost or doubled, and the tables match the files',
  { timeout: 0 },
  async () => {
    const scratch = scratchFolder();
    const maxLength = Number(process.env.MODEL_STEPS ?? 16);
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength, size: 'max' }), async (steps) => {
        const root = mkdtempSync(join(scratch, 'run-'));
        const household = new Household(root);
        const { computers } = household;
        try {
          for (const computer of computers) await computer.restart();
          for (const [action, side, choice] of steps) {
            await household[action](computers[side], choice);
            for (const computer of action === 'sync' ? computers : [computers[side]]) await computer.check();
          }
        } finally {
          for (const { disk } of computers) disk.isOff = true;
          rmSync(root, { recursive: true });
        }
      }),
      { numRuns: Number(process.env.MODEL_RUNS ?? 600), examples: EXAMPLES },
    );
  },
);
