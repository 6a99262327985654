import { expect, test, vi } from 'vitest';
import { outsidePlayer } from '#shared/core/outside-engine';
import { Problem } from '#shared/core/problem';
import { summarise } from '#shared/core/summary';
import { gomoku } from '#shared/gomoku/rules/game';
import { fakeSeat, GOMOKU_WIN, matchOf, settle } from '#shared/testing/matches';
import { inEnglish } from '#shared/text/translator';
import { NewGames, optionsOf } from '../../../features/play/new-games';
import { abortableEffect } from '../../../platform/abort';
import { fakePlatform } from '../../../testing/platform';
import { stopAll, takeTurns, unlessModal } from '../../common/turns';
import { GameClock } from '../hud/clock';
import { GomokuTable } from '../input/table';
import { OutsideAnalyst } from './analyst';
import { OutsideOpponent } from './opponent';
import { withKnownEngines } from './seating';

const RAPFI = { id: 'r', game: 'gomoku', name: 'Rapfi', version: '', ms: 500 };
const players = [{}, outsidePlayer('Rapfi')];

function hostWith(engines = [RAPFI]) {
  const asked = [];
  const platform = fakePlatform({
    askEngine: (request) => new Promise((answer, fail) => asked.push({ ...request, answer, fail })),
  });
  platform.outsideEngines.load(engines);
  return { ...platform, asked, commands: { run: vi.fn() } };
}

function setUp(fields, engines?) {
  const host = hostWith(engines);
  const match = matchOf({ game: 'gomoku', meta: { id: 'a', players }, ...fields });
  const [builtIn, clock, outside] = [fakeSeat(), new GameClock(match), new OutsideOpponent(host, match)];
  const createEngineSeat = () => outside.seatOr(builtIn);
  const table = new GomokuTable(match, {
    clock,
    lostGames: new Map(),
    createEngineSeat,
    onComputerChoice: vi.fn(),
  });
  const stop = stopAll(
    unlessModal(host, () => clock.run(vi.fn())),
    takeTurns(host, match, table),
    outside.follow(),
  );
  const question = () => inEnglish(host.modals.current.value.text);
  return { ...host, match, builtIn, clock, table, stop, question };
}

async function crashed(fields = {}) {
  const game = setUp({ moves: ['h8'], ...fields });
  game.asked[0].fail(new Problem('outside.error.silent', { seconds: 6 }));
  await settle();
  return game;
}

test('the engine is asked with its clock, and is ended with the game', async () => {
  const { asked, match, table, sent } = setUp({
    rules: { clock: { seconds: 60, increment: 0 } },
    moves: GOMOKU_WIN.slice(0, -2),
  });
  expect(asked[0]).toMatchObject({ id: 'r', question: { clock: { totalMs: 60_000, leftMs: 60_000 } } });
  asked[0].answer({ move: 'a4' });
  await settle();
  expect(sent('stopEngine')).toEqual([]);
  table.person.submit('l8');
  await settle();
  expect([match.status.isOver, sent('stopEngine')]).toEqual([true, ['release']]);
});

test('an undo cancels the question, and its late answer is dropped', async () => {
  const { asked, match, sent, modals } = setUp({ moves: ['h8'] });
  match.undo();
  asked[0].answer({ move: 'a1' });
  await settle();
  expect([match.session.position, sent('stopEngine'), modals.isOpen]).toEqual([0, ['cancel'], false]);
});

test('after a failure the clock waits, and trying again keeps the game ranked', async () => {
  const { asked, match, modals, clock, question, reportError } = await crashed({
    rules: { clock: { seconds: 60, increment: 0 } },
  });
  expect(question()).toContain('Rapfi: The program gave no answer in 6 seconds');
  vi.advanceTimersByTime(3000);
  expect(clock.timeOf(1)).toBe(60_000);
  modals.close();
  await settle();
  asked[1].answer({ move: 'a1' });
  await settle();
  expect([match.session.moves, match.status.isAssisted, asked.length]).toEqual([['h8', 'a1'], false, 2]);
  expect(reportError).not.toHaveBeenCalled();
});

test('the built-in engine can take over, and the game is then unranked', async () => {
  const { asked, match, modals, builtIn } = await crashed();
  modals.close('agree');
  await settle();
  expect([asked.length, builtIn.requests.at(-1).signal.aborted]).toEqual([1, false]);
  expect(match.session.meta).toEqual({ id: 'a', players: [{}, { level: 9 }], assisted: true });
});

