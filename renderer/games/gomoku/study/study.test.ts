import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readPoint } from '#shared/core/grid';
import { fakeSeat } from '#shared/testing/matches';
import { recordOf } from '#shared/testing/records';
import { fakePlatform } from '../../../testing/platform';
import { StudyController } from './controller';
import { overlayOf } from './overlay';
import { Study } from './study';

function setUp(fields) {
  const platform = fakePlatform();
  const [stored, reporters, engine] = [[], [], fakeSeat()];
  let ids = 0;
  const record = recordOf({ game: 'gomoku', ...fields });
  const study = new Study(
    { store: (saved) => stored.push(saved), newId: () => `id-${++ids}` },
    record,
    Infinity,
    undefined,
  );
  const controller = new StudyController(platform, study, (_name, request, signal, report) => {
    reporters.push(report);
    return engine.requestTurn(request, signal);
  });
  const click = (point) => controller.choose(readPoint(point, study.shown.value.state.rules.size));
  return { ...platform, study, controller, stored, click, reporters, requests: engine.requests };
}

test('another move begins a variation, which can be promoted, cut and put back', () => {
  const { study, click } = setUp({ moves: ['h8', 'i9'] });
  study.goTo(1);
  click('a1');
  expect(study.toRecord()).toMatchObject({
    moves: ['h8', 'i9'],
    notes: { 2: { variations: [{ moves: ['a1'] }] } },
  });
  study.promote();
  const putBack = study.cut();
  expect(study.toRecord().moves).toEqual(['h8', 'i9']);
  putBack();
  expect(study.toRecord().moves).toEqual(['h8', 'a1']);
});

test('looking saves nothing, and a change is saved soon', () => {
  const { study, stored } = setUp({ moves: ['h8'] });
  study.goTo(0);
  vi.advanceTimersByTime(1000);
  expect(stored).toEqual([]);
  study.comment('A note');
  vi.advanceTimersByTime(1000);
  expect(stored).toMatchObject([{ meta: { study: true }, notes: { 0: { comment: 'A note' } } }]);
});

test('steady typing is saved as it goes', () => {
  const { study, stored } = setUp({ moves: ['h8'] });
  for (let letters = 1; letters <= 30; letters++) {
    study.comment('a'.repeat(letters));
    vi.advanceTimersByTime(100);
    expect(stored.at(-1)?.notes[1].comment.length ?? 0).toBeGreaterThan(letters - 10);
  }
});

test('a cut that is put back after another branch was promoted is saved with both', () => {
  const { study, stored, click } = setUp({ moves: ['h8', 'i9'] });
  for (const point of ['a1', 'b2']) {
    study.goTo(1);
    click(point);
  }
  const putBack = study.cut();
  click('a1');
  study.promote();
  putBack();
  click('c3');
  vi.advanceTimersByTime(1000);
  expect(stored.at(-1)).toMatchObject({ moves: ['h8', 'a1'], notes: study.toRecord().notes });
  expect(JSON.stringify(stored.at(-1).notes)).toMatch(/"b2","c3"/);
});

test('an illegal line from a file cannot become the main one, and the player is told', () => {
  const { study } = setUp({
    moves: ['h8', 'i9'],
    notes: { 2: { variations: [{ moves: ['a1', 'b2', 'h8'] }] } },
  });
  study.goTo(1);
  study.play('a1');
  expect(() => study.promote()).toThrow('occupied');
  expect(study.toRecord().moves).toEqual(['h8', 'i9']);
});

test('other rules keep the moves and comments, and every edit can be undone and redone', () => {
  const { study, click } = setUp({ moves: ['h8', 'i9'] });
  const edits = [
    () => study.comment('A note'),
    () => study.changeRules({ name: 'renju' }),
    () => click('a1'),
    () => study.cut(),
    () => study.clearBoard(),
  ];
  const versions = [study.toRecord()];
  for (const edit of edits) {
    edit();
    versions.push(structuredClone(study.toRecord()));
  }
  expect(versions[2]).toMatchObject({
    rules: { name: 'renju' },
    moves: ['h8', 'i9'],
    notes: { 2: { comment: 'A note' } },
  });
  for (const version of versions.toReversed().slice(1)) {
    study.undo();
    expect(study.toRecord()).toEqual(version);
  }
  for (const version of versions.slice(1)) {
    study.redo();
    expect(study.toRecord()).toEqual(version);
  }
});

