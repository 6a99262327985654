import { paceReports } from '../shared/blocks/review/pace-report';
import { stack } from '../shared/blocks/testing/stacker';
import { recordOf, stateOf } from '../shared/testing/records';
import { expect, test } from './support/test';
import { NO_TIMEOUT } from './support/time';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ' };

test('a slow sprint leads in one click to its cause, the moment and drills', async ({ app }) => {
  // No tap is slow enough to repeat.
  const handling = { das: 10_000 };
  const fields = { game: 'blocks', seed: 7, rules: { mode: 'sprint', goal: 20, gravity: 'off', handling } };
  const moves = stack(stateOf(fields), 80, () => false);
  const stop = moves.filter(([, key]) => key === '-hard')[19][0];
  const slow = moves.map(([ms, key]) => [ms > stop ? ms + 60_000 : ms, key]);
  const best = recordOf({ ...fields, moves, meta: { id: 'best', date: '2026-01-01T10:00:00.000Z' } });
  app.write('games/blocks/best.linework', best);
  app.write('settings.json', { backgroundReviews: false, showsResultFigures: true, blocks: { handling } });
  app.writeUnfinished({ ...fields, moves: slow.slice(0, -2) });
  const page = await app.start('--game', 'blocks');
  await app.answerDialogs('Review');
  await expect(app.status).toHaveText('Paused');
  await app.press('p');
  await expect(app.status).toHaveText('Playing');
  await app.press('Space');

  const panel = page.getByRole('complementary', { name: 'Pace' });
  await expect(panel).toContainText(
    /s slower than your best.*biggest difference is “Hesitations”/,
    NO_TIMEOUT,
  );
  expect((await app.dialogs())[0].detail).toMatch(/Rank 2.*Pieces a second: .*Best back-to-back: /s);
  await expect(panel.getByRole('table', { name: 'Splits' })).toContainText('+60.00');
  await panel.getByRole('button', { name: /^Piece 21,/ }).click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue(String(stop - 40));

  const task = page.locator('.task');
  await app.button('Try it').click();
  await expect(task).toContainText('You hesitated here');
  await expect(page.locator('.well')).toBeHidden();
  await app.button('Start').click();
  await expect(page.locator('.well')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('Time is up');
  await app.button('Back').click();

  const { faults } = paceReports({ record: best, best: null })[0];
  const index = faults.findIndex(({ shorter }) => shorter.every((step) => step in KEYS));
  const list = panel.getByRole('region', { name: 'Finesse faults' });
  await list.getByRole('button', { name: /more$/ }).click();
  await list.locator('.finding').nth(index).click();
  await app.button('Try it').click();
  await expect(task).toContainText('in the outline');
  await app.press(...faults[index].used.map((step) => KEYS[step]), 'Space');
  await expect(task).toContainText(/took \d presses where \d would do/);
  await app.button('Try again').click();
  await expect(task).toContainText('in the outline');
  await app.press(...faults[index].shorter.map((step) => KEYS[step]), 'Space');
  await expect(task).toHaveText('Solved!');
  await expect
    .poll(() =>
      app
        .drills()
        .map(({ kind }) => kind)
        .sort(),
    )
    .toEqual(['finesse', 'hesitation']);
});
