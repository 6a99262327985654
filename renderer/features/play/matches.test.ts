import { expect, test, vi } from 'vitest';
import { summarise } from '#shared/core/summary';
import { byGame, GAMES } from '#shared/games';
import { GOMOKU_WIN, settle } from '#shared/testing/matches';
import { recordOf, stateOf } from '#shared/testing/records';
import { fakePlatform } from '../../testing/platform';
import { Navigation } from '../navigation';
import { Profiles } from '../profiles/profiles';
import { playDaily } from '../daily/dailies';
import { TrainingStore } from '../training/training-store';
import { Assistance } from './assistance';
import { Matches } from './matches';
import { NewGames } from './new-games';
import { storeWhenEnded } from './subscribers';

const STORED = { key: 'a', placing: 2 };
const COMPUTER = { players: [{}, { level: 1 }] };

/** `unfinished` holds the records of the games that the main process has to continue. */
function setUp(replies = {}, unfinished = []) {
  const entries = unfinished.map((record, key) => ({
    ...summarise(GAMES[record.game], record, stateOf(record)),
    key,
  }));
  const platform = fakePlatform({
    keepGame: () => STORED,
    listUnfinished: () => entries,
    continueGame: ({ key }) => unfinished[key],
    ...replies,
  });
  const games = byGame(({ game }) => ({
    setUp: ({ players = [{}, {}], ...rules }) => ({ rules: game.readRules(rules), players }),
  }));
  const [navigation, profiles] = [new Navigation(platform), new Profiles(platform)];
  const newGames = new NewGames(games, platform.settings, profiles);
  const onSavedMatch = (match) => storeWhenEnded(match, platform);
  const matches = new Matches({ ...platform, navigation, newGames, profiles, onSavedMatch });
  return {
    ...platform,
    navigation,
    newGames,
    matches,
    profiles,
    training: new TrainingStore(platform),
    assistance: new Assistance({ ...platform, matches }),
    start: (game, options) => matches.start(newGames.create(game, options), 'new'),
    play: (...moves) => moves.forEach((move) => navigation.match.play(move)),
  };
}

test('autosaves come at most twice a second, with only the moves that are new', () => {
  const { matches, navigation, start, play, sent } = setUp();
  start('gomoku');
  play('h8');
  vi.advanceTimersByTime(0);
  play('a1', 'i8');
  vi.advanceTimersByTime(499);
  expect(sent('autosave')).toHaveLength(1);
  vi.advanceTimersByTime(1);
  navigation.match.undo();
  play('j8');
  matches.saveNow(navigation.match);
  expect(sent('autosave').map(({ keep, record }) => [keep, ...record.moves])).toEqual([
    [0, 'h8'],
    [1, 'a1', 'i8'],
    [2, 'j8'],
  ]);
});

test('an autosave that the main process cannot continue is sent whole', async () => {
  const { start, play, sent } = setUp({
    autosave: ({ keep }) => keep > 0 && Promise.reject(new Error('gap')),
  });
  start('gomoku');
  for (const move of ['h8', 'a1']) {
    play(move);
    await vi.advanceTimersByTimeAsync(1500);
  }
  expect(sent('autosave').at(-1)).toMatchObject({ keep: 0, record: { moves: ['h8', 'a1'] } });
});

test("a finished game is saved, stored under the player's name, and placed", async () => {
  const { navigation, settings, start, play, sent } = setUp();
  settings.change({ name: 'Ann' });
  start('gomoku');
  play(...GOMOKU_WIN);
  await settle();
  expect(sent('autosave')).toMatchObject([{ record: { moves: GOMOKU_WIN } }]);
  expect(sent('keepGame')).toMatchObject([{ moves: GOMOKU_WIN, meta: { players: [{ name: 'Ann' }, {}] } }]);
  expect(navigation.match.status.stored).toEqual(STORED);
});

test.each([
  ['refuse', true, []],
  ['other', false, []],
  ['agree', false, [['h8', 'a1', 'resign']]],
])('New game asks in a game under way, and the answer is %s', async (answer, stays, stored) => {
  const { matches, navigation, modals, start, play, sent } = setUp();
  start('gomoku', COMPUTER);
  play('h8', 'a1');
  const first = navigation.match;
  const restarted = matches.restart(first);
  modals.close(answer);
  await restarted;
  expect([navigation.match === first, sent('keepGame').map(({ moves }) => moves)]).toEqual([stays, stored]);
  expect(sent('discardAutosave')).toEqual([]);
});

test('a game with no move is replaced without a question, and is not stored', async () => {
  const { matches, navigation, modals, start, sent } = setUp();
  start('lines');
  await matches.restart(navigation.match);
  expect([modals.isOpen, sent('keepGame'), sent('discardAutosave').length]).toEqual([false, [], 1]);
});

test('the command line continues a game that has its rules, and else starts one, unranked if it has a seed', async () => {
  const { matches, navigation } = setUp({}, [
    recordOf({ game: 'gomoku', rules: { name: 'renju' }, moves: ['h8'] }),
  ]);
  await matches.launch('gomoku', { name: 'renju' }, undefined);
  expect([navigation.match.session.moves, navigation.match.status.isAssisted]).toEqual([['h8'], false]);
  await matches.launch('gomoku', { name: 'caro' }, 7);
  expect([navigation.match.session.moves, navigation.match.session.meta.seeded]).toEqual([[], true]);
});

