import { expect, test, vi } from 'vitest';
import { steppingControl } from '../../testing/control';
import { Gomocup } from './gomocup';

const control = steppingControl();
const MOVE = expect.stringMatching(/^\d+,\d+$/);

function engine() {
  const protocol = new Gomocup(control, '1.2.3');
  const send = (...lines) => lines.flatMap((line) => protocol.handleLine(line, control.now()));
  return Object.assign(send, { protocol });
}

function startedEngine(...info) {
  const send = engine();
  expect(send('START 15', 'INFO timeout_turn 40', ...info)).toEqual(['OK']);
  return send;
}

test('it plays, takes back, restarts and ends', () => {
  const send = startedEngine('INFO folder C:\\My games', 'INFO nonsense', '');
  expect(send('ABOUT')).toEqual([expect.stringContaining('name="Linework", version="1.2.3"')]);
  expect(send('BEGIN', 'turn 8, 8\r')).toEqual(['7,7', MOVE]);
  expect(send('TAKEBACK 8,8', 'TURN 8,8', 'RESTART', 'TURN 7,7')).toEqual(['OK', MOVE, 'OK', MOVE]);
  expect(send('HELLO', 'DONE', 'END')).toEqual([
    expect.stringMatching(/^UNKNOWN/),
    expect.stringMatching(/^UNKNOWN/),
    null,
  ]);
});

test.each([
  ['START 4', 'from 9 to 22'],
  ['START 15 20', 'square'],
  ['YXBOARD|1,1,1|1,1,2|DONE', 'occupied'],
  ['TURN 15,0', 'not a point'],
  ['TURN x', 'not a point'],
  ['TURN 7,7', 'occupied'],
  ['TAKEBACK 1,1', 'no stone'],
  ['BOARD|1,1,1|1,1,2|DONE', 'occupied'],
  ['BOARD|1,1,3|DONE', '1 or 2'],
  ['SWAP2BOARD|1,1|DONE', '0, 3 or 5'],
])('%s is an error that changes nothing', (lines, cause) => {
  const send = startedEngine();
  expect(send('BEGIN', ...lines.split('|'), 'TAKEBACK 7,7')).toEqual([
    '7,7',
    expect.stringMatching(`^ERROR .*${cause}`),
    'OK',
  ]);
});

test('a move before START is an error', () => {
  expect(engine()('BEGIN')).toEqual(['ERROR START must come first']);
});

test('BOARD accepts stones in any order, and respects the rule bits', () => {
  const own = ['0,7', '1,7', '2,7', '4,7', '5,7'].map((point) => `${point},1`);
  const other = ['9,0', '9,1', '9,2', '9,3', '14,14'].map((point) => `${point},2`);
  const send = startedEngine();
  const answer = (rule) => send(`INFO rule ${rule}`, 'BOARD', ...other, ...own, 'DONE')[0];
  expect([0, 1, 2, 4, 8, 9].map(answer)).toEqual(['3,7', '9,4', '9,4', '9,4', '3,7', '9,4']);
});

test('under rule 8 a five that is closed at both ends does not win', () => {
  const own = ['1,7', '2,7', '4,7', '5,7', '14,14', '14,12'].map((point) => `${point},1`);
  const other = ['0,7', '6,7', '9,0', '9,1', '9,2', '9,3'].map((point) => `${point},2`);
  const send = startedEngine();
  const answer = (rule) => send(`INFO rule ${rule}`, 'BOARD', ...other, ...own, 'DONE')[0];
  expect([0, 8].map(answer)).toEqual(['3,7', '9,4']);
});

/** Black's two open twos cross at 7,10, which renju forbids. */
const TWOS = ['5,10', '0,0', '6,10', '2,0', '7,8', '14,0', '7,9', '14,14'];
/** Formats moves as Yixin-Board does, with the side to move marked 1. */
const boardLines = (points) => points.map((point, index) => `${point},${1 + ((points.length - index) % 2)}`);

test.each([
  [['INFO rule 2'], 'FORBID 0710.'],
  [['INFO game_type 1', 'INFO rule 4'], 'FORBID 0710.'],
  [['INFO rule 0'], 'FORBID .'],
  [['INFO rule 1'], 'FORBID .'],
])('after %j, yxboard sets a position without a move and yxshowforbid says %s', (info, answer) => {
  const send = startedEngine(...info);
  expect(send('start 15 15', 'yxboard', ...boardLines(TWOS), 'done', 'yxshowforbid')).toEqual(['OK', answer]);
});

