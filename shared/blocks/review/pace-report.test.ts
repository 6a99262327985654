import { describe, expect, test } from 'vitest';
import { createRandom, randomInt } from '../../core/random';
import { recordOf, sessionOf, stateOf } from '../../testing/records';
import { inEnglish as t } from '../../text/translator';
import { drillOf } from '../../training/drills';
import { Planner } from '../engine/planner';
import { script } from '../testing/script';
import { stack } from '../testing/stacker';
import { createBlocksJudge } from './judge';
import { paceDrills } from './pace-drills';
import { paceReports } from './pace-report';
import { verdictOf } from './pace-verdict';
import { blocksReview } from './rules';
import { total } from './time-costs';

const RULES = { mode: 'sprint', goal: 20, gravity: 'off', handling: { das: 60, arr: 0 } };

/** Played by taps 80 ms apart. `pauses` gives the milliseconds that the player stops before a piece. */
function game(rules, seed = 3, pauses = {}) {
  const fields = { game: 'blocks', rules, seed };
  let [placed, late] = [0, 0];
  const moves = stack(stateOf(fields), 80, (ms) => ms > 60_000).map(([ms, key, ...seat]) => {
    const move = [ms + late, key, ...seat];
    if (key === '-hard') late += pauses[++placed + 1] ?? 0;
    return move;
  });
  return recordOf({ ...fields, moves });
}

/** Twelve pieces, each after 200 ms and with its keys 100 ms apart. The last has the given keys. */
function endingWith(keys, rules = {}) {
  const usual = ['+left -left', '+right -right', 'left', 'right'];
  let ms = 0;
  const piece = (words) => {
    ms += 100;
    return `${words} hard`.replace(/\S+/g, (word) =>
      word.startsWith('@')
        ? ((ms += Number(word.slice(1))), '')
        : `@${word.startsWith('-') ? ms + 70 : (ms += 100)} ${word}`,
    );
  };
  const text = [...Array.from({ length: 11 }, (_, index) => usual[index % 4]), keys].map(piece).join(' ');
  const start = { queue: 'O'.repeat(11) + 'TO' };
  const record = recordOf({ game: 'blocks', rules: { ...RULES, ...rules }, start, moves: script(text) });
  return paceReports({ record, best: null })[0];
}

const reportOf = (record, best = null) => paceReports({ record, best })[0];

describe('the causes', () => {
  test.each([
    ['cw', { reaction: 200, placing: 100 }],
    ['@1000 cw', { hesitation: 1000, reaction: 200, placing: 100 }],
    ['ccw ccw ccw', { finesse: 200, reaction: 200, placing: 100 }],
    ['ccw ccw @1000 ccw', { hesitation: 900, finesse: 200, reaction: 200, placing: 200 }],
    ['left hold right', { hold: 200, reaction: 200, placing: 100 }],
    ['+soft @900 -soft', { softDrop: 970, reaction: 200, placing: 30 }],
  ])('of "%s" are %o', (keys, expected) => {
    const { causes } = endingWith(keys).pieces.at(-1);
    expect(Object.fromEntries(Object.entries(causes).filter(([, ms]) => ms > 0))).toEqual(expected);
  });

  test('add up to the time of any game, and none is negative', () => {
    const random = createRandom(15);
    for (const rules of [
      RULES,
      { mode: 'dig', goal: 10 },
      { mode: 'ultra' },
      { mode: 'versus' },
      { name: 'retro' },
    ])
      for (let round = 0; round < 2; round++) {
        const keys = ['left', 'right', 'cw', 'ccw', 'half', 'hold', 'soft', 'hard', 'left', 'right'];
        let ms = 0;
        const moves = Array.from({ length: 1500 }, () => [
          (ms += randomInt(random, randomInt(random, 20) === 0 ? 3000 : 150)),
          `${'+-'[randomInt(random, 2)]}${keys[randomInt(random, keys.length)]}`,
        ]);
        const session = sessionOf({ game: 'blocks', rules, seed: round });
        const locks = moves.flatMap((move) => (session.isOver ? [] : session.play(move)));
        const last = locks.findLast(({ type, seat }) => type === 'lock' && seat === 0);
        const { causes, pieces } = reportOf(session.toRecord());
        expect(total(causes.map((cause) => cause.ms))).toBeCloseTo(last.ms);
        expect(Math.min(...pieces.flatMap((piece) => Object.values(piece.causes)))).toBe(0);
      }
  });

  test('leave out finesse where no piece could be judged', () => {
    const { faults, causes } = reportOf(game({ mode: 'ultra', level: 10, gravity: 'steady' }));
    expect(faults).toBeNull();
    expect(causes.map(({ cause }) => cause)).not.toContain('finesse');
  });

  test('are not told of a few pieces, or of pieces that took no time', () => {
    for (const keys of ['@500 hard @900 hard', 'left*4 hard right*4 hard hard '.repeat(4)])
      expect(reportOf(recordOf({ game: 'blocks', rules: RULES, moves: script(keys) }))).toBeNull();
  });
});

