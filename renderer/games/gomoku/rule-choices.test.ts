import { expect, test } from 'vitest';
import { gomoku } from '#shared/gomoku/rules/game';
import { changedRules, openingsFor } from './rule-choices';

test('the tournament openings are offered only in renju, and leaving it drops its options', () => {
  const renju = gomoku.readRules({ name: 'renju', opening: 'rif', unmarkedFouls: true });
  const caro = changedRules(renju, { name: 'caro' });
  expect(caro).toEqual(gomoku.readRules({ name: 'caro' }));
  expect([openingsFor(caro), openingsFor(renju).length]).toEqual([['free', 'swap2'], 6]);
});

test('a tournament opening makes an even board odd', () => {
  expect(changedRules(gomoku.readRules({ name: 'renju', size: 22 }), { opening: 'rif' }).size).toBe(21);
});