test("yxshowforbid lists black's points after the engine has moved as white", () => {
  const send = startedEngine('INFO rule 2');
  const four = ['0,1', '14,3', '0,2', '14,5', '0,3', '14,7', '0,4'];
  expect(send('board', ...boardLines([...TWOS, ...four]), 'done', 'yxshowforbid')).toEqual([
    '0,5',
    'FORBID 0710.',
  ]);
});

test.each([
  [2, 'rule 2 (a continuous game). It plays freestyle', '3,7'],
  [3, 'rule 3 (a continuous game). It plays standard', '9,4'],
  [10, 'rule 10 (a continuous game). It plays caro in which an overline wins', '3,7'],
  [12, 'rule 12. It plays renju', '9,4'],
  [16, 'rule 16. It plays freestyle', '3,7'],
])("Piskvork's rule %i gets a message that says what is played", (rule, text, move) => {
  const send = startedEngine('INFO game_type 0');
  const points = ['0,7', '9,0', '1,7', '9,1', '2,7', '9,2', '4,7', '9,3', '5,7', '14,14'];
  expect(send(`INFO rule ${rule}`, 'BOARD', ...boardLines(points), 'DONE')).toEqual([
    `MESSAGE Linework cannot play ${text} instead.`,
    move,
  ]);
});

test("Yixin-Board's routine commands get no answer, and keep the position", () => {
  const send = startedEngine();
  const clearHash = vi.spyOn(send.protocol.searcher.host, 'clearHash');
  expect(send('yxboard', '7,7,2', 'done', 'yxquerydatabaseall', '1,1', 'done')).toEqual([]);
  expect(send('yxshowinfo', 'yxstop', 'yxblockreset', 'yxblockpathreset', 'yxhashclear')).toEqual([]);
  expect(clearHash).toHaveBeenCalledOnce();
  expect(send('TAKEBACK 7,7')).toEqual(['OK']);
});

/** How long a move takes on the fake clock after these lines are sent. */
function msOfMove(send, ...lines) {
  send(...lines);
  const before = control.now();
  expect(send('TURN 7,7')).toEqual([MOVE]);
  return control.now() - before;
}

test('time_left survives START unless a move has used it', () => {
  const send = startedEngine('INFO timeout_turn 200');
  expect(msOfMove(send, 'INFO time_left 280', 'start 15 15')).toBeLessThan(20);
  expect(msOfMove(send, 'RESTART')).toBeGreaterThan(150);
});

test.each(['max_node 2000', 'max_depth 2'])('%s ends a search early, and -1 lifts the limit', (limit) => {
  const send = startedEngine('INFO timeout_turn 200');
  expect(msOfMove(send, `INFO ${limit}`)).toBeLessThan(50);
  expect(msOfMove(send, `INFO ${limit.split(' ')[0]} -1`, 'RESTART')).toBeGreaterThan(150);
});

test.each([
  [['INFO timeout_turn 0'], 5],
  [['INFO timeout_turn 100'], 100],
  [['INFO timeout_turn 5000', 'INFO timeout_match 60000', 'INFO time_left -3'], 5],
  [['INFO timeout_turn 5000', 'INFO time_left 700'], 60],
])('after %j it stops within %i ms of its clock', (info, ms) => {
  const send = startedEngine(...info);
  const before = control.now();
  expect(send('TURN 7,7')).toEqual([MOVE]);
  expect(control.now() - before).toBeLessThanOrEqual(ms);
  expect(control.now() - before).toBeGreaterThan(ms / 2 - 3);
});

test('the tables stay within max_memory', () => {
  const send = startedEngine();
  for (const bytes of [10e6, 30e6, 80e6]) {
    send(`INFO max_memory ${bytes}`);
    expect(send.protocol.searcher.host.usedBytes).toBeLessThan(bytes);
    expect(send('RESTART', 'TURN 7,7')).toEqual(['OK', MOVE]);
  }
});

test('SWAP2BOARD opens, swaps, or continues as white', () => {
  const send = startedEngine();
  expect(send('SWAP2BOARD', 'DONE')).toEqual([expect.stringMatching(/^\d+,\d+ \d+,\d+ \d+,\d+$/)]);
  expect(send('SWAP2BOARD', '7,7', '0,0', '8,8', 'DONE')).toEqual(['SWAP']);
  expect(send('TURN 0,14')[0]).toMatch(/^([5-9]|10),([5-9]|10)$/);
  expect(send('SWAP2BOARD', '0,0', '7,7', '14,0', '8,8', '0,14', 'DONE')).toEqual([MOVE]);
});

test.each(['renju', '-1', '1.5'])('INFO rule %s gets a message and changes nothing', (rule) => {
  const send = startedEngine('INFO rule 4');
  expect(send(`INFO rule ${rule}`)).toEqual([
    'MESSAGE That is not a rule number. Linework goes on playing renju.',
  ]);
});
