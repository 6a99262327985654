import { expect, test, vi } from 'vitest';
import { GOMOKU_WIN, matchOf, settle } from '#shared/testing/matches';
import { phrase } from '#shared/text/phrase';
import { fakePlatform } from '../../testing/platform';
import { GameOverFlow } from './game-over';

const GOMOKU = { game: 'gomoku', meta: { players: [{}, { level: 2 }] }, moves: GOMOKU_WIN };
const BLOCKS = {
  game: 'blocks',
  moves: [
    [0, '+hard'],
    [9, 'resign'],
  ],
};

/** Ends a game and presents it. */
function ended({
  record = GOMOKU,
  placing = 2,
  comparison = {},
  isInUse = false,
  settings = {},
  reply = {},
  awardsOf = async () => [],
} = {}) {
  const platform = fakePlatform({
    compareGame: () => ({ best: null, hasRivals: true, streak: 1, ...comparison }),
    showGameOver: async () => ({ answer: 'again', resultsInWindow: false, ...(await reply) }),
  });
  platform.settings.change(settings);
  const onAnswer = vi.fn();
  const padListeners = new Set();
  let [lastPress, onPress] = [-Infinity, null];
  const flow = new GameOverFlow({
    ...platform,
    locale: { join: (parts) => parts.map((part) => platform.t(part)).join(' · ') },
    inputIdle: {
      async wait(notBefore) {
        while (performance.now() < Math.max(notBefore, lastPress + 500))
          await new Promise((done) => setTimeout(done, 10));
      },
      nextPress: () => new Promise((resolve) => (onPress = resolve)),
    },
    gamepads: {
      isInUse,
      listen: (listener) => padListeners.add(listener) && (() => padListeners.delete(listener)),
    },
    scores: { find: () => ({ tally: { won: 3 } }) },
    awardsOf,
    figuresOf: () => [{ label: 'Quads', values: ['3'] }],
    onAnswer,
  });
  const match = matchOf({ ...record, moves: record.moves.slice(0, -1) });
  flow.follow(match);
  match.play(record.moves.at(-1));
  const present = () => flow.present(match, { key: 'a', placing });
  present();
  return {
    ...platform,
    flow,
    onAnswer,
    present,
    dialogs: () => platform.sent('showGameOver'),
    takesPad: (input) => [...padListeners].some((listener) => listener({ input, isDown: true })),
    press() {
      lastPress = performance.now();
      onPress?.();
    },
    async phaseAfter(ms) {
      await vi.advanceTimersByTimeAsync(ms);
      return flow.shown.value?.phase;
    },
  };
}

test('the board comes first, then the count, then time to read, and then the dialog', async () => {
  const { phaseAfter, dialogs, onAnswer } = ended({ record: BLOCKS });
  expect([await phaseAfter(1199), await phaseAfter(1), await phaseAfter(900)]).toEqual([
    undefined,
    'counting',
    'revealed',
  ]);
  expect([await phaseAfter(1199), dialogs()]).toEqual(['revealed', []]);
  expect([await phaseAfter(1), dialogs().length, onAnswer.mock.calls[0][0]]).toEqual(['ready', 1, 'again']);
});

test('the dialog tells the outcome, the tally and a level to try, but figures only to who asked for them', async () => {
  const plain = ended({ comparison: { best: 7, streak: 3 } });
  await plain.phaseAfter(5000);
  expect(plain.dialogs()).toEqual([
    {
      title: 'You win',
      message: 'You win after 9 moves',
      detail: expect.stringMatching(
        /^Your quickest win took 7 moves\n\n.*Level 2\nSo far: 3 wins\n\n3 wins in a row[^\n]*$/,
      ),
      level: 3,
      exit: 'home',
    },
  ]);
  const expert = ended({ settings: { showsResultFigures: true } });
  await expert.phaseAfter(5000);
  expect(expert.dialogs()[0].detail).toContain('Quads: 3');
});

test('a daily challenge leads to the calendar, and suggests no other level', async () => {
  const record = { ...GOMOKU, meta: { ...GOMOKU.meta, daily: '2026-12-01' } };
  const { phaseAfter, dialogs } = ended({ record, comparison: { streak: 3 } });
  await phaseAfter(5000);
  expect(dialogs()).toMatchObject([{ exit: 'calendar', level: undefined }]);
});

