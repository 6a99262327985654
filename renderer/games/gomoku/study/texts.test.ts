import { expect, test } from 'vitest';
import { WIN } from '#shared/gomoku/engine/kernel/layout';
import { BLACK, WHITE } from '#shared/gomoku/rules/stones';
import { inEnglish } from '#shared/text/translator';
import { describeAnswer } from './answer-text';
import { evaluationOf } from './evaluation';

test('an evaluation reads the same whoever is to move', () => {
  const read = (score, toMove) => inEnglish(evaluationOf(score, toMove).text);
  expect([read(-200, BLACK), read(200, WHITE)]).toEqual(['Black 27%', 'Black 27%']);
  expect([read(WIN - 5, BLACK), read(6 - WIN, WHITE)]).toEqual(['Black wins in 3', 'Black wins in 3']);
  expect(read(WIN - 5, WHITE)).toBe('Black loses in 3');
});

test('an answer says "none" only of what is proved', () => {
  const read = (answer) =>
    describeAnswer({ threats: 'fours', ...answer }, WHITE, false)
      .map((text) => inEnglish(text))
      .join(' ');
  expect(read({ wanted: 'win', win: 'none' })).toBe('White has no win by fours (VCF).');
  expect(read({ wanted: 'win', win: 'unknown' })).toMatch(/^No VCF for White was found in time/);
  const threat = { wanted: 'defences', win: { cells: [], moves: 2 } };
  expect(read({ ...threat, defences: { holding: [], undecided: [] } })).toMatch(/^Black .* no defence\.$/);
  expect(read({ ...threat, defences: { holding: [], undecided: [7] } })).toMatch(/may be more/);
  expect(read(threat)).toMatch(/may be more/);
});
