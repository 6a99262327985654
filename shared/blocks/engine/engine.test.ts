import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../core/record';
import { steppingControl } from '../../testing/control';
import { recordOf, stateOf } from '../../testing/records';
import { blocks } from '../rules/game';
import { cellsOf, QUARTERS, shapeOf, rotated } from '../rules/placement';
import { winnerOf } from '../rules/results';
import { footprint } from '../rules/routes';
import { RULE_NAMES } from '../rules/presets';
import { spinOf } from '../rules/spins';
import { PIECES } from '../rules/shapes';
import { autoplay } from './autoplay';
import { DIFFICULTIES } from './difficulty';
import { Planner } from './planner';
import { Forecaster } from '../review/forecaster';
import { observe } from './observation';
import { SPINS, Stack, unpackDrop } from './stack';
import { findPlan } from './tasks';
import { readLocation, TetrisBot, writeMove } from './tbp';

const planner = new Planner();
const LIMITS = { width: 6 };
const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];
const observeState = (state) => observe(state, state.wells[0], state.wells[0].active);
const observeStart = (start, rules = {}) => observeState(stateOf({ game: 'blocks', rules, start }));
const quick = { msPerPiece: 200, choose: (observation) => planner.bestPlan(observation, LIMITS) };

/** The best spin with which each set of cells can be filled, by a simple search over the simulation's own moves. */
function walk({ spec, wells: [{ field, active }] }) {
  const ends = new Map();
  const seen = new Set();
  const places = [[active, 'shift']];
  for (const [at, last] of places) {
    const key = `${at.x} ${at.y} ${at.rotation} ${last}`;
    if (seen.size === seen.add(key).size) continue;
    const fits = (dx, dy) => field.fits(shapeOf(spec, at), at.x + dx, at.y + dy);
    if (!fits(0, -1))
      ends.set(
        footprint(spec, at),
        Math.max(ends.get(footprint(spec, at)) ?? 0, SPINS.indexOf(spinOf(spec, field, at, last))),
      );
    for (const [dx, dy] of [
      [-1, 0],
      [1, 0],
      [0, -1],
    ])
      if (fits(dx, dy)) places.push([{ ...at, x: at.x + dx, y: at.y + dy }, 'shift']);
    for (const quarters of [QUARTERS.cw, QUARTERS.ccw, ...(spec.rotation.half ? [QUARTERS.half] : [])]) {
      const result = rotated(spec, field, at, quarters);
      if (result) places.push([result.to, result.move]);
    }
  }
  return ends;
}

test('the bit masks find the same placements and spins as a simple search, and keys reach them all', () => {
  const rows = fc.array(fc.tuple(fc.nat(32767), fc.nat(32767), fc.nat(32767)), {
    maxLength: 18,
    size: 'max',
  });
  fc.assert(
    fc.property(
      fc.constantFrom(
        ...RULE_NAMES.map((name) => ({ name })),
        { name: 'modern' },
        { kicks: 'srs+' },
        { spins: 'all-mini' },
        { kicks: 'srs+', spins: 'all-mini+' },
      ),
      fc.constantFrom(...PIECES, 'T', 'T'),
      rows,
      (rules, piece, bits) => {
        const { name } = rules;
        const width = name === 'wide' ? 15 : 10;
        const board = bits
          .slice(0, name === 'wide' ? 10 : 17)
          .map(([a, b, c]) =>
            ((a & (b | c) & ~1) | (1 << 15))
              .toString(2)
              .slice(-width)
              .replaceAll('0', '.')
              .replaceAll('1', 'X'),
          );
        const state = stateOf({ game: 'blocks', rules, start: { board, queue: piece } });
        const observation = { ...observeState(state), canHold: false };
        const beam = planner.beamFor(observation);
        const stack = new Stack();
        stack.setRows(observation.rows);

        const drops = beam
          .dropsOf(stack, PIECES.indexOf(piece), observation, observation.active)
          .map(unpackDrop);
        expect(
          new Map(
            drops.map(({ placement, spin }) => [footprint(state.spec, placement), SPINS.indexOf(spin)]),
          ),
        ).toEqual(walk(state));
        expect(planner.allPlans(observation)).toHaveLength(drops.length);
      },
    ),
    { numRuns: 150 },
  );
});