test('setting up begins another study, and stones keep their names on a board of another size', () => {
  const { study, controller, click } = setUp({ moves: ['b2', 'o15'] });
  controller.openTab('setUp');
  for (const point of ['a1', 'c1', 'c1']) click(point);
  study.changeRules({ size: 9 });
  const { meta, moves, start } = study.toRecord();
  expect([meta.id, moves, start.board]).toEqual([
    'id-2',
    [],
    [...Array(7).fill('.........'), '.X.......', 'X........'],
  ]);
});

test('a forbidden point is refused with its reason', () => {
  const { study, click, toastTexts } = setUp({
    rules: { name: 'renju' },
    moves: 'g8 a1 i8 a3 h7 a5 h9 a7'.split(' '),
  });
  click('h8');
  expect([study.path.length, toastTexts()]).toEqual([8, [expect.stringContaining('h8')]]);
});

test('each position is analysed, and the engine stops when it is turned off', () => {
  const { controller, click, requests, settings } = setUp({});
  controller.analyse();
  click('h8');
  settings.changeOfGame('gomoku', { analyses: false });
  expect(requests.map(({ observation, signal }) => [observation.state.turns, signal.aborted])).toEqual([
    [0, true],
    [1, true],
  ]);
});

const movesOf = (study) => study.path.map(({ move }) => move).join(' ');
const FORKED = {
  moves: ['h8', 'i9', 'j10', 'k11'],
  notes: { 2: { variations: [{ moves: ['a1'] }, { moves: ['b2', 'c3', 'd4'] }] } },
};

test('up and down visit every variation, and a step forward returns to the one last seen', () => {
  const { study } = setUp(FORKED);
  study.goTo(3);
  const seen = [1, 1, 1].map((direction) => (study.stepAcross(direction), movesOf(study)));
  expect(seen).toEqual(['h8 a1', 'h8 b2', 'h8 b2']);
  study.step(-Infinity);
  study.step(Infinity);
  expect(movesOf(study)).toBe('h8 b2 c3 d4');
  study.stepAcross(-1);
  expect(movesOf(study)).toBe('h8 a1');
});

test('marks belong to a position, replace each other, and are undone one by one', () => {
  const { study, controller, click, requests } = setUp({ moves: ['h8'] });
  controller.analyse();
  const put = (tool, ...points) => {
    controller.tool.value = tool;
    points.forEach(click);
    return study.toRecord().notes?.[1].sgf;
  };
  expect(put('letter', 'a15', 'b15', 'a15', 'c15')).toEqual({ LB: ['ba:B', 'ca:A'] });
  expect(put('triangle', 'h8', 'b15')).toEqual({ LB: ['ca:A'], TR: ['hh', 'ba'] });
  controller.text.value = ' 5: ';
  expect(put('text', 'c15').LB).toEqual(['ca:5:']);
  expect([movesOf(study), requests.length]).toEqual(['h8', 1]);
  study.goTo(0);
  expect(study.markup).toEqual([]);
  for (let edits = 0; edits < 7; edits++) study.undo();
  expect([study.toRecord().notes, study.canUndo]).toEqual([undefined, false]);
});

const MARKED = {
  start: { board: ['X'.padEnd(15, '.'), ...Array(14).fill('.'.repeat(15))] },
  moves: ['b15', 'c1'],
  notes: { 1: { sgf: { LB: ['ca:A'], N: ['ca'] }, variations: [{ moves: ['d15', 'offer:e15'] }] } },
};