test('a press cuts the ending short, but not the rest of a double click', async () => {
  const { phaseAfter, press, dialogs } = ended();
  await phaseAfter(100);
  press();
  expect(await phaseAfter(300)).toBeUndefined();
  press();
  expect([await phaseAfter(0), dialogs()]).toEqual(['revealed', []]);
  expect([await phaseAfter(500), dialogs().length]).toEqual(['ready', 1]);
});

test('keys and pad buttons that are still hammered after a real-time game skip and answer nothing', async () => {
  const { phaseAfter, press, dialogs, takesPad } = ended({ record: BLOCKS });
  const phases = [];
  for (let presses = 0; presses < 12; presses++) {
    press();
    phases.push(await phaseAfter(390));
  }
  expect(phases.slice(0, 6)).toEqual([undefined, undefined, undefined, 'counting', 'counting', 'revealed']);
  expect([dialogs(), takesPad('Button1'), takesPad('Button8')]).toEqual([[], true, false]);
  expect([await phaseAfter(200), takesPad('Button1')]).toEqual(['ready', false]);
});

test('a record sounds once, when the count has ended, and a second visit shows only the panel', async () => {
  const { flow, phaseAfter, present, sound, dialogs } = ended({
    record: BLOCKS,
    placing: 1,
    comparison: { best: 1 },
  });
  await phaseAfter(2099);
  expect(sound.play).not.toHaveBeenCalled();
  await phaseAfter(5000);
  flow.withdraw();
  present();
  expect([await phaseAfter(0), sound.play.mock.calls]).toEqual(['ready', [['best']]]);
  expect(dialogs()).toMatchObject([{ title: 'New record' }]);
});

test('the dialog waits for late awards, which sound as they come, but comes without them if they fail', async () => {
  const medal = { kind: 'medal', text: phrase('daily.award', { medal: 'gold', goal: 'win' }) };
  const slow = ended({ awardsOf: () => new Promise((done) => setTimeout(done, 4000, [medal])) });
  await slow.phaseAfter(3999);
  expect(slow.sound.play).not.toHaveBeenCalled();
  await slow.phaseAfter(1000);
  expect(slow.sound.play.mock.calls).toEqual([['medal']]);
  expect(slow.dialogs()[0].detail).toMatch(/^Gold medal/);
  const failed = ended({ awardsOf: () => Promise.reject(new Error('no engine')) });
  await failed.phaseAfter(5000);
  expect([failed.dialogs().length, failed.reportError.mock.calls.length]).toEqual([1, 1]);
});

test('a player who leaves at once sees the ending on coming back', async () => {
  const { flow, phaseAfter, present, dialogs } = ended();
  flow.withdraw();
  expect([await phaseAfter(5000), dialogs()]).toEqual([undefined, []]);
  present();
  expect([await phaseAfter(5000), dialogs().length]).toEqual(['ready', 1]);
});

test('an answer is ignored once the player has left the game', async () => {
  let resolve;
  const reply = new Promise((done) => (resolve = done));
  const { flow, phaseAfter, onAnswer, dialogs } = ended({ reply });
  await phaseAfter(5000);
  flow.withdraw();
  resolve({});
  await settle();
  expect([dialogs().length, onAnswer.mock.calls, flow.shown.value]).toEqual([1, [], null]);
});

test('See the board leaves the panel, and the checkbox is stored', async () => {
  const { phaseAfter, onAnswer, settings } = ended({ reply: { answer: 'board', resultsInWindow: true } });
  expect([await phaseAfter(5000), onAnswer.mock.calls, settings.value.resultsInWindow]).toEqual([
    'ready',
    [],
    true,
  ]);
});

test.each(['the setting', 'a gamepad', 'an open dialog'])(
  'with %s, there is only the panel',
  async (cause) => {
    const { phaseAfter, modals, dialogs } = ended({
      isInUse: cause === 'a gamepad',
      settings: { resultsInWindow: cause === 'the setting' },
    });
    await phaseAfter(1300);
    if (cause === 'an open dialog') modals.open({ kind: 'options', game: 'gomoku' });
    expect([await phaseAfter(5000), dialogs()]).toEqual(['ready', []]);
  },
);
