import { spawnSync } from 'node:child_process';
import { ownEngine } from '../bench/engine-process';
import { saved, startRankedBlocks, topOut } from './support/play';
import { expect, test } from './support/test';
import { keepToasts, NO_TIMEOUT, recordStatus } from './support/time';

test('a best of three against the computer goes round by round, and is tallied once', async ({ app }) => {
  const page = await app.start();
  await app.answerDialogs('Home');
  await app.button('Blocks modes').click();
  for (const name of ['Versus', '8']) await page.getByRole('radio', { name, exact: true }).check();
  await app.button('New game').click();
  for (const result of ['round, 0–1', 'match, 0–2']) {
    await expect(app.status).toHaveText('Playing');
    await expect.poll(() => saved(app, 'blocks')?.opponent.pieces).toBeGreaterThan(2);
    expect(await topOut(app)).toBe(`Game over. The computer wins the ${result}`);
    if (result.startsWith('match')) break;
    await app.button('Next round').waitFor();
    await app.button('Home').last().click();
    await app.button('Continue Blocks').click();
  }
  await app.button('Play Blocks').waitFor();
  expect(await app.dialogs()).toHaveLength(1);
  await app.button('High scores').click();
  await expect(page.locator('.tally')).toHaveText('Wins0Losses1');
  const [round] = app.keptGames();
  expect(round.rules.opponent).toMatchObject({ level: 8 });
  expect(round.moves).toContainEqual([expect.any(Number), '+hard', 1]);
});

test('in Blocks a hint is given, the engine plays while watched, and the keys come back', async ({ app }) => {
  const start = { board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'OSZOSZ', hold: 'T' };
  app.writeUnfinished({
    game: 'blocks',
    rules: { mode: 'practice', gravity: 'off' },
    start,
  });
  await app.start('--game', 'blocks');
  await keepToasts(app);
  await app.button('Hint').click();
  await expect(app.page.getByRole('alert')).toHaveText(
    'Hold, then spin the T into columns 4–6: it makes a T-spin double.',
  );
  await app.chooseMore('Watch the computer play');
  await expect.poll(() => saved(app, 'blocks')?.attack, NO_TIMEOUT).toBeGreaterThanOrEqual(4);
  await app.press('ControlOrMeta+d');
  await expect(app.button('Take over')).toBeHidden();
  await app.press('KeyA');
  await expect
    .poll(() =>
      app
        .autosave('blocks')
        .moves.map(([, action]) => action)
        .filter((action) => action !== 'tick')
        .at(-1),
    )
    .toBe('-half');
});

test('a watched game of retro is played without a hard drop, and is not ranked', async ({ app }) => {
  await startRankedBlocks(app, '--rules', 'retro');
  await app.press('ControlOrMeta+d');
  await app.answer('Yes, this time');
  await expect.poll(() => saved(app, 'blocks')?.pieces, NO_TIMEOUT).toBeGreaterThanOrEqual(3);
  expect(app.autosave('blocks').meta).toMatchObject({ assisted: true, watched: true });
});

test('in Lines a hint names the move, and the engine plays while watched', async ({ app }) => {
  const board = ['1111.....', '.......1.', '2........', ...Array(6).fill('.........')];
  app.writeUnfinished({ game: 'lines', start: { board } });
  await app.start('--game', 'lines');
  await keepToasts(app);
  const statuses = await recordStatus(app);
  await app.press('ControlOrMeta+i');
  await expect(app.page.getByRole('alert')).toHaveText(/h8-e9.*five/);
  await app.chooseMore('Watch the computer play');
  await expect.poll(statuses).toContain('10 points in 2 moves');
  await expect(app.page.locator('.subtitle')).toContainText('With help');
  await app.button('Take over').click();
  await expect(app.button('Take over')).toBeHidden();
});

test('the engines of Blocks and Lines speak on the command line', () => {
  const answers = (game, ...messages) => {
    const [program, ...args] = ownEngine(game, '--ms', '10');
    const { stdout, status } = spawnSync(program, args, {
      input: messages.map((message) => `${JSON.stringify(message)}\r\n`).join(''),
      encoding: 'utf8',
    });
    expect(status).toBe(0);
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  const start = { type: 'start', queue: ['T', 'I'], board: Array(40).fill(Array(10).fill(null)) };
  expect(answers('blocks', { type: 'rules' }, start, { type: 'suggest' }, { type: 'quit' })).toMatchObject([
    { type: 'info' },
    { type: 'ready' },
    { type: 'suggestion', moves: [{ spin: 'none' }] },
  ]);
  expect(answers('lines', 7, { board: Array(9).fill('1........') })).toEqual([
    { error: expect.any(String) },
    { move: expect.stringMatching(/^a\d-/) },
  ]);
});
