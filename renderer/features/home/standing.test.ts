import { expect, test } from 'vitest';
import { inEnglish } from '#shared/text/translator';
import { describeBest, describeChoice, duePractice } from './standing';

const USUAL = { name: 'freestyle', size: 15, opening: 'free', level: 2 };
const words = (phrases) => phrases.map((part) => inEnglish(part));

test('a card names only the options that the player has changed', () => {
  expect(
    [{}, { level: 5 }].map((change) => words(describeChoice('gomoku', { ...USUAL, ...change }, USUAL))),
  ).toEqual([['Be first to get five in a row'], ['Level 5']]);
});

test('a tally leaves out its zeroes, and is not shown before the first win', () => {
  const best = (tally) => words(describeBest('gomoku', { subject: USUAL, entries: [], tally }, undefined));
  expect([best({ lost: 3 }), best({ won: 1, lost: 3 })]).toEqual([[], ['Wins 1', 'Losses 3']]);
});

test('the practice that is due goes by its commonest mistake that has a name, once a drill has been tried', () => {
  const due = ['other', 'other', 'other', 'well', 'hole', 'hole'].map((kind) => ({ kind, due: '2026' }));
  const later = [
    { kind: 'well', due: '2028', card: {} },
    { kind: 'well', due: null },
  ];
  const now = new Date(2027, 5);
  expect([duePractice([...due, ...later], now), duePractice(due, now), duePractice(later, now)]).toEqual([
    { count: 6, kind: 'hole' },
    { count: 6, kind: undefined },
    null,
  ]);
});
