// The kernel's exports, which `KernelHost` calls.
export { codeAt, make, reset, threatCountsOf, unmake } from './board';
export { nodeCount, startCounting, wasStopped } from './node-counter';
export { listMoves, listUnranked, rankMoves } from './moves';
export { evaluate, patternAt } from './network';
export { search } from './search';
export { ageTable, clearTable, shareFrom } from './table';
export { isForbidden, listBlocks } from './threats';
