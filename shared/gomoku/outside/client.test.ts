import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../core/problem';
import { mutationsOf } from '../../testing/mutations';
import { steppingControl } from '../../testing/control';
import { Gomocup } from '../engine/gomocup';
import { begin, play } from '../rules/position';
import { rulesSchema } from '../rules/rules';
import { parse } from '../../core/parse';
import { GomocupClient } from './client';
import { outsidePosition, stoneOrder } from './position';
import { readPoint } from '../../core/grid';

function stateOf(moves: string, rules = {}) {
  const state = begin({ rules: parse(rulesSchema, rules, 'rules'), seed: 0 });
  for (const move of moves.match(/\S+/g) ?? []) play(state, move, null);
  return state;
}

function positionOf(moves: string, rules = {}) {
  const state = stateOf(moves, rules);
  const cells = (moves.match(/[a-z]\d+/g) ?? []).map((point) => readPoint(point, state.rules.size));
  return outsidePosition(state, cells);
}

/** A client of a program that `reply` plays. Its time is up as soon as it has nothing more to say. */
function setUp(reply: (line: string) => string[] | string | undefined) {
  const heard = [];
  const client = new GomocupClient(() => {
    let printed = [];
    heard.push('(launch)');
    const channel = {
      isRunning: true,
      send(...lines) {
        heard.push(...lines);
        printed = lines.flatMap((line) => reply(line) ?? []);
      },
      async read(_ms, take) {
        await Promise.resolve();
        for (const line of printed.splice(0)) {
          const value = take(line);
          if (value !== undefined) return value;
        }
        return undefined;
      },
      end(word) {
        heard.push(word);
        channel.isRunning = false;
      },
    };
    return channel;
  });
  const progress = [];
  const think = (position, question = {}, signal = new AbortController().signal) =>
    client.think(
      { position, clock: null, wantsAnalysis: false, ...question },
      { ms: 500, signal, onProgress: (analysis) => progress.push(analysis) },
    );
  /** What was sent since the last call, without INFO. */
  const commands = () =>
    heard
      .splice(0)
      .filter((line) => !line.startsWith('INFO'))
      .join(' ');
  return { client, think, heard, commands, progress };
}

/** An engine that gives these answers in turn when it is asked to move. */
function scripted(moves: (string | string[])[], others = {}) {
  const answers = { START: 'OK', RESTART: 'OK', ABOUT: 'name="Fake"', ...others };
  return setUp((line) =>
    /^(BEGIN|TURN|DONE)/.test(line) ? moves.shift() : (answers[line] ?? answers[line.split(' ')[0]]),
  );
}

test('a game goes on by TURN, and an undo sends the whole board again', async () => {
  const { think, commands } = scripted(['7,7', '0,0', '1,1']);
  expect((await think(positionOf(''))).move).toBe('h8');
  expect(commands()).toBe('(launch) START 15 ABOUT BEGIN');
  expect((await think(positionOf('h8 i9'))).move).toBe('a15');
  expect(commands()).toBe('TURN 8,6');
  await think(positionOf('h8 a1'));
  expect(commands()).toBe('RESTART BOARD 7,7,1 0,14,2 DONE');
});

test.each([
  ['a pass', 'h8 i9 a15 pass'],
  ['a change of sides', 'h8 i9 a15'],
  ['a move of its own after a pass', 'h8 i9 a15 pass b1 pass'],
])('%s is no TURN', async (_name, moves) => {
  const { think, commands } = scripted(['0,0', '1,1']);
  await think(positionOf('h8 i9', { name: 'renju' }));
  commands();
  await think(positionOf(moves, { name: 'renju' }));
  expect(commands()).toMatch(/^RESTART BOARD 7,7,\d .*,2 DONE$/);
});

test('other rules, and an engine without RESTART, get a new process', async () => {
  const { think, commands } = scripted(['0,0', '0,0', '0,0'], { RESTART: 'UNKNOWN' });
  await think(positionOf('h8'));
  commands();
  await think(positionOf('a1'));
  expect(commands()).toBe('RESTART END (launch) START 15 ABOUT BOARD 0,14,2 DONE');
  await think(positionOf('a1', { size: 20 }));
  expect(commands()).toBe('END (launch) START 20 ABOUT BOARD 0,19,2 DONE');
});

test('the rule set and the clock are sent, and a move gets at most a tenth of the time left', async () => {
  const { think, heard } = scripted(['0,0', '1,0']);
  const infos = () => heard.splice(0).flatMap((line) => /^INFO (.*)/.exec(line)?.[1] ?? []);
  await think(positionOf('h8', { name: 'renju' }));
  expect(infos()).toEqual(['rule 4', 'timeout_turn 500', 'timeout_match 0', 'time_left 2147483647']);
  await think(positionOf('h8', { name: 'caro' }), { clock: { totalMs: 60_000, leftMs: 900 } });
  expect(infos()).toEqual(['rule 9', 'timeout_turn 90', 'timeout_match 60000', 'time_left 900']);
});

