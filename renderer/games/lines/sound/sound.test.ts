import { expect, test } from 'vitest';
import { lines } from '#shared/lines/rules/game';
import { matchOf } from '#shared/testing/matches';
import { planTimeline } from '../view/timeline';
import { crownSound, soundOf } from './effects';
import { LINES_SOUNDTRACK } from './soundtrack';
import { GLASS } from './voices';

function playNine() {
  const board = ['1111.1111', '....1...2', ...Array(7).fill('.........')];
  const { state } = matchOf({ game: 'lines', start: { board } });
  const events = [];
  lines.play(state, 'e8-e9', events);
  return { state, events };
}

test('each ball of a line has a note at the time of its pop, higher and further along than the last', () => {
  const { state, events } = playNine();
  const chime = soundOf(state, events).filter(({ voice }) => voice === GLASS);
  const [{ pops }] = planTimeline(events, 0).clears;
  expect(chime.map(({ delay }) => delay)).toEqual(pops.map(({ time }) => time / 1000));
  expect(chime.map(({ pitch }) => pitch)).toEqual([74, 76, 79, 81, 84, 86, 88, 91, 93]);
  expect(chime.map(({ pan }) => 4 * pan)).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
});

test('the tension grows as the board fills', () => {
  const tensionWith = (free) => LINES_SOUNDTRACK.tensionOf({ board: new Uint8Array(81).fill(1, free) });
  expect([76, 30, 5].map(tensionWith)).toEqual([0, 0.5, 1]);
});

test('the crown sounds only in the move that passes the record', () => {
  const { state, events } = playNine();
  const sounds = (value, played) =>
    crownSound(state, played, { record: { value }, isRanked: true }).length > 0;
  expect([sounds(10, events), sounds(state.score, events), sounds(10, [])]).toEqual([true, false, false]);
});
