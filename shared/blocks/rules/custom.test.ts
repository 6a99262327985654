import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tablesOf } from '../../core/scores';
import { stateOf } from '../../testing/records';
import { inEnglish } from '../../text/translator';
import { customRules } from '../testing/custom-rules';
import { bottomOf, readyToClear, run, script } from '../testing/script';
import { isCustom } from './custom';
import { blocks } from './game';
import { garbageRate } from './garbage';
import { highestStartLevel } from './levels';
import { PRESETS } from './presets';
import { readRules, specOf } from './rules';

const played = (rules, text = '', start = undefined) =>
  stateOf({ game: 'blocks', rules, seed: 1, start, moves: script(text) });
const keyOf = (rules) => blocks.leaderboardKey(readRules(rules), {});
const titleOf = (rules) => blocks.describeLeaderboard(keyOf(rules)).map((part) => inEnglish(part));
const holesOf = ({ board }) => board.filter((row) => /^X*\.X*$/.test(row)).map((row) => row.indexOf('.'));

describe('custom rules', () => {
  test('an option at its default is left out, and leaves the preset and the score table as they are', () => {
    const defaults = { kicks: 'srs', spins: 't', previews: 5, attackValues: { plain: [0, 1, 2, 4] } };
    expect(readRules(defaults)).toStrictEqual(readRules({}));
    expect(specOf(readRules(defaults))).toBe(PRESETS.modern.spec);
    expect(keyOf(defaults)).toStrictEqual({ name: 'modern', mode: 'marathon', goal: 150, level: 1 });
  });

  test('two games share a score table only if their rules are the same', () => {
    fc.assert(
      fc.property(customRules, customRules, (first, other) => {
        const mixes = Object.keys(other).map((option) => ({ ...first, [option]: other[option] }));
        for (const second of [{}, ...mixes.filter((mix) => !mix.attackValues || mix.attack === 'standard')])
          expect(JSON.stringify(keyOf(first)) === JSON.stringify(keyOf(second))).toBe(
            JSON.stringify(readRules(first)) === JSON.stringify(readRules(second)),
          );
        expect(titleOf(first).includes('Custom rules')).toBe(isCustom(first));
        expect(readRules(readRules(first))).toEqual(readRules(first));
      }),
      { numRuns: 40 },
    );
  });

  test('a table says what was changed', () => {
    const rules = { kicks: 'srs+', spins: 'all-mini+', fall: 'instant', attackValues: { backToBack: [3] } };
    expect(titleOf({ mode: 'ultra', ...rules })).toEqual([
      'Ultra',
      'Custom rules',
      'SRS+',
      'All-mini+',
      'Instant gravity (20G)',
      'Back-to-back: attack 3',
    ]);
  });

  test.each([
    [{ name: 'retro', kicks: 'srs+' }, 'rules.kicks needs the modern rules'],
    [{ kicks: 'ars' }, 'rules.kicks'],
    [{ previews: 7 }, 'rules.previews'],
    [{ fall: 0 }, 'rules.fall'],
    [{ messiness: 101 }, 'rules.messiness'],
    [{ attackValues: { plain: [1, 2] } }, 'rules.attackValues.plain'],
    [{ attack: 'surge', attackValues: { backToBack: [2] } }, 'cannot be surge'],
    [{ openingPause: true }, 'no opening pause'],
    [{ mode: 'versus', opponent: { speed: 2 } }, 'needs a level'],
  ])('%j is refused', (rules, cause) => {
    expect(() => readRules(rules)).toThrow(
      expect.toSatisfy((error) => inEnglish(error.phrase).includes(cause)),
    );
  });

  test('only all-mini+ counts a stuck T that lacks three corners', () => {
    // The T turns to point up, with only its lower corners filled, and a cell above its tip.
    const cells = [3, 4, 5].map((x) => [x, 1]);
    const start = {
      board: ['....X.....', '..........', '..X...X...', 'XXXX.X....'],
      active: { piece: 'T', rotation: '2', cells: [...cells, [4, 0]] },
    };
    const spins = ['t', 'all-mini', 'all-mini+'].map(
      (rule) => run({ spins: rule }, start, 'half hard').lastLock.spin,
    );
    expect(spins).toEqual(['none', 'none', 'mini']);
  });

  test('own attack values are sent', () => {
    const attackValues = { plain: [3, 1, 2, 9], combo: [2, ...Array(11).fill(0)] };
    expect([1, 4].map((lines) => run({ attackValues }, readyToClear(lines), 'hard').attack)).toEqual([5, 11]);
  });

  test('previews change what is shown, and not what comes', () => {
    const six = run({ previews: 6 }).queue;
    expect([six.length, run({ previews: 2 }).queue, run({ previews: 0 }).queue]).toEqual([
      6,
      six.slice(0, 2),
      [],
    ]);
  });

  test.each([
    ['off', 19],
    [5, 14],
    ['instant', 0],
  ])('with a fall of %s a piece is in row %i after a while, at any level', (fall, row) => {
    const time = fall === 'instant' ? '@1' : '@1000';
    for (const level of [1, 15]) expect(bottomOf(run({ fall, level }, { queue: 'T' }, time))).toBe(row);
  });

  test('messiness is the share of rows in which the hole moves', () => {
    const moved = (messiness) =>
      Array.from({ length: 40 }, (_, seed) => holesOf(run({ messiness }, { incoming: 11 }, 'hard', seed)))
        .flatMap((holes) => holes.slice(1).map((hole, row) => hole !== holes[row]))
        .filter(Boolean).length / 400;
    expect([moved(0), moved(100)]).toEqual([0, 1]);
    expect(moved(30)).toBeCloseTo(0.3, 1);
    expect(new Set(holesOf(run({ mode: 'dig', messiness: 0 }))).size).toBe(1);
  });

  test('timed garbage comes steadily in any mode, and a dig must clear it too', () => {
    expect(holesOf(run({ garbage: 60 }, {}, '@3500 hard'))).toHaveLength(3);
    expect(played({ mode: 'dig', goal: 10, garbage: 60 }, '@2000 hard').wells[0].dig.shown).toBe(12);
    const idle = played({ garbage: 60, fall: 'off' }, '@100000');
    expect([idle.ending, idle.wells[0].incoming.length]).toEqual([null, 20]);
  });
});