test("the daily is today's, ends no game, is saved before its first move, and counts only the first time", async () => {
  const deps = setUp();
  const { navigation, training, start, play, sent } = deps;
  start('blocks');
  play([0, '+hard']);
  vi.setSystemTime(new Date(2027, 0, 2, 0, 0, 1));
  await playDaily(deps, 'blocks');
  const [game, daily] = sent('autosave');
  expect([game.key === daily.key, daily.record.meta.daily, sent('keepGame')]).toEqual([
    false,
    '2027-01-02',
    [],
  ]);
  training.load([{ type: 'dailyBegun', at: '', profile: 'first', day: '2027-01-02', game: 'blocks' }]);
  await playDaily(deps, 'blocks');
  expect([navigation.match.session.meta.daily, navigation.match.status.isAssisted]).toEqual([
    undefined,
    true,
  ]);
});

test('help asks first in a ranked game, until the player says not to, and never on a practice board', async () => {
  const { assistance, navigation, modals, start } = setUp();
  async function offerHint(answer) {
    const take = vi.fn();
    const offered = assistance.offer(navigation.match, 'hint', take);
    const wasAsked = modals.isOpen;
    modals.close(answer);
    await offered;
    return [wasAsked, take.mock.calls.length];
  }
  start('blocks', { mode: 'practice' });
  expect(await offerHint('refuse')).toEqual([false, 1]);
  start('lines');
  expect([await offerHint('refuse'), await offerHint('other'), await offerHint('refuse')]).toEqual([
    [true, 0],
    [true, 1],
    [false, 1],
  ]);
});

test('neither help nor the restart key spends the daily’s medal without a question', async () => {
  const deps = setUp();
  const { assistance, matches, modals, navigation, settings, play, sent } = deps;
  settings.learn('help.hint');
  await playDaily(deps, 'blocks');
  play([0, '+hard']);
  const { match } = navigation;
  const take = vi.fn();
  for (const ask of [() => assistance.offer(match, 'hint', take), () => matches.playAgain(match)]) {
    const asked = ask();
    expect(modals.isOpen).toBe(true);
    modals.close('refuse');
    await asked;
  }
  expect([take.mock.calls, navigation.match === match, sent('keepGame')]).toEqual([[], true, []]);
});

test('undo stops at the opening of a daily challenge', async () => {
  const deps = setUp();
  await playDaily(deps, 'gomoku');
  const { match } = deps.navigation;
  deps.play('a1');
  match.undo();
  expect([match.session.position, match.status.canUndo]).toEqual([4, false]);
});

test('analysing a file of an unfinished game marks that game as helped, and no other', async () => {
  const live = (id, moves) => recordOf({ game: 'gomoku', seed: 5, meta: { id, ...COMPUTER }, moves });
  const { assistance, sent } = setUp({}, [live('a', ['h8', 'a1']), live('b', ['h8', 'b2'])]);
  await assistance.noteAnalysed(recordOf({ game: 'gomoku', moves: ['h8', 'b2'] }));
  expect(sent('autosave').map(({ record: { meta } }) => [meta.id, meta.assisted])).toEqual([['b', true]]);
});

test('a game belongs to the active profile, and a two-player game names both players', () => {
  const { settings, profiles, navigation, start } = setUp();
  profiles.load([
    { id: 'first', name: 'Ann' },
    { id: 'bob', name: 'Bob' },
  ]);
  settings.load({ ...settings.value, name: 'Bob' }, 'bob');
  start('gomoku');
  expect(navigation.match.session.meta).toMatchObject({
    profile: 'bob',
    players: [{ name: 'Bob' }, { name: 'Ann' }],
  });
});

test('a restart after Play from here returns to that moment, and New game does not', async () => {
  const { matches, navigation, modals, play } = setUp();
  const moves = [
    [10, '+hard'],
    [900, 'tick'],
  ];
  matches.playFromHere(recordOf({ game: 'blocks', seed: 3, meta: { id: 'a' }, moves }), 0);
  play([950, '-hard'], [1000, '+hard']);
  await matches.playAgain(navigation.match);
  expect(navigation.match.session.toRecord()).toMatchObject({ seed: 3, moves });
  const restarted = matches.restart(navigation.match);
  modals.close('agree');
  await restarted;
  expect(navigation.match.session.moves).toEqual([]);
});

test('a suggested level is played at once, and becomes the usual one', () => {
  const { newGames, navigation, start } = setUp();
  start('gomoku', { name: 'renju', players: [{ level: 2 }, {}] });
  const players = [{ level: 3 }, {}];
  expect(newGames.atLevel(navigation.match, 3)).toMatchObject({
    rules: { name: 'renju' },
    meta: { players },
  });
  expect(newGames.create('gomoku').meta.players).toEqual(players);
});

test('Back from a page skips other pages', () => {
  const { navigation, start } = setUp();
  start('lines');
  const game = navigation.here;
  navigation.visit('scores');
  navigation.visit('settings');
  expect(navigation.here.back).toBe(game);
});