test('it holds for the T and spins it into a slot, and values a drop that covers the slot far lower', () => {
  const observation = observeStart({ board: SLOT, queue: 'OSZOSZ', hold: 'T' });
  const plan = planner.bestPlan(observation, { depth: 1 });
  expect(plan).toMatchObject({
    holds: true,
    spin: 'full',
    placement: { piece: 'T', rotation: 2, x: 4, y: 1 },
  });
  const cover = { placement: { piece: 'O', rotation: 0, x: 5, y: 2 }, spin: 'none', holds: false };
  expect(new Forecaster(planner, observation).after([cover], { depth: 1 }).value).toBeLessThan(
    new Forecaster(planner, observation).after([plan], { depth: 1 }).value - 2,
  );
});

test('it sees only the preview', () => {
  expect(observeStart({ queue: 'IOTSZJLL' })).toEqual(observeStart({ queue: 'IOTSZJOT' }));
  expect(observeStart({ queue: 'IO' }, { name: 'wide' }).queue).toEqual([]);
});

test.each([
  [{}],
  [{ level: 19 }],
  [{ handling: { sdf: 0, arr: 0, das: 1, irs: true, ihs: true } }],
  [{ handling: { das: 0 } }],
  [{ handling: { das: 0, arr: 0, sdf: 0 } }],
  [{ handling: { das: 10_000, arr: 10_000, dcd: 10_000, sdf: 1 } }],
  [{ mode: 'practice', gravity: 'off' }],
  [{ name: 'classic' }],
  [{ name: 'rush', handling: { sdf: 0 } }],
  [{ name: 'wide' }],
  [{ name: 'retro', level: 19 }],
])('under %j each piece lands where it was planned, by keys that replay', (rules) => {
  const plans = [];
  const choose = (observation, { wells }) => (plans[wells[0].pieces] = planner.bestPlan(observation, LIMITS));
  const session = autoplay(recordOf({ game: 'blocks', rules, seed: 3 }), [{ msPerPiece: 200, choose }], 60);
  const state = blocks.begin(session.origin);
  const events = [];
  for (const move of session.moves) blocks.play(state, move, events);
  const landed = events
    .filter(({ type }) => type === 'lock')
    .map(({ placement, clear }) => [footprint(state.spec, placement), clear.spin]);
  expect(landed).toEqual(
    plans.slice(0, 60).map(({ placement, spin }) => [footprint(state.spec, placement), spin]),
  );
  expect([state.ending, state.wells[0].lines > 8]).toEqual([null, true]);
});

test('it digs', () => {
  const { state } = autoplay(
    recordOf({ game: 'blocks', rules: { mode: 'dig', goal: 18 }, seed: 1 }),
    [quick],
    70,
  );
  expect(state.ending?.reason).toBe('goal');
});

test('a high level beats a low one in versus, each keeps its pace, and the record replays without the engine', () => {
  const player = (level) => ({
    msPerPiece: 1000 / DIFFICULTIES[level - 1].piecesPerSecond,
    choose: (observation) =>
      findPlan(planner, { observation, ms: 20, difficulty: { level, seed: 1 } }, steppingControl()),
  });
  const rules = {
    mode: 'versus',
    gravity: 'steady',
    handling: { sdf: 0 },
    opponent: { level: 5, handling: { sdf: 0 } },
  };
  const session = autoplay(recordOf({ game: 'blocks', rules }), [player(1), player(5)], 200);
  const { wells, now } = session.state;
  expect(winnerOf(session.state)).toBe(1);
  expect((wells[1].pieces * 1e6) / now).toBeCloseTo(DIFFICULTIES[4].piecesPerSecond, 0.8);
  expect(blocks.report(replay(blocks, session.toRecord()))).toEqual(blocks.report(session.state));
});

test('it stops at once when asked', () => {
  const observation = observeStart({});
  const before = planner.beamFor(observation).nodes;
  expect(
    findPlan(planner, { observation, ms: Infinity }, steppingControl({ isStopped: () => true })),
  ).not.toBeNull();
  expect(planner.beamFor(observation).nodes - before).toBeLessThan(500);
});