describe('survival', () => {
  const survival = { mode: 'survival', gravity: 'off' };

  test('a row waits, and rises after a lock that clears nothing', () => {
    expect(['@4999', '@5000'].map((time) => played(survival, time).wells[0].incoming)).toEqual([[], [1]]);
    expect(holesOf(run(survival, {}, '@5000 hard'))).toHaveLength(1);
    expect(played(survival, '@5000 hard', readyToClear(2)).wells[0].incoming).toEqual([]);
  });

  test('the rate rises from the start rate', () => {
    expect(['@0', '@40000'].map((time) => garbageRate(played(survival, time)))).toEqual([12, 22]);
    expect(garbageRate(played({ ...survival, garbage: 30 }, '@8000'))).toBe(32);
  });

  test('holding a piece back ends the game once the garbage would fill the well', () => {
    const { ending, wells, now } = played(survival, '@600000');
    expect([ending.reason, wells[0].incoming.length, now < 70e6]).toEqual(['topOut', 20, true]);
  });

  test('the longest time ranks first, and a game that cleared nothing has no rank', () => {
    const entries = [3000, 9000, 6000].map((ms) => ({
      key: String(ms),
      name: '',
      date: '2026-01-01',
      over: true,
      subject: keyOf(survival),
      ...blocks.standing(played(survival, `hard @${ms} resign`, readyToClear(1)), {}),
    }));
    expect(tablesOf(entries)[0].entries.map(({ value }) => value)).toEqual([9000, 6000, 3000]);
    expect(blocks.standing(played(survival, '@600000'), {})).toEqual({});
  });
});

describe('versus', () => {
  test('another speed has a tally of its own', () => {
    const opponent = { level: 3, wins: 5 };
    expect(keyOf({ mode: 'versus', opponent })).not.toHaveProperty('speed');
    expect(titleOf({ mode: 'versus', opponent: { ...opponent, speed: 2.5 } }).slice(2)).toEqual([
      '2.5 pieces a second',
      'First to 5',
    ]);
  });

  test('first to nine goes on at 8–8, and then ends', () => {
    const lost = played({ mode: 'versus', opponent: { level: 1, wins: 9 } }, 'resign');
    expect([blocks.winsToCarry(lost, { wins: [8, 7] }), blocks.standing(lost, { wins: [8, 7] })]).toEqual([
      [8, 8],
      {},
    ]);
    expect(blocks.standing(lost, { wins: [8, 8] })).toEqual({ tally: 'lost', winner: 1 });
  });
});

describe('retro', () => {
  const rowAt = (rules, text) => bottomOf(run({ name: 'retro', level: 29, ...rules }, { queue: 'OO' }, text));

  test('can start at level 29, and modern at its first instant level', () => {
    expect([PRESETS.retro, PRESETS.modern].map(({ spec }) => highestStartLevel(spec))).toEqual([29, 19]);
  });

  test('the first piece hangs for 96 frames, even if it is moved, and only if the record says so', () => {
    expect(['left cw @1597', '@1598'].map((text) => rowAt({ openingPause: true }, text))).toEqual([18, 17]);
    expect(rowAt({}, '@17')).toBe(17);
  });

  test('a soft drop ends the pause, and the next piece has none', () => {
    expect(rowAt({ openingPause: true }, '@100 soft @117')).toBe(17);
    expect(rowAt({ openingPause: true }, 'soft @560')).toBeLessThan(18);
    expect(run({ name: 'retro', level: 29, openingPause: true }, {}, 'soft @560').pieces).toBe(1);
  });

  test('the pause leaves a game in the same score table', () => {
    expect(keyOf({ name: 'retro', openingPause: true })).toEqual(keyOf({ name: 'retro' }));
  });
});
