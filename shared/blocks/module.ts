import type { GameModule } from '../game-module';
import { SANDBOX, STANDARD } from '../play/policy';
import { blocksCourse } from './course/chapters';
import { blocksDaily } from './daily';
import { readFumen, skippedPages } from './formats/fumen-reader';
import { containsFumen } from './formats/fumen-text';
import { writeFumen } from './formats/fumen-writer';
import { isTetrio, readTetrio } from './formats/tetrio/reader';
import { blocksMilestones } from './milestones';
import { preferencesSchema } from './preferences';
import { blocksPuzzles } from './puzzles/sets';
import { continuationOf } from './review/continuation';
import { blocksReview } from './review/rules';
import { blocks } from './rules/game';
import { MODES } from './rules/modes';
import type { BlocksTypes } from './rules/well';

export const blocksModule: GameModule<BlocksTypes> = {
  game: blocks,
  title: 'blocks.title',
  pitch: 'blocks.pitch',
  policyFor: ({ mode }) => (MODES[mode].sandbox ? SANDBOX : { ...STANDARD, canUndo: false }),
  undoTarget: (session) => session.positionOfTurn(session.state.wells[0].pieces - 1),
  redoTarget: (session) => session.positionOfTurn(session.state.wells[0].pieces + 1),
  settings: preferencesSchema,
  daily: blocksDaily,
  milestones: blocksMilestones,
  puzzles: blocksPuzzles,
  course: blocksCourse,
  review: blocksReview,
  formats: [
    {
      extension: 'fumen',
      // Not certain, because another format's comment may contain a fumen.
      sniff: (text) => (containsFumen(text) ? 0.5 : 0),
      read: (text) => [() => readFumen(text)],
      write: writeFumen,
    },
    { extension: 'ttr', sniff: (text) => (isTetrio(text) ? 1 : 0), read: readTetrio },
    { extension: 'ttrm', sniff: () => 0, read: readTetrio },
  ],
  continuationOf,
  warningOf: skippedPages,
  engine: {
    help: { command: 'speak the Tetris Bot Protocol', ms: 'the time for a piece' },
    load: async () => (await import('./engine-module')).createBlocksEngine(),
  },
};