describe('the bot protocol', () => {
  const boardOf = (rows) =>
    Array.from({ length: 40 }, (_, y) =>
      [...(rows.at(-1 - y) ?? '..........')].map((sign) => (sign === '.' ? null : 'G')),
    );
  function bot() {
    const protocol = new TetrisBot(planner, steppingControl(), 20, '1');
    return Object.assign(
      (message) =>
        protocol
          .handleLine(typeof message === 'string' ? message : JSON.stringify(message))
          ?.map((line) => JSON.parse(line)) ?? null,
      { protocol },
    );
  }

  test('centres are those of the specification', () => {
    const cells = (type, orientation) =>
      cellsOf(stateOf({ game: 'blocks' }).spec, readLocation({ type, orientation, x: 5, y: 5 }))
        .map((cell) => cell.join(''))
        .sort()
        .join(' ');
    const around = (type) =>
      ['north', 'east', 'south', 'west'].map((orientation) => cells(type, orientation));
    expect(around('I')).toEqual(['45 55 65 75', '53 54 55 56', '35 45 55 65', '54 55 56 57']);
    expect(around('O')).toEqual(['55 56 65 66', '54 55 64 65', '44 45 54 55', '45 46 55 56']);
    expect(cells('T', 'east')).toBe('54 55 56 65');
    const location = { type: 'I', orientation: 'south', x: 5, y: 5 };
    expect(writeMove({ placement: readLocation(location), spin: 'none' }).location).toEqual(location);
  });

  test('it goes through a game, and follows holds and clears', () => {
    const tell = bot();
    expect(JSON.parse(tell.protocol.greeting)).toMatchObject({
      type: 'info',
      name: 'Linework',
      features: [],
    });
    expect(tell({ type: 'rules', randomizer: 'seven_bag' })).toEqual([{ type: 'ready' }]);
    expect(
      tell({
        type: 'start',
        hold: null,
        queue: ['O', 'T'],
        combo: 0,
        back_to_back: false,
        board: boardOf(SLOT),
        extra: 1,
      }),
    ).toEqual([]);
    const move = { location: { type: 'T', orientation: 'south', x: 4, y: 1 }, spin: 'full' };
    expect(tell({ type: 'suggest' })).toEqual([{ type: 'suggestion', moves: [move] }]);
    expect([
      tell({ type: 'play', move }),
      tell({ type: 'new_piece', piece: 'O' }),
      tell({ type: 'weather' }),
    ]).toEqual([[], [], []]);
    expect(tell({ type: 'suggest' })[0].moves[0].location).toSatisfy(({ type, y }) => type === 'O' && y <= 1);
    expect([tell({ type: 'stop' }), tell({ type: 'quit' })]).toEqual([[], null]);
  });

  test('a board of another size gets unsupported_rules, and every error has its sentence in message', () => {
    const tell = bot();
    const start = (board) => tell({ type: 'start', queue: ['T'], board })[0];
    const empty = (width, height) => Array.from({ length: height }, () => Array(width).fill(null));
    const message = expect.stringContaining('start.board');
    for (const board of [empty(4, 40), empty(12, 40), empty(10, 41)])
      expect(start(board)).toEqual({ type: 'error', reason: 'unsupported_rules', message });
    expect(start([...empty(10, 39), [null]])).toEqual({ type: 'error', reason: message, message });
  });

  test('an invalid message gets an error that names the cause, and the bot continues', () => {
    const tell = bot();
    const cause = (message) => tell(message)[0].reason;
    const play = (type, y) => ({
      type: 'play',
      move: { location: { type, orientation: 'north', x: 1, y }, spin: 'none' },
    });
    expect([
      cause('{'),
      cause({ type: 'suggest' }),
      cause({ type: 'start', queue: ['Q'], board: [] }),
    ]).toEqual([
      expect.stringContaining('JSON'),
      expect.stringContaining('start first'),
      expect.stringContaining('start.queue.0'),
    ]);
    tell({ type: 'start', queue: ['O', 'T'], board: boardOf(SLOT) });
    expect([cause(play('S', 9)), cause(play('O', 0))]).toEqual([
      expect.stringContaining('neither'),
      expect.stringContaining('overlaps'),
    ]);
    expect(tell({ type: 'suggest' })[0].moves).toHaveLength(1);
  });
});
