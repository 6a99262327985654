// Forced wins and defences by trying every move. It knows the rules, and nothing of the engine or the solver.
import { along, AXES, NO_CELL } from '../../core/grid';
import { winningLine } from '../rules/five';
import { foulAt } from '../rules/renju';
import { BLACK, EMPTY, otherStone } from '../rules/stones';

/** The side to move defends. */
export function bruteForce({ rule, size, board: start, toMove: defender }, threats) {
  const board = start.slice();
  const cells = [...board.keys()];
  const attacker = otherStone(defender);
  const windows = cells
    .flatMap((cell) => [...AXES.keys()].map((axis) => [0, 1, 2, 3, 4].map((n) => along(cell, axis, n, size))))
    .filter((window) => !window.includes(NO_CELL));
  const windowsOf = (stone) => windows.filter((window) => window.every((cell) => start[cell] !== 3 - stone));
  const open = { [attacker]: windowsOf(attacker), [defender]: windowsOf(defender) };

  const after = (stone, cell, compute) => {
    board[cell] = stone;
    const result = compute();
    board[cell] = EMPTY;
    return result;
  };
  const remembered = (compute) => {
    const answers = new Map();
    return () => {
      const key = String.fromCharCode(...board);
      if (!answers.has(key)) answers.set(key, compute());
      return answers.get(key);
    };
  };
  const isLegal = (stone, cell) =>
    board[cell] === EMPTY && !(rule === 'renju' && stone === BLACK && foulAt(board, size, cell));
  /** The empty points among five in a row that hold so many of a side's stones, and none of the other's. */
  const near = (stone, least) => {
    const found = new Set();
    for (const window of open[stone]) {
      let count = 0;
      for (const cell of window) count += board[cell] === stone ? 1 : board[cell] === EMPTY ? 0 : -5;
      if (count >= least) for (const cell of window) if (board[cell] === EMPTY) found.add(cell);
    }
    return [...found];
  };
  const makesFive = (stone, cell) =>
    board[cell] === EMPTY && after(stone, cell, () => winningLine(board, size, rule, cell) !== null);
  const fives = (stone) => near(stone, 4).filter((cell) => makesFive(stone, cell));
  /** The legal moves that leave the other side no five. */
  const safeMoves = (stone, among = cells) => {
    const faced = fives(otherStone(stone));
    const blocks = (cell) => after(stone, cell, () => !faced.some((five) => makesFive(3 - stone, five)));
    return among.filter((cell) => board[cell] === EMPTY && blocks(cell) && isLegal(stone, cell));
  };
  const hasWinningFour = () =>
    safeMoves(attacker, near(attacker, 3)).some((cell) =>
      after(attacker, cell, () => fives(attacker).length > 0 && safeMoves(defender).length === 0),
    );

  const attackerWins = remembered(() => {
    if (fives(attacker).length > 0 || hasWinningFour()) return true;
    const tries = fives(defender).length > 0 ? cells : near(attacker, threats === 'fours' ? 3 : 2);
    return safeMoves(attacker, tries).some((cell) =>
      after(
        attacker,
        cell,
        () =>
          (fives(attacker).length > 0 || (threats === 'threes' && hasWinningFour())) &&
          safeMoves(defender).every((reply) => after(defender, reply, attackerWins)),
      ),
    );
  });
  const holds = (cell) =>
    makesFive(defender, cell) ||
    after(defender, cell, () => {
      if (fives(attacker).length > 0) return false;
      if (fives(defender).length === 0) return !attackerWins();
      return safeMoves(attacker).every((block) => after(attacker, block, hasWayOut));
    });
  const hasWayOut = remembered(
    () => !attackerWins() || cells.some((cell) => isLegal(defender, cell) && holds(cell)),
  );
  return {
    isThreatened: attackerWins,
    defences: () => cells.filter((cell) => isLegal(defender, cell) && holds(cell)),
  };
}
