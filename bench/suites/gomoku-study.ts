import { pointName } from '#shared/core/grid';
import { createRandom, randomInt } from '#shared/core/random';
import { newRecord, replay } from '#shared/core/record';
import { addChild, fromTree, toTree } from '#shared/core/tree';
import { gomoku } from '#shared/gomoku/rules/game';
import type { GomokuState } from '#shared/gomoku/rules/position';
import { otherStone } from '#shared/gomoku/rules/stones';
import { answerQuestion, type Answer, type Question } from '#shared/gomoku/solver/questions';
import { lacksCases, readCases } from '#shared/testing/cases';
import { withApp } from '../../scripts/driven-app';
import { REAL_TIME } from '../control';
import { percentile, report } from '../figures';

const POSITIONS = 40;
const SOLVE_MS = 5000;
const EMPTY_RECORD = newRecord(gomoku, { rules: gomoku.readRules({}), seed: 0 });

function spread(times: number[]): string {
  return `median ${percentile(times, 50).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
}

/** The clock is the processor's, so that other programs do not count. */
function askAll(
  label: string,
  states: GomokuState[],
  question: Question,
  isFinal: (answer: Answer) => boolean,
): void {
  const now = (): number => process.cpuUsage().user / 1000;
  const runs = states.map((state) => {
    const started = now();
    const answer = answerQuestion({ state, question, ms: SOLVE_MS }, { ...REAL_TIME, now });
    return { answer, ms: now() - started };
  });
  const found = runs.filter(({ answer }) => typeof answer.win === 'object');
  const unknown = runs.filter(({ answer }) => answer.win === 'unknown').length;
  const final = found.filter(({ answer }) => isFinal(answer)).length;
  report(
    label,
    `${found.length} found, ${final} final, ${unknown} unknown; ${spread(runs.map(({ ms }) => ms))}`,
  );
}

function askSolver(): void {
  const cases = (readCases('wins.json') as { moves: string[] }[]).slice(0, POSITIONS);
  const states = cases.map(({ moves }) => replay(gomoku, { ...EMPTY_RECORD, moves }));
  const passed = states.map((state) => ({ ...state, toMove: otherStone(state.toMove) }));
  const isShortest = ({ win }: Answer): boolean => typeof win === 'object' && win.isShortest;
  const isComplete = ({ defences }: Answer): boolean => defences?.undecided.length === 0;
  askAll(
    `VCF in ${states.length} won positions (final: proved shortest)`,
    states,
    { wanted: 'win', threats: 'fours' },
    isShortest,
  );
  askAll('VCT in the same', states, { wanted: 'win', threats: 'threes' }, isShortest);
  askAll(
    'defences, with the loser to move (final: complete)',
    passed,
    { wanted: 'defences', threats: 'fours' },
    isComplete,
  );
}

/** Lines of up to 30 moves, each of which leaves an earlier one. No five can arise, since the stones stand apart. */
function libraryOf(count: number): object {
  const random = createRandom(1);
  const points = [...Array(225).keys()]
    .filter((cell) => cell % 2 === 0 && Math.floor(cell / 15) % 2 === 0)
    .map((cell) => pointName(cell, 15));
  const root = toTree({ moves: [] });
  for (let nodes = 0; nodes < count;) {
    const free = [...points];
    for (let [node, depth] = [root, 0]; depth < 30 && nodes < count; depth++) {
      const [move] = free.splice(randomInt(random, 3), 1);
      const known = node.children.find((child) => child.move === move);
      if (!known) nodes++;
      node = known ?? addChild(node, move);
    }
  }
  return { ...EMPTY_RECORD, ...fromTree(root) };
}

/** The processor time of the page's main thread, from a key to the end of the next frame. */
async function walkTree(count: number): Promise<void> {
  await withApp(async (app) => {
    const page = await app.start(app.write('library.linework', libraryOf(count)));
    await app.resize(1280, 800);
    await page.getByRole('switch', { name: 'Engine' }).uncheck();
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const usedMs = async (): Promise<number> => {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    };
    const timesOf = async (keys: string[]): Promise<number[]> => {
      const times: number[] = [];
      for (const key of keys) {
        const before = await usedMs();
        await app.press(key);
        times.push((await usedMs()) - before);
      }
      return times;
    };
    const steps = ['ArrowRight', 'ArrowDown'].flatMap((key) => Array<string>(20).fill(key));
    report(`a step in a tree of ${count} nodes`, spread(await timesOf(steps)));
    report('  nodes in the page', String(await page.getByRole('treeitem').count()));
    await page.getByRole('tree').focus();
    report('  deleting a move', spread(await timesOf(Array<string>(9).fill('Delete'))));
  });
}

export async function run(): Promise<void> {
  if (lacksCases) report('the solver', 'skipped: there is no folder of cases');
  else askSolver();
  for (const count of [50, 5000, 50_000]) await walkTree(count);
}