test.each([
  [['7,7'], {}, 'It chose h8, where there is a stone already.'],
  [['15,0'], {}, 'Its move 15,0 is off the board.'],
  [['ERROR no memory'], {}, 'The program answered “ERROR no memory”.'],
  [['I resign'], {}, 'The program answered "I resign", which means nothing'],
  [['MESSAGE thinking'], {}, 'no answer in 6 seconds'],
  [[], { START: 'ERROR only 20' }, 'It does not play on a 15×15 board, and answered “ERROR only 20”.'],
  [[], { 'INFO rule 0': 'ERROR Unknown rule' }, 'It does not play the rule set Freestyle'],
])('the answer %j %j is explained, and the program is ended', async (moves, others, message) => {
  const { think, heard } = scripted(moves, others);
  await expect(think(positionOf('h8'))).rejects.toThrow(message);
  expect(heard.at(-1)).toBe('END');
});

test.each([[undefined], ['UNKNOWN'], ['ERROR unknown command']])(
  'an engine may chatter, pass in renju, and answer ABOUT with %j',
  async (ABOUT) => {
    const { think } = scripted([['DEBUG x', 'a banner', '3 , 4'], '-1,-1'], { ABOUT });
    expect((await think(positionOf('h8', { name: 'renju' }))).move).toBe('d11');
    expect((await think(positionOf('a1', { name: 'renju' }))).move).toBe('pass');
  },
);

test.each([
  ['is kept', '0,0', 'YXSTOP'],
  ['is ended', undefined, 'YXSTOP END'],
])('a cancelled engine %s if its answer to YXSTOP is %j', async (_name, YXSTOP, sent) => {
  const controller = new AbortController();
  const { think, commands } = setUp((line) => {
    if (line === 'DONE') queueMicrotask(() => controller.abort());
    return { 'START 15': 'OK', YXSTOP }[line];
  });
  expect(await think(positionOf('h8'), {}, controller.signal)).toBeNull();
  expect(commands().split('DONE ')[1]).toBe(sent);
});

test('an engine is known by its name, also if it plays only on 20×20', async () => {
  const ABOUT = 'version="2.1 (gcc)", name="Big"';
  const { client } = scripted([], { 'START 15': 'ERROR size', ABOUT });
  expect(await client.identify()).toEqual({ name: 'Big', version: '2.1' });
  await expect(scripted([], { START: 'UNKNOWN' }).client.identify()).rejects.toThrow('“UNKNOWN”');
});

test('a position that is not one starts no program', async () => {
  const { think, heard } = scripted([]);
  for (const change of [{ size: '15\nEND' }, { rule: 'x' }, { board: new Uint8Array(3) }, { path: '/a' }])
    await expect(think({ ...positionOf('h8'), ...change })).rejects.toThrow(Problem);
  await expect(think(positionOf('h8 pass', { name: 'renju' }))).rejects.toThrow('cannot describe');
  expect(heard).toEqual([]);
});

test('BOARD lists every stone once, from black’s to the opponent’s, after any passes', () => {
  const turns = fc
    .uniqueArray(fc.nat(224), { maxLength: 14 })
    .chain((cells) =>
      fc.tuple(fc.constant(cells), fc.array(fc.constantFrom(1, 2), { minLength: 15, maxLength: 15 })),
    );
  fc.assert(
    fc.property(turns, ([cells, stones]) => {
      const board = new Uint8Array(225);
      cells.forEach((cell, index) => (board[cell] = stones[index]));
      const toMove = stones[14];
      const order = stoneOrder({ rule: 'renju', size: 15, board, toMove, recent: cells });
      const count = (stone) => board.filter((other) => other === stone).length;
      if (count(1) > 1 && count(2) > 0) expect(order).not.toBeNull();
      if (!order?.length) return;
      expect(order.toSorted()).toEqual(cells.toSorted());
      expect([board[order[0]], board[order.at(-1)]]).toEqual([1, 3 - toMove]);
    }),
  );
  expect(stoneOrder(positionOf('o1 h8 a15 b15', { name: 'renju' }))).toEqual([224, 112, 0, 1]);
});

test('whatever an engine prints gives a legal move and line, or a named error', async () => {
  const output =
    'INFO PV 0\nINFO EVAL +M3\nINFO WINRATE 0.4\nINFO BESTLINE 8,6 6,6\nINFO PV DONE\n8,6|MESSAGE Depth 2-3 | Eval -45 | I7 G7\n8,6';
  const position = positionOf('h8');
  await fc.assert(
    fc.asyncProperty(mutationsOf(output.split(/(?<=6)\|/)), async (text) => {
      const { think, progress } = scripted([text.split('\n')]);
      const answer = await think(position).catch((error) => expect(error).toBeInstanceOf(Problem) && null);
      for (const { lines } of [...progress, ...(answer ? [answer.analysis] : [])]) {
        expect(lines[0].cells.map((cell) => position.board[cell])).toEqual(lines[0].cells.map(() => 0));
        expect(Math.abs(lines[0].score)).not.toBeGreaterThan(30_000);
      }
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
});

test('Linework’s own engine completes its four', async () => {
  const engine = new Gomocup(steppingControl(), '1');
  const { think } = setUp((line) => engine.handleLine(line, 0) ?? []);
  expect((await think(positionOf('h8 g8 i8 a2 j8 a3 k8 a9'))).move).toBe('l8');
});
