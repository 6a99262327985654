// One game between two programs that speak the Gomocup protocol.
import { setTimeout as sleep } from 'node:timers/promises';
import { cellAt, pointName } from '#shared/core/grid';
import { Problem } from '#shared/core/problem';
import { begin, play } from '#shared/gomoku/rules/position';
import type { GomokuRules } from '#shared/gomoku/rules/rules';
import { EngineProcess } from '../engine-process';

const RULE_BITS = { freestyle: 0, standard: 1, renju: 4, caro: 9 };
/** Rapfi drops a command that arrives straight after its answer, which happens when the reply is forced. */
const PAUSE_MS = 10;

export interface Contestant {
  command: string[];
  /** What it is told that a move may take. */
  ms: number;
  /** The time of each of its moves, in milliseconds. */
  times: number[];
  onRemark?: ((line: string) => void) | undefined;
}

/** Returns black's score: 1, 0.5 or 0. Each game starts new processes, and an illegal move loses. */
export async function playGame(
  contestants: readonly Contestant[],
  rules: GomokuRules,
  opening: readonly number[],
): Promise<number> {
  const { size, name } = rules;
  const engines = contestants.map(({ command }) => new EngineProcess(command));
  const state = begin({ rules, seed: 0 });
  const cells = [...opening];
  const write = (cell: number): string => `${cell % size},${Math.floor(cell / size)}`;
  try {
    for (const cell of opening) play(state, pointName(cell, size), null);
    for (const [side, engine] of engines.entries()) {
      engine.say(`START ${size}`);
      const answer = await engine.answer();
      if (answer !== 'OK') throw new Error(`${engine.child.spawnfile} answered START with: ${answer}`);
      engine.say(
        `INFO rule ${RULE_BITS[name]}`,
        `INFO timeout_turn ${contestants[side].ms}`,
        'INFO timeout_match 100000000',
        'INFO time_left 100000000',
      );
    }
    while (!state.ending) {
      const side = cells.length % 2;
      await sleep(PAUSE_MS);
      const started = performance.now();
      if (cells.length >= opening.length + 2) engines[side].say(`TURN ${write(cells[cells.length - 1])}`);
      else
        engines[side].say(
          'BOARD',
          ...cells.map((cell, index) => `${write(cell)},${index % 2 === side ? 1 : 2}`),
          'DONE',
        );
      const answer = await engines[side].answer(10 * contestants[side].ms + 5000, contestants[side].onRemark);
      contestants[side].times.push(performance.now() - started);
      const [x, y] = answer.split(',').map(Number);
      cells.push(cellAt(x, y, size));
      try {
        play(state, pointName(cells[cells.length - 1], size), null);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        console.log(`  ${engines[side].child.spawnfile} loses by answering: ${answer}`);
        return side;
      }
    }
    return { black: 1, draw: 0.5, white: 0 }[state.ending.winner];
  } finally {
    for (const engine of engines) engine.end('END');
  }
}
