import { expect, test } from 'vitest';
import { steppingControl } from '../../testing/control';
import { Gomocup } from './gomocup';

const control = steppingControl();
const MOVE = expect.stringMatching(/^\d+,\d+$/);

function engine() {
  const protocol = new Gomocup(control, '1.2.3');
  const tell = (...lines) => lines.flatMap((line) => protocol.hear(line, control.now()));
  return Object.assign(tell, { protocol });
}

function started(...info) {
  const tell = engine();
  expect(tell('START 15', 'INFO timeout_turn 40', ...info)).toEqual(['OK']);
  return tell;
}

test('it plays, takes back, restarts and ends', () => {
  const tell = started('INFO folder C:\\My games', 'INFO nonsense', '');
  expect(tell('ABOUT')).toEqual([expect.stringContaining('name="Linework", version="1.2.3"')]);
  expect(tell('BEGIN', 'turn 8, 8\r')).toEqual(['7,7', MOVE]);
  expect(tell('TAKEBACK 8,8', 'TURN 8,8', 'RESTART', 'TURN 7,7')).toEqual(['OK', MOVE, 'OK', MOVE]);
  expect(tell('HELLO', 'DONE', 'END')).toEqual([
    expect.stringMatching(/^UNKNOWN/),
    expect.stringMatching(/^UNKNOWN/),
    null,
  ]);
});

test.each([
  ['START 4', 'from 9 to 22'],
  ['TURN 15,0', 'not a point'],
  ['TURN x', 'not a point'],
  ['TURN 7,7', 'occupied'],
  ['TAKEBACK 1,1', 'no stone'],
  ['BOARD|1,1,1|1,1,2|DONE', 'occupied'],
  ['BOARD|1,1,3|DONE', '1 or 2'],
  ['SWAP2BOARD|1,1|DONE', '0, 3 or 5'],
])('%s is an error that changes nothing', (lines, cause) => {
  const tell = started();
  expect(tell('BEGIN', ...lines.split('|'), 'TAKEBACK 7,7')).toEqual([
    '7,7',
    expect.stringMatching(`^ERROR .*${cause}`),
    'OK',
  ]);
});

test('a move before START is an error', () => {
  expect(engine()('BEGIN')).toEqual(['ERROR START must come first']);
});

test('BOARD comes in any order, and the rule bits count', () => {
  const own = ['0,7', '1,7', '2,7', '4,7', '5,7'].map((point) => `${point},1`);
  const other = ['9,0', '9,1', '9,2', '9,3', '14,14'].map((point) => `${point},2`);
  const answer = (rule) => started(`INFO rule ${rule}`)('BOARD', ...other, ...own, 'DONE')[0];
  expect([0, 1, 4, 9].map(answer)).toEqual(['3,7', '9,4', '9,4', '9,4']);
});

test.each([
  [['INFO timeout_turn 0'], 5],
  [['INFO timeout_turn 100'], 100],
  [['INFO timeout_turn 5000', 'INFO timeout_match 60000', 'INFO time_left -3'], 5],
  [['INFO timeout_turn 5000', 'INFO time_left 700'], 60],
])('after %j it stops within %i ms of its clock', (info, ms) => {
  const tell = started(...info);
  const before = control.now();
  expect(tell('TURN 7,7')).toEqual([MOVE]);
  expect(control.now() - before).toBeLessThanOrEqual(ms);
  expect(control.now() - before).toBeGreaterThan(ms / 2 - 3);
});

test('its tables keep within max_memory', () => {
  const tell = started();
  for (const bytes of [8e6, 30e6, 80e6]) {
    tell(`INFO max_memory ${bytes}`);
    expect(tell.protocol.searcher.host.usedBytes).toBeLessThan(bytes);
    expect(tell('RESTART', 'TURN 7,7')).toEqual(['OK', MOVE]);
  }
});

test('SWAP2BOARD opens, swaps, or goes on as white', () => {
  const tell = started();
  expect(tell('SWAP2BOARD', 'DONE')).toEqual([expect.stringMatching(/^\d+,\d+ \d+,\d+ \d+,\d+$/)]);
  expect(tell('SWAP2BOARD', '7,7', '0,0', '8,8', 'DONE')).toEqual(['SWAP']);
  expect(tell('TURN 0,14')[0]).toMatch(/^([5-9]|10),([5-9]|10)$/);
  expect(tell('SWAP2BOARD', '0,0', '7,7', '14,0', '8,8', '0,14', 'DONE')).toEqual([MOVE]);
});