describe('a sprint that was five seconds slower than the best', () => {
  const [best, slow] = [game(RULES), game(RULES, 3, { 8: 2000, 31: 3000 })];
  const report = reportOf(slow, best);

  test('is told so, with the cause', () => {
    const { headline, reason } = verdictOf(report);
    expect(t(headline)).toMatch(/^5.00\ss slower than your best/);
    expect(t(reason)).toBe('The biggest difference is “Hesitations”: 5.0\u00a0s more.');
    expect(report.hesitations.map(({ number, causes }) => [number, causes.hesitation])).toEqual([
      [31, 3000],
      [8, 2000],
    ]);
    expect(t(verdictOf(reportOf(best, slow)).headline)).toMatch(/^5.00\ss faster/);
  });

  test('has splits that show where', () => {
    expect(report.splits.rows.map(({ at, value, best: other }) => [at, value - other])).toEqual([
      [5, 2000],
      [10, 5000],
      [15, 5000],
      [20, 5000],
    ]);
  });

  test.each([RULES, { mode: 'dig', goal: 10 }])(
    'has differences that add up to the lag in $mode',
    (rules) => {
      const { causes, race } = reportOf(game(rules, 4, { 5: 700 }), game(rules, 5));
      expect(total(causes.map(({ ms, bestMs }) => ms - bestMs))).toBeCloseTo(race.ms - race.bestMs);
      expect(causes.map(({ cause }) => cause)).toContain('extraPieces');
    },
  );

  test('is compared only by its splits if it was given up', () => {
    const { race, causes, splits } = reportOf({ ...slow, moves: slow.moves.slice(0, 260) }, best);
    expect([race, causes[0].bestMs, splits.rows[0].best]).toEqual([
      null,
      undefined,
      report.splits.rows[0].best,
    ]);
    expect(splits.rows.length).toBeLessThan(4);
  });

  test('has each fault in one group, whose pieces share their columns', () => {
    expect(total(report.faults.map(({ pieces }) => pieces.length))).toBe(
      report.pieces.filter(({ fault }) => fault).length,
    );
    expect(report.faults.some(({ pieces }) => pieces.length > 1)).toBe(true);
    for (const { piece, pieces, shorter } of report.faults)
      for (const { played, fault } of pieces)
        expect([played.placement.piece, fault.shorter]).toEqual([piece, shorter]);
  });

  describe('makes drills', () => {
    const group = report.faults.find(
      ({ shorter }) => shorter.join() === 'ccw,slideLeft' || shorter.join() === 'slideLeft',
    );
    const { number } = group.pieces[0];
    const wanted = ['finesse', 'hesitation'].map((kind) => ({ kind, number }));
    const [finesse, hesitation] = paceDrills(createBlocksJudge(new Planner()), {
      record: slow,
      seat: 0,
      wanted,
    });
    const attempt = (keys) => {
      const session = sessionOf(finesse.before);
      const events = script(keys).flatMap((move) => session.play(move));
      const miss = blocksReview.checkKeys(
        { turn: finesse.better, ...finesse.challenge },
        session.state,
        events,
      );
      return miss && t(miss);
    };

    test('of which one of finesse is solved only with the shorter keys', () => {
      expect(attempt(`${group.shorter.join(' ').replace('slideLeft', '+left @200')} hard`)).toBeNull();
      expect(attempt(`${group.used.join(' ')} hard`)).toMatch(/took \d presses where \d would do/);
      expect(attempt('hard')).toBe('The piece did not land in the outline.');
    });

    test('that are stored apart, also for one piece', () => {
      const [first, second] = [finesse, hesitation].map((made) => drillOf('blocks', 'a', made, new Date(0)));
      expect([first.id, second.id]).toEqual([`a/finesse#${number}`, `a/hesitation#${number}`]);
      expect(second.challenge.ms).toBe(3000);
    });
  });
});

test('an ultra has splits in points, and versus a report for each player and no splits', () => {
  const ultra = game({ mode: 'ultra' });
  const { unit, rows } = reportOf(ultra, ultra).splits;
  const scoreAt = (ms) => stateOf({ ...ultra, moves: ultra.moves.filter(([at]) => at <= ms) }).wells[0].score;
  expect([unit, rows[0]]).toEqual(['score', { at: 30_000, value: scoreAt(30_000), best: scoreAt(30_000) }]);
  const versus = paceReports({ record: game({ mode: 'versus' }), best: null });
  expect(versus.map(({ pieces, splits }) => [pieces[0].seat, splits])).toEqual([
    [0, null],
    [1, null],
  ]);
});

test('survival has splits in rows, which stop where the best game had ended', () => {
  const record = game({ mode: 'survival' });
  const { splits, causes } = reportOf(record, {
    ...record,
    moves: record.moves.slice(0, record.moves.length * 0.6),
  });
  expect([splits.unit, splits.rows.map(({ value, best }) => value === best)]).toEqual([
    'lines',
    [true, true, false, false],
  ]);
  expect(causes.every(({ bestMs }) => bestMs === undefined)).toBe(true);
});