test('leaving starts no program, and the match can go on later', async () => {
  const { asked, match, modals, commands, stop } = await crashed();
  modals.close('other');
  await settle();
  stop();
  expect([commands.run.mock.calls, asked.length, match.status.isHeld]).toEqual([[['home']], 1, false]);
});

test('a forbidden move is not played', async () => {
  const moves = 'h8 a1 i8 a3 j9 a5 j10 a7'.split(' ');
  const { asked, match, question } = setUp({
    rules: { name: 'renju' },
    moves,
    meta: { players: players.toReversed() },
  });
  asked[0].answer({ move: 'j8' });
  await settle();
  expect([match.session.moves, question()]).toEqual([moves, expect.stringContaining('may not play j8')]);
});

test.each([
  ['renju', ['h8', 'pass']],
  ['standard', ['h8']],
])('a pass in %s leaves the moves %j', async (name, moves) => {
  const { asked, match, modals } = setUp({ rules: { name }, moves: ['h8'] });
  asked[0].answer({ move: 'pass' });
  await settle();
  expect([match.session.moves, modals.isOpen]).toEqual([moves, name !== 'renju']);
});

test('a game whose engine was removed says so, and a new one is against the built-in engine', async () => {
  const { question, outsideEngines } = setUp({ moves: ['h8'] }, []);
  await settle();
  expect(question()).toContain('not among those added');
  expect(withKnownEngines(outsideEngines, players)).toEqual([{}, { level: 9 }]);
});

test.each([
  [{ rules: { opening: 'swap2' }, moves: ['h8', 'a1', 'o1'] }, 'Linework plays the opening for Rapfi'],
  [{ rules: { name: 'renju' }, moves: ['pass'] }, 'Linework moves for it meanwhile'],
])('the built-in engine stands in at %j, and the player is told', (fields, text) => {
  const { asked, builtIn, toastTexts } = setUp(fields);
  expect([asked.length, builtIn.requests.length, toastTexts()]).toEqual([
    0,
    1,
    [expect.stringContaining(text)],
  ]);
});

test('its games have a table of their own, and Play again and Play from here keep it', () => {
  const match = matchOf({ game: 'gomoku', meta: { id: 'a', players }, moves: GOMOKU_WIN });
  const record = match.sign('Player A', '2026-01-01');
  const { subject, name, outcome, personal } = summarise(gomoku, record, match.state);
  expect([subject.engine, subject.level, name, outcome, personal.length]).toEqual([
    'Rapfi',
    undefined,
    'Player A',
    'won',
    1,
  ]);
  expect(gomoku.describeLeaderboard(subject).map((part) => inEnglish(part))).toContain('Rapfi');
  expect(optionsOf(match).players).toEqual(players);
  const games = { gomoku: { setUp: () => ({ players: [{}, { level: 2 }] }) } };
  expect(new NewGames(games, hostWith().settings, {}).branch(record, 0).meta.players).toEqual(players);
});

test('an analyst reports, fails, retries, and is ended when the built-in engine is chosen', async () => {
  const { outsideEngines, asked, sent } = hostWith();
  const [analyst, shown] = [new OutsideAnalyst(outsideEngines), []];
  const { state } = matchOf({ game: 'gomoku', moves: ['h8'] });
  const stop = abortableEffect((signal) =>
    analyst.analyse(state, signal, (analysis) => shown.push(analysis)),
  );
  outsideEngines.analystId.value = 'r';
  outsideEngines.takeProgress({ ticket: asked[0].ticket, progress: 'first' });
  asked[0].fail(new Problem('outside.error.stopped'));
  await settle();
  expect(analyst.failure.value).toEqual({ key: 'outside.error.stopped' });
  analyst.retry();
  outsideEngines.takeProgress({ ticket: asked[0].ticket, progress: 'late' });
  asked[1].answer({ move: 'a1', analysis: 'final' });
  await settle();
  expect([shown, analyst.failure.value, sent('stopEngine')]).toEqual([['first', null, 'final'], null, []]);
  outsideEngines.analystId.value = undefined;
  await settle();
  expect([asked.length, sent('stopEngine')]).toEqual([2, ['release']]);
  stop();
});
