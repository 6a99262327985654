import { expect, test } from 'vitest';
import { pointName, readPoint } from '../../core/grid';
import { movesToWin, winningChance } from '../engine/scores';
import { hasScore } from './analysis';
import { Remarks } from './remarks';

function remarksOn(...lines: string[]) {
  const board = new Uint8Array(225).with(112, 1);
  const remarks = new Remarks({ rule: 'freestyle', size: 15, board, toMove: 2, recent: [] });
  for (const line of lines) remarks.read(line);
  return remarks;
}

function analysisOf(best: string, ...lines: string[]) {
  const { lines: found, ...rest } = remarksOn(...lines).analysisOf(readPoint(best, 15));
  return { ...rest, ...found[0], line: found[0].cells.map((cell) => pointName(cell, 15)).join(' ') };
}

const block = (number: number, evaluation: string, chance: number, line: string) =>
  `PV ${number};DEPTH 9;SELDEPTH 14;NODES 5;TOTALNODES 76;EVAL ${evaluation};WINRATE ${chance};BESTLINE ${line};PV DONE`
    .split(';')
    .map((info) => `INFO ${info}`);

test('Rapfi’s INFO gives the depth, the winning chance and the line of its best move', () => {
  const analysis = analysisOf(
    'i9',
    ...block(0, '-45', 0.25, '8,6 6,6'),
    ...block(1, '-300', 0.1, '0,0'),
    'MESSAGE Speed 50 | Depth 10-2 | Eval -46 | Node 50 | Time 1ms',
  );
  expect(analysis).toMatchObject({ depth: 9, nodes: 76, line: 'i9 g9' });
  expect(winningChance(analysis.score)).toBeCloseTo(0.25);
});

test.each([
  ['+M3', 1, 2],
  ['-M4', 0, -2],
  ['+M*', 1, null],
  ['5000', 1, null],
])('the evaluation %s is a forced result only with a distance', (evaluation, chance, moves) => {
  const analysis = analysisOf('i9', ...block(0, evaluation, chance, '8,6'));
  expect([hasScore(analysis), movesToWin(analysis.score)]).toEqual([true, moves]);
});

test.each([
  ['Rapfi', ['MESSAGE Depth 12-20 | Eval 141 | Time 3ms | J7 G7']],
  ['Rapfi with flipped rows', ['MESSAGE depth 12-20 ev 141 n 17K n/ms 173 tm 0 pv J9 G9']],
  [
    'Yixin',
    [
      'MESSAGE DETAIL DEPTH:12-26 VAL:130 TIME:12MS',
      'MESSAGE Speed: 24 | Evaluation: 141',
      'MESSAGE Bestline: [G,6] [G,9]',
    ],
  ],
])('a message of %s gives its own figure, which is no winning chance', (_name, lines) => {
  const analysis = analysisOf('j9', ...lines);
  expect(analysis).toMatchObject({ depth: 12, evaluation: 141, line: 'j9 g9' });
  expect(hasScore(analysis)).toBe(false);
});

test.each([
  ['nothing', 'j9', []],
  ['a line of another move', 'j9', ['MESSAGE bestline 0,0 1,1']],
  ['a line that could be read in two ways', 'j8', ['MESSAGE Bestline J8 G7']],
  ['a line through a stone', 'j9', ['MESSAGE bestline 9,6 7,7 1,1']],
  ['its thoughts on the opponent’s time', 'j9', ['MESSAGE [Pondering] Depth 3-4 | Eval 7 | J7 G7']],
])('an engine that prints %s gives its move alone', (_name, best, lines) => {
  const analysis = analysisOf(best, ...lines);
  expect([analysis.line, analysis.depth, analysis.evaluation, hasScore(analysis)]).toEqual([
    best,
    0,
    undefined,
    false,
  ]);
});

test('there is something to show once a move is named', () => {
  expect(remarksOn('MESSAGE Depth 3').soFar).toBeNull();
  expect(remarksOn('MESSAGE REALTIME BEST 1,0').soFar.lines[0].cells).toEqual([1]);
});
