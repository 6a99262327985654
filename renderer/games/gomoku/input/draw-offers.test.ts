import { expect, test } from 'vitest';
import { fakeSeat, matchOf } from '#shared/testing/matches';
import { fakePlatform } from '../../../testing/platform';
import { DrawOffers } from './draw-offers';

const SIX = 'h8 a1 i9 a3 c7 a5'.split(' ');

function setUp(players, moves = SIX) {
  const platform = fakePlatform();
  const match = matchOf({ game: 'gomoku', moves, meta: { players } });
  const { requests, requestTurn } = fakeSeat();
  const offers = new DrawOffers(match, {
    ...platform,
    clock: { timeOf: (seat) => 1000 * (seat + 1) },
    askComputer: requestTurn,
    agree: () => match.play('draw'),
  });
  offers.run();
  return { ...platform, match, offers, requests };
}

test('another person answers in a dialog, and a refused offer can be made again only on a later turn', async () => {
  const { match, offers, modals, t } = setUp([{ name: 'Player A' }, { name: 'Player B' }]);
  const refused = offers.offer();
  modals.close('refuse');
  await refused;
  expect([match.status.isOver, offers.isAllowed]).toEqual([false, false]);
  match.play('o1');
  expect(offers.isAllowed).toBe(true);
  const accepted = offers.offer();
  expect(modals.current.value.kind === 'question' && t(modals.current.value.text)).toBe(
    'Player B offers a draw. Player A, do you accept?',
  );
  modals.close('agree');
  await accepted;
  expect(match.state.ending.reason).toBe('agreed');
});

test.each([
  ['accepted', true, []],
  ['tooEarly', false, ['The computer declines: it is too early for a draw.']],
])('the computer’s answer "%s" ends the game: %s', async (answer, isOver, remarks) => {
  const { match, offers, requests, toastTexts } = setUp([{}, { level: 3 }]);
  const offered = offers.offer();
  expect(requests[0].observation.msLeft).toEqual({ offerer: 1000, computer: 2000 });
  requests[0].answer(answer);
  await offered;
  expect([match.status.isOver, toastTexts()]).toEqual([isOver, remarks]);
});

test('a move withdraws an offer that the computer has not answered', async () => {
  const { match, offers, requests } = setUp([{}, { level: 3 }]);
  const offered = offers.offer();
  match.play('o1');
  requests[0].answer('accepted');
  await offered;
  expect(match.status.isOver).toBe(false);
});

test('no draw can be offered before the sixth stone', () => {
  expect(setUp([{}, {}], SIX.slice(0, 5)).offers.isAllowed).toBe(false);
});