test('a quarter turn takes the set-up, the variations and the marks with it', () => {
  const { study } = setUp(MARKED);
  study.transform('rotate');
  const { start, moves, notes } = study.toRecord();
  expect([start.board[0], moves, movesOf(study)]).toEqual(['X'.padStart(15, '.'), ['o14', 'a13'], 'o14 a13']);
  expect(notes[1]).toEqual({
    sgf: { LB: ['oc:A'], N: ['ca'] },
    variations: [{ moves: ['o12', 'offer:o11'] }],
  });
  study.undo();
  study.transform('mirror');
  expect(study.toRecord().moves).toEqual(['n15', 'm1']);
});

test('any turns and mirrorings are taken back by their inverses', () => {
  const INVERSES = { rotate: ['rotate', 'rotate', 'rotate'], mirror: ['mirror'] };
  const { study } = setUp(MARKED);
  const before = structuredClone(study.toRecord());
  fc.assert(
    fc.property(fc.array(fc.constantFrom('rotate', 'mirror'), { maxLength: 5 }), (symmetries) => {
      for (const symmetry of [...symmetries, ...symmetries.toReversed().flatMap((one) => INVERSES[one])])
        study.transform(symmetry);
      expect(study.toRecord()).toEqual(before);
    }),
    { numRuns: 20 },
  );
});

test('marks keep their names on a board of another size', () => {
  const { study } = setUp({ moves: ['b2'], notes: { 1: { sgf: { TR: ['bn', 'oa'] } } } });
  study.changeRules({ size: 9 });
  expect(study.markup).toEqual([{ cell: readPoint('b2', 9), kind: 'triangle' }]);
});

test('turning the board withdraws the offer to undo a cut', () => {
  const { controller, toastTexts } = setUp({ moves: ['a1'] });
  controller.cut();
  expect(toastTexts()).toHaveLength(1);
  controller.apply('rotate');
  expect(toastTexts()).toEqual([]);
});

const cellsOf = (points) => points.split(' ').map((point) => readPoint(point, 15));
const VCF = { wanted: 'win', threats: 'fours' };

test("the solver takes the engine's place, and its line is shown and added as one edit", async () => {
  const { study, controller, requests } = setUp(FORKED);
  const { inquiry } = controller;
  study.goTo(1);
  controller.analyse();
  inquiry.followPosition();
  const asked = inquiry.ask(VCF);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  const cells = cellsOf('b2 e5 f6');
  requests[1].answer({ ...VCF, win: { cells, moves: 2, isShortest: true } });
  await asked;
  inquiry.add();
  inquiry.add();
  expect([overlayOf(study, controller).preview, movesOf(study)]).toEqual([cells, 'h8']);
  study.step(Infinity);
  expect([movesOf(study), inquiry.answer.value, requests.at(-1).observation.state.turns]).toEqual([
    'h8 b2 e5 f6',
    null,
    4,
  ]);
  study.undo();
  expect([study.toRecord().notes, study.canUndo]).toEqual([FORKED.notes, false]);
});

test('Cancel stops the solver, and keeps what it has found', async () => {
  const { controller, requests, reporters } = setUp({ moves: ['h8'] });
  const { inquiry } = controller;
  const asked = inquiry.ask(VCF);
  const answer = { ...VCF, win: { cells: cellsOf('a1'), moves: 1, isShortest: false } };
  reporters[0]({ answer, share: 0.5 });
  expect(inquiry.progress.value).toBe(0.5);
  inquiry.cancel();
  requests[0].fail(requests[0].signal.reason);
  await asked;
  expect([requests[0].signal.aborted, inquiry.progress.value, inquiry.answer.value]).toEqual([
    true,
    null,
    answer,
  ]);
});

test('a stated result outlasts a turn of the board and more moves, but not another main line', () => {
  const result = { winner: 'white', reason: 'resign' };
  const record = recordOf({ game: 'gomoku', moves: ['h8', 'h9'], meta: { result } });
  const study = new Study({ store: vi.fn(), newId: () => 'id' }, record, 2, undefined);
  study.transform('rotate');
  study.play('a1');
  expect(study.meta.result).toEqual(result);
  study.goTo(2);
  study.cut();
  expect(study.meta.result).toBeUndefined();
  study.undo();
  expect(study.meta.result).toEqual(result);
});
