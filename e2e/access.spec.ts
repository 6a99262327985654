// Play without a mouse, without sight, and by touch.
import { pointName, readPoint } from '../shared/core/grid';
import { observe } from '../shared/lines/engine/observation';
import { linesMove } from '../shared/lines/engine/tasks';
import { steppingControl } from '../shared/testing/control';
import { stateOf } from '../shared/testing/records';
import type { App } from './support/app';
import { chooseLinesMove, GOMOKU_WIN, saved, startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';
import { holdingDialogBack } from './support/time';

async function tabTo(app: App, name: string) {
  const isThere = () => app.button(name).evaluate((button) => button.matches(':focus-visible'));
  for (let presses = 0; presses < 30 && !(await isThere()); presses++) await app.press('Tab');
  await expect(app.button(name)).toHaveCSS('outline-style', 'solid');
}

/** Returns a function that walks the cursor from the middle to each point, and presses Enter there. */
function cursorOn(app: App, size: number) {
  let here = Math.floor(size / 2) * (size + 1);
  return async (...points: string[]) => {
    for (const cell of points.map((point) => readPoint(point, size))) {
      const [right, down] = [
        (cell % size) - (here % size),
        Math.floor(cell / size) - Math.floor(here / size),
      ];
      await app.press(
        ...Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft'),
        ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
        'Enter',
      );
      here = cell;
    }
  };
}

test('Gomoku is played to its end by keyboard alone, and each move is announced', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS);
  await app.answerDialogs('Home');
  await tabTo(app, 'Play Gomoku');
  await app.press('Enter');
  const grid = app.page.getByRole('grid', { name: 'Gomoku board' });
  await expect(grid).toBeFocused();
  const choose = cursorOn(app, 15);
  await choose(...GOMOKU_WIN.slice(0, 2));
  await expect(app.status).toHaveText('White played a1. Move 3: Black to move');
  await expect(app.page.locator(`#${await grid.getAttribute('aria-activedescendant')}`)).toHaveAccessibleName(
    'a1, White',
  );
  await app.press('b');
  await expect(app.page.getByRole('log')).toHaveText(`Black: ${GOMOKU_WIN[0]}. White: a1.`);
  await choose(...GOMOKU_WIN.slice(2, 4));
  await expect(app.cell(GOMOKU_WIN[4])).toHaveAccessibleDescription('Beside 2 Black, across.');
  await holdingDialogBack(app, async () => {
    await choose(...GOMOKU_WIN.slice(4));
    await expect(app.status).toHaveText('Black wins after 9 moves');
  });
  await expect(app.page.getByRole('heading', { name: 'Linework' })).toBeFocused();
  expect(app.keptGames()).toMatchObject([{ moves: GOMOKU_WIN }]);
});

test('Lines is played to its end by keyboard alone, and its moves and its result are announced', async ({
  app,
}) => {
  app.write('settings.json', { resultsInWindow: true });
  app.writeUnfinished({ game: 'lines', seed: 3 });
  await app.start('--game', 'lines');
  const record = { game: 'lines', seed: 3, moves: [] };
  const log = app.page.getByRole('log');
  const choose = cursorOn(app, 9);
  const playUntil = async (isDone, chooseMove) => {
    for (let state = stateOf(record); !isDone(state); state = stateOf(record)) {
      const move = chooseMove(state);
      await choose(...move);
      record.moves.push(move.join('-'));
    }
  };
  await expect(app.page.getByRole('grid', { name: 'Lines board' })).toBeFocused();
  await playUntil(
    ({ score }) => score > 0,
    (state) => linesMove({ observation: observe(state), ms: 5 }, steppingControl()).split('-'),
  );
  await expect(log).toContainText(
    /Picked \w+ on \w+\. It can reach \d+ cells?\.Moved \w+ from \w+ to \w+\..*Cleared \d balls for \d+ points\./,
  );
  await playUntil(
    ({ over }) => over,
    ({ board }) => chooseLinesMove(board, true),
  );
  await expect(app.status).toContainText('Game over');
  await expect(log).toContainText(/New: \w+ on/);
  await expect(app.button('Play again')).toBeFocused();
  await expect(app.button('Play again')).toHaveAccessibleDescription(/^Board full Your first result/);
  await app.press('Enter');
  await expect(app.status).toHaveText('0 points in 0 moves');
  expect(app.keptGames()).toMatchObject([{ moves: record.moves }]);
});

test('the practice board is painted by keyboard', async ({ app }) => {
  await app.start('--game', 'blocks', '--mode', 'practice');
  await app.page.locator('[role=application][tabindex]').focus();
  await app.press('ArrowRight', 'Enter', 'ArrowRight', 'Enter');
  await expect.poll(() => saved(app, 'blocks')?.board.at(-1)).toBe('.XX.......');
});

test('a finger slides to a point in Gomoku, and taps or drags a ball in Lines', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  const touch = async (...points: string[]) => {
    const devtools = await app.page.context().newCDPSession(app.page);
    for (const [index, point] of points.entries()) {
      const [x, y] = await app.centreOf(point);
      await devtools.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await touch('h8');
  await touch('c3', 'd3', 'e4');
  await expect.poll(() => app.autosave('gomoku')?.moves).toEqual(['h8', 'e4']);

  await app.restart('--game', 'lines', '--seed', '3');
  const record = { game: 'lines', seed: 3, moves: [] };
  for (const isDragged of [false, true]) {
    const [from, to] = chooseLinesMove(stateOf(record).board, true);
    if (isDragged) await touch(from, pointName(40, 9), to);
    else for (const point of [from, to]) await touch(point);
    record.moves.push(`${from}-${to}`);
    await expect.poll(() => app.autosave('lines')?.moves).toEqual(record.moves);
  }
});

test("a screen reader's click on a cell plays it", async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.cell('c4').evaluate((cell) => cell.click());
  await expect(app.cell('c4')).toHaveAccessibleName('c4, Black');
});
