// What the host may call.
export { codeAt, make, reset, talliesOf, unmake } from './board';
export { nodeCount, startCounting, wasStopped } from './clock';
export { listMoves, rankMoves } from './moves';
export { evaluate } from './network';
export { search } from './search';
export { ageTable, clearTable } from './table';
export { listBlocks } from './threats';
