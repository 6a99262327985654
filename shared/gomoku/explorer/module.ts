import type { ExplorerModule } from '../../game-module';
import type { GomokuTypes } from '../rules/position';
import { lineOf } from './game-line';

export const gomokuExplorer: ExplorerModule<GomokuTypes> = {
  formats: [
    // About 50,000 moves, beyond which the analysis board is slow to edit.
    { extension: 'lib', largeBytes: 100_000 },
    { extension: 'rif', largeBytes: 500_000 },
    { extension: 'sgf', largeBytes: 500_000, manyGames: 100 },
  ],
  rules: { name: 'renju' },
  lineOf,
  load: async () => (await import('./indexer')).gomokuIndexer,
};
