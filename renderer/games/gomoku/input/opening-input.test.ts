import { expect, test } from 'vitest';
import { readPoint } from '#shared/core/grid';
import { matchOf } from '#shared/testing/matches';
import { fakePlatform } from '../../../testing/platform';
import { GameClock } from '../hud/clock';
import { promptOf } from '../hud/prompt';
import { describeEmptyPoint } from './legal-point';
import { OpeningInput } from './opening-input';

function setUp(rules, moves) {
  const platform = fakePlatform();
  const match = matchOf({ game: 'gomoku', rules: { name: 'renju', ...rules }, moves: moves.split(' ') });
  const input = new OpeningInput(match);
  return {
    ...platform,
    match,
    input,
    choose: (point) => input.moveOn(platform, readPoint(point, 15)),
    describe: (point) => platform.t(describeEmptyPoint(match.state, readPoint(point, 15))),
    prompt: () => platform.t(promptOf(platform.t, match.state)),
  };
}

test('a point becomes an offer and then a pick, and each step has its prompt', () => {
  const { match, choose, describe, prompt, toastTexts } = setUp({ opening: 'rif' }, 'h8 h9 h10 swap h7');
  expect(prompt()).toBe('Player 2: offer a fifth move for Black (1 of 2).');
  match.play(choose('i9'));
  expect([choose('g9'), toastTexts()]).toEqual([null, [expect.stringContaining('mirror image of i9')]]);
  expect(['i9', 'g9', 'a1'].map(describe)).toEqual(['offered fifth move', 'empty, not allowed now', 'empty']);
  match.play(choose('i8'));
  expect(prompt()).toMatch(/^Player 1: pick/);
  match.play(choose('i9'));
  expect([match.session.moves.slice(5), prompt()]).toEqual([
    ['offer:i9', 'offer:i8', 'pick:i9'],
    'Player 1: place white stone 6 anywhere.',
  ]);
});

test('in Taraguchi-10 a stray click does not commit black to ten offers', () => {
  const { input, choose } = setUp({ opening: 'taraguchi10' }, 'h8 keep h9 keep i9 keep g7');
  expect(choose('i8')).toBeNull();
  input.toggleOffering();
  expect(choose('i8')).toBe('offer:i8');
});

test('an unmarked foul is neither announced nor refused', () => {
  const { choose, describe } = setUp({ unmarkedFouls: true }, 'g8 a1 f8 a3 h7 a5 h6 a7');
  expect([describe('h8'), choose('h8')]).toEqual(['empty', 'h8']);
});

test('a swap ends the hint that advised it', () => {
  const { match } = setUp({ opening: 'rif' }, 'h8 h9 h10');
  match.askForHint();
  match.play('keep');
  expect(match.status.wantsHint).toBe(false);
});

test('several offers in a row earn one increment', () => {
  const { match } = setUp({ opening: 'rif', clock: { seconds: 60, increment: 5 } }, 'h8 h9 h10 keep h7');
  const clock = new GameClock(match);
  clock.play('offer:i9');
  clock.play('offer:i8');
  expect(clock.timeOf(0)).toBe(65_000);
});
